import { wordList } from "../answers.js";
import { empty, field, h, select, textBox } from "../dom.js";
import { searchView } from "../searching.js";

const EXAMPLES = ["c.t..p", "*ough", "#@#@#@#@", "7:*zz*", "/triangle", "A;~A"];
const SIGNS = {
  ".": "any one letter",
  "*": "any run of letters",
  "@": "a vowel",
  "#": "a consonant",
  "[abc]": "one of these letters",
  "/word": "an anagram of these letters",
  "7:": "seven letters in all",
  "A, B, …": "a piece that is the same wherever it stands",
  "~A": "that piece, backward",
  ";": "another pattern, for another word",
};

export function patternView() {
  const signs = Object.entries(SIGNS).map(([sign, meaning]) => [h("dt", h("code", sign)), h("dd", meaning)]);
  return searchView({
    kind: "match",
    title: "Fill in the blanks",
    about: "Type the letters that you know, with a dot for each one that you don’t.",
    fields: h("div.fields",
      h("label.field.grow", h("span", "Pattern"), textBox({ name: "text", required: true, class: "large code", placeholder: "c.t..p" })),
      field("Style", select({ name: "dialect" }, { qat: "Qat", umiaq: "Umiaq" })),
    ),
    verb: "Find",
    limit: 100,
    examples: EXAMPLES.map((text) => [text, { text }]),
    welcome: empty("For crosswords, and more", "The most familiar words come first. Choose any of them to see what it means."),
    advice: () => ["Nothing fits", "Count the dots again, or put * where the number of letters is in doubt."],
    draw: (rows) => wordList(rows, " · "),
    aside: h("aside.card.key", { "aria-label": "Signs" }, h("h2", "Signs"), h("dl", signs)),
  });
}
