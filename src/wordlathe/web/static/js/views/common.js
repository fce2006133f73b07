import { answerList } from "../answers.js";
import { empty, h, textBox } from "../dom.js";
import { searchView } from "../searching.js";

const EXAMPLES = ["chain, pure, rain, serial", "almost, biopsy, chintz", "stressed, drawer, diaper"];

export const commonView = () =>
  searchView({
    kind: "common",
    title: "What do these have in common?",
    about: "Give a few words. Wordlathe looks for what they share that other words seldom do.",
    fields: h("label.field", h("span", "Words"), textBox({ name: "text", required: true, class: "large", placeholder: EXAMPLES[0] })),
    verb: "Compare",
    noun: "property",
    nouns: "properties",
    limit: 10,
    examples: EXAMPLES.map((text) => [text, { text }]),
    welcome: empty("The more words, the surer", "Among four or more, one may be the odd one out."),
    advice: () => ["Nothing stands out", "Wordlathe tries letters, sounds and lists. It does not try most of what the words mean."],
    draw: (rows) => answerList(rows),
  });
