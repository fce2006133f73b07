import { answerList } from "../answers.js";
import { capitalised, empty, h, put, withCode } from "../dom.js";
import { queryEditor } from "../editor.js";
import { linkTo } from "../links.js";
import { plainReading } from "../reading.js";
import { searchView } from "../searching.js";
import { languageLoaded } from "../vocabulary.js";

const EXAMPLES = {
  "Fruits that rearrange": "a, b: fruit\na ~ b",
  "Animals, backward": 'beast: animal\nback: "common word"\nreverse(beast) = back',
  "Birds that rhyme with fruits": "a: bird\nb: fruit\nrhymes(a, b)",
  "First letter to the end": "beast: animal\nw: word\nmove(beast, first, last) = w",
};

export function queryView() {
  const plain = plainReading((query, unfinished) => {
    editor.set(query);
    if (!unfinished) return view.run();
    view.edited();
    view.putAway(unfinished);
  });
  const described = h("div", { hidden: true }, h("h2", "In plain words"), plain.element);
  const editor = queryEditor({ name: "text", rows: 4, required: true, "aria-label": "Query", placeholder: "a, b: fruit\na ~ b" }, check);
  editor.input.addEventListener("filled", () => check(editor.input.value));

  async function check(text) {
    if (!text.trim()) return void (described.hidden = true);
    try {
      await plain.show(text);
      described.hidden = false;
    } catch (error) {
      if (editor.input.value === text) editor.mark(error);
    }
  }

  const view = searchView({
    kind: "query",
    title: "Say it exactly",
    about: "A query names the things, then says what must be true of them. Suggestions appear as you type.",
    fields: editor.element,
    verb: "Run",
    examples: Object.entries(EXAMPLES).map(([label, text]) => [label, { text }]),
    welcome: empty("Start from an example", "Pick one above, and then change it in plain words. Every puzzle that you solve shows its query too."),
    advice: () => ["Nothing fits", "Try a wider category, or leave out a step."],
    draw: (rows) => answerList(rows),
    aside: h("aside.card.reading", { "aria-label": "About the query" }, described, reference()),
    on: {
      start({ text }) {
        editor.closeList();
        check(text);
      },
      error: (error) => error.offset !== undefined && editor.mark(error),
    },
  });
  return view;
}

function reference() {
  const topics = h("div");
  const entry = ({ form, meaning, example }) => [
    h("dt", h("code", form)),
    h("dd", withCode(meaning.replace(/\*([\w -]+)\*/g, "“$1”")), " ",
      h("a", { href: linkTo("query", { text: example }), "aria-label": `Try ${form}` }, "Try it")),
  ];
  languageLoaded.then(({ forms }) => {
    const names = [...new Set(forms.map(({ topic }) => topic))];
    const topic = (name) => h("details", h("summary", capitalised(name)), h("dl", forms.filter((each) => each.topic === name).map(entry)));
    put(topics, names.map(topic));
  });
  return h("div.reference", h("h2", "What a query can say"), topics);
}
