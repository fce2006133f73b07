import { ask, get } from "../api.js";
import { button, checkbox, counted, empty, field, form, h, heading, loader, loading, problem, put, select, textBox } from "../dom.js";
import { linkTo } from "../links.js";
import { listEditor, listPath } from "../list-editor.js";
import { recall, remember } from "../memory.js";
import { patch } from "../patching.js";
import { progressBar } from "../progress.js";
import { loadCategories } from "../vocabulary.js";

export function listsView() {
  const shelf = h("div");
  const opened = h("div");
  const loadShelf = loader(shelf, "Loading…", patch);

  function changed() {
    showShelf();
    loadCategories();
  }

  function showShelf() {
    const row = ({ name, size, extends: extended }) =>
      h("li", h("a.grow", { href: linkTo("lists", { name }) }, name), h("span.quiet", counted(size, "entry", "entries"), extended && `, added to ${extended}`));
    loadShelf(async () => {
      const { lists, problems } = await get("lists");
      const none = empty("No lists yet", "Add one, and its name becomes a category in puzzles and queries.");
      return [lists.length ? h("ul.lines", lists.map(row)) : none, problems.map((message) => problem({ message }))];
    });
  }

  function show({ name }) {
    showShelf();
    put(opened, name && listEditor(name, changed));
    opened.querySelector("h2")?.focus();
  }

  const element = h("div.view",
    heading("Your own words", "Bring a word list, or make a category that Wordlathe lacks."),
    opened,
    h("div.columns", h("section.card", h("h2", "Your lists"), shelf), h("section.card", h("h2", "Add a list"), adding(changed))),
  );
  return { element, show };
}

function adding(changed) {
  const name = textBox({ required: true, maxlength: 60, placeholder: "cheeses" });
  const file = h("input", { type: "file", required: true });
  const pasted = h("textarea", { rows: 5, required: true, placeholder: "brie\ncheddar\nWensleydale" }, recall("draft.list", ""));
  pasted.addEventListener("input", () => remember("draft.list", pasted.value));
  const title = textBox({ required: true, placeholder: "List of cheeses" });
  const column = textBox({ placeholder: "the likeliest" });
  const extended = textBox({ list: "category-names", placeholder: "none" });
  const replace = checkbox("Replace my list of this name");
  const progress = progressBar("Fetching");
  const report = h("div.report");
  const submit = h("button.primary", "Add the list");
  const ways = {
    "Upload a file": [field("File", file), h("p.quiet", "Text, CSV, Excel or JSON, gzipped or not.")],
    "Paste": field("Entries, one to a line", pasted),
    "From Wikipedia": [
      field("Title of the page", title),
      h("p.quiet", "A list article, or a category such as Category:Cheeses. This goes online."),
      field("Table column (optional)", column),
    ],
  };
  let way = "Upload a file";
  const source = h("div.stack", ways[way]);
  const radio = (label) =>
    h("label", h("input", { type: "radio", name: "way", checked: label === way, onchange: () => put(source, ways[(way = label)]) }), h("span", label));
  let suggested = "";
  file.addEventListener("change", () => {
    if (name.value === suggested) name.value = suggested = (file.files[0]?.name ?? "").split(".")[0].replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  });

  /** Nothing of one list may carry over to the next, least of all leave to replace. */
  function clear() {
    for (const input of [name, file, title, column, extended]) input.value = "";
    if (way === "Paste") remember("draft.list", (pasted.value = ""));
    [replace.control.checked, suggested] = [false, ""];
  }

  function send(choices) {
    const shared = { replace: replace.control.checked, ...(extended.value.trim() && { extends: extended.value }) };
    if (way === "From Wikipedia") {
      const kind = /(^|\/wiki\/)\s*category\s*:/i.test(title.value) ? "category" : "wikipedia";
      return progress.run(`${listPath(name.value)}/fetch`, { kind, title: title.value, column: column.value, ...shared });
    }
    const content = way === "Paste" ? new File([pasted.value], "pasted text") : file.files[0];
    put(report, loading("Reading the list…"));
    return ask("PUT", `${listPath(name.value)}?${new URLSearchParams({ filename: content.name, ...shared, ...choices })}`, content);
  }

  async function add(choices = {}) {
    put(report);
    submit.disabled = true;
    try {
      const { lines = ["Cancelled. Nothing was changed."], list } = await send(choices);
      const open = list && h("a", { href: linkTo("lists", { name: list.name }) }, "Open it");
      put(report, h("div.notice.good", { role: "status" }, lines.map((line) => h("p", line)), open));
      if (list) clear();
      changed();
    } catch (error) {
      put(report, problem(error), error.choice && question(error, (answer) => add({ ...choices, ...answer })));
    }
    submit.disabled = false;
    if (document.activeElement === document.body) submit.focus();
  }

  return form("form.stack", add,
    h("div.tabs", { role: "radiogroup", "aria-label": "Where the list comes from" }, Object.keys(ways).map(radio)),
    source,
    h("div.fields", h("label.field.grow", h("span", "Name of the list"), name), h("label.field.grow", h("span", "Also add to a category"), extended)),
    h("div.actions", submit, replace),
    progress.element,
    report,
  );
}

/** The choice that settles how to read a file. */
function question({ choice, options }, answer) {
  const labels = { column: "Column of entries", score_column: "Column of scores", sheet: "Sheet" };
  const all = choice === "score_column" ? [...options, "none"] : options;
  const picked = select({}, Object.fromEntries(all.map((option) => [option, option])));
  return h("div.fields",
    field(labels[choice], picked),
    button("Use this", () => answer({ [choice]: picked.value })),
    choice === "column" && button("Each line is one entry", () => answer({ whole_lines: true })),
  );
}
