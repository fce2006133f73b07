import { wordList } from "../answers.js";
import { empty, field, h, textBox } from "../dom.js";
import { drawSteps } from "../drawings.js";
import { searchView } from "../searching.js";

const EXAMPLES = ["dormitory", "astronomer", "sunday morning", "listen?"];

export function anagramView() {
  const number = (name) => h("input", { type: "number", name, min: 1, max: 60, placeholder: "any" });
  const words = (label, name) => h("label.field.grow", h("span", label), textBox({ name, placeholder: "words, with commas between" }));
  return searchView({
    kind: "anagram",
    title: "Shake up the letters",
    about: "Find the words and phrases that use exactly these letters. A question mark is a blank tile.",
    fields: [h("div.fields",
      h("label.field.grow", h("span", "Letters"), textBox({ name: "text", required: true, class: "large", placeholder: "dormitory" })),
      field("Most words", number("max_words")),
      field("Shortest word", number("min_length")),
    ), h("div.fields", words("Must include", "include"), words("Must not include", "exclude"))],
    verb: "Rearrange",
    noun: "anagram",
    limit: 100,
    examples: EXAMPLES.map((text) => [text, { text }]),
    welcome: empty("Try your own name", "The most natural phrases come first."),
    advice: () => ["No anagrams", "Allow more words or shorter ones, or add a ? for a blank tile."],
    draw: (rows) => {
      const best = rows.find(({ drawings }) => drawings.length);
      return [best && h("div.card", drawSteps(best.drawings)), wordList(rows, " ")];
    },
  });
}
