import { empty, h, put } from "../dom.js";
import { searchView } from "../searching.js";

const EXAMPLES = {
  "Two letters to a country": "Replace two adjacent letters to get a country.\nExample: SUDDEN -> Sweden\n\nBRAZEN\nCANAPE\nFRINGE",
  "Animals, rearranged": "Rearrange each word to name an animal.\nExample: SHORE -> horse\n\nPAROLED\nLOIN\nTOGA\nSNEAK",
};

function itemRow({ item, terms = [], explanation, others = [], complete }) {
  const none = complete === undefined ? "…" : complete ? "no answer" : "not finished";
  return h("tr",
    h("th", { scope: "row" }, item),
    h("td", terms.length ? h("span.terms", terms.join(" ")) : h("span.quiet", none), others.length > 0 && h("p.quiet", `or ${others.join(", ")}`)),
    h("td.quiet", explanation),
  );
}

const table = (rows) =>
  h("div.card", h("table.items",
    h("thead", h("tr", ["Item", "Answer", "Working"].map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", rows.map(itemRow)),
  ));

function rules({ readings }) {
  return readings?.length > 0 && h("div.card",
    h("h2", "The rule"),
    readings.map(({ query }) => h("pre.rule", query)),
    h("p.quiet", "If this is not what was meant, put it in place of the instruction and change it there."),
  );
}

export const roundView = () =>
  searchView({
    kind: "round",
    title: "Play a round",
    about: "Give the instruction, an example if there is one, an empty line, and then one item to a line.",
    fields: h("textarea.puzzle.sheet", { name: "text", rows: 6, required: true, "aria-label": "Round", placeholder: Object.values(EXAMPLES)[0] }),
    verb: "Play",
    noun: "item",
    examples: Object.entries(EXAMPLES).map(([label, text]) => [label, { text }]),
    welcome: empty("One trick, many times", "The table fills in as each item is answered."),
    advice: () => ["No items", "Put one item on each line."],
    draw: (rows, result) => [table(rows), rules(result)],
    on: {
      items: ({ items }, rows) => put(rows, table(items.map((item) => ({ item })))),
      item: (row, rows) => rows.querySelector("tbody").rows[row.at].replaceWith(itemRow(row)),
    },
  });
