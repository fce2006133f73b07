// Word ladders and word squares.

import { figureList } from "../answers.js";
import { checkbox, empty, field, h, select, textBox } from "../dom.js";
import { searchView } from "../searching.js";

const STEPS = {
  "": "Whatever it takes", change: "Change a letter", drop: "Drop a letter", add: "Add a letter", "change,drop,add": "Change, drop or add",
};

const box = (label, attributes) => h("label.field.grow", h("span", label), textBox({ class: "large", ...attributes }));
const category = (label) => field(label, textBox({ name: "words", list: "category-names", placeholder: "any, or a category" }));

export const ladderView = () =>
  searchView({
    kind: "ladder",
    title: "Climb a word ladder",
    about: "Go from one word to another, a letter at a time. The shortest ladders come first.",
    fields: [
      h("div.fields", box("From", { name: "text", required: true, placeholder: "cold" }), box("To (optional)", { name: "second", placeholder: "warm" })),
      h("div.fields", field("At each step", select({ name: "steps" }, STEPS)), category("Words in between"), checkbox("Also rearrange", { name: "rearrange" })),
    ],
    verb: "Climb",
    noun: "ladder",
    limit: 12,
    examples: [
      ["cold → warm", { text: "cold", second: "warm" }],
      ["flour → bread", { text: "flour", second: "bread" }],
      ["startling, dwindling", { text: "startling", steps: "drop" }],
    ],
    welcome: empty("Every rung is a word", "With no last word, the ladder goes as far as it can."),
    advice: () => ["No ladder", "Allow more kinds of step, or let each step rearrange."],
    draw: figureList,
  });

export const squareView = () =>
  searchView({
    kind: "square",
    title: "Fill a word square",
    about: "Give its first rows, with ? for an open cell, or just its size.",
    fields: h("div.fields", box("First rows, or a size", { name: "text", required: true, placeholder: "heart" }), category("Other words")),
    extras: checkbox("Different words across and down", { name: "double" }),
    verb: "Fill",
    noun: "square",
    limit: 12,
    examples: [["heart", { text: "heart" }], ["c??t", { text: "c??t" }], ["3 by 3, all different", { text: "3", double: true }]],
    welcome: empty("The same across and down", "The squares with the most familiar words come first."),
    advice: () => ["No square", "Leave more cells open, or start from a word with commoner letters."],
    draw: figureList,
  });
