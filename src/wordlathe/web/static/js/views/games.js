// Wordle, Spelling Bee and a rack of tiles.

import { wordList } from "../answers.js";
import { button, empty, field, h, put, textBox } from "../dom.js";
import { searchView } from "../searching.js";

const COLOURS = { b: ["grey", "y"], y: ["yellow", "g"], g: ["green", "b"] };
const LETTERS = 5;
const GUESSES = 6;

const tiles = (label, attributes) => field(label, textBox({ required: true, class: "letters", ...attributes }));
const draw = (rows) => wordList(rows, " ");

/** A row for each guess so far and one more. The hidden field holds them all, as in `crane:bygbb slate:bbgbg`. */
function wordleGrid() {
  const guesses = h("input", { type: "hidden", name: "text" });
  const rows = Array.from({ length: GUESSES }, (_, number) => guessRow(number + 1, changed));

  function changed() {
    guesses.value = rows.map((row) => row.value()).filter(Boolean).join(" ");
    reveal();
  }

  function reveal() {
    const used = rows.findLastIndex((row) => row.value());
    rows.forEach((row, at) => (row.element.hidden = at > used + 1));
  }

  guesses.addEventListener("filled", () => {
    const given = guesses.value.split(" ");
    rows.forEach((row, at) => row.set(...(given[at] ?? "").split(":")));
    reveal();
  });
  reveal();
  return h("div.guesses", guesses, rows.map((row) => row.element));
}

function guessRow(number, changed) {
  const word = textBox({
    maxlength: LETTERS, pattern: `[A-Za-z]{${LETTERS}}`, title: "Five letters", required: number === 1,
    placeholder: `Guess ${number}`, "aria-label": `Guess ${number}`, oninput: update,
  });
  const colours = Array(LETTERS).fill("b");
  const turn = (at) => {
    colours[at] = COLOURS[colours[at]][1];
    word.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const cells = colours.map((_, at) => button("", () => turn(at)));

  function paint() {
    cells.forEach((cell, at) => {
      const [letter, [colour]] = [word.value[at]?.toUpperCase(), COLOURS[colours[at]]];
      put(cell, letter);
      Object.assign(cell, { className: `cell ${colour}`, disabled: !letter, ariaLabel: `Guess ${number}, letter ${at + 1}: ${letter ?? "none"}, ${colour}` });
    });
  }

  function update() {
    paint();
    changed();
  }

  function set(text = "", given = "") {
    word.value = text;
    colours.forEach((_, at) => (colours[at] = given[at] in COLOURS ? given[at] : "b"));
    paint();
  }

  paint();
  return { element: h("div.guess", word, h("div.cells", cells)), set, value: () => word.value && `${word.value}:${colours.join("")}` };
}

export const wordleView = () =>
  searchView({
    kind: "wordle",
    title: "Narrow down a Wordle",
    about: "Type each guess, then press its tiles until their colours match the game’s: grey, yellow with a dot, or green with a bar.",
    fields: wordleGrid(),
    verb: "Find",
    noun: "word",
    limit: 100,
    examples: [["CRANE, then SPLIT", { text: "crane:bbybb split:bbybg" }]],
    welcome: empty("The words that are left", "The most familiar come first."),
    advice: () => ["No word fits", "Check the colours, above all where a guess has a letter twice."],
    draw,
  });

export const beeView = () =>
  searchView({
    kind: "bee",
    title: "Spelling Bee",
    about: "Words of four letters or more that use the centre letter. Any letter may be used again.",
    fields: h("div.fields",
      tiles("Centre letter", { name: "center", maxlength: 1, class: "letters centre", placeholder: "t" }),
      tiles("Other letters", { name: "text", maxlength: 12, placeholder: "abilno" }),
    ),
    verb: "Find",
    noun: "word",
    limit: 300,
    examples: [["T, with A B I L N O", { text: "abilno", center: "t" }]],
    welcome: empty("Pangrams first", "A pangram uses every letter."),
    advice: () => ["No words", "Check the letters."],
    draw,
  });

export const rackView = () =>
  searchView({
    kind: "rack",
    title: "Play a rack of tiles",
    about: "The words that some or all of these tiles spell. A question mark is a blank.",
    fields: h("div.fields", tiles("Tiles", { name: "text", maxlength: 15, placeholder: "jotrea?" })),
    verb: "Find",
    noun: "word",
    limit: 100,
    examples: ["jotrea?", "quizale"].map((text) => [text, { text }]),
    welcome: empty("The highest score first", "Points are those of English Scrabble, before any bonus."),
    advice: () => ["No words", "Add a ? for a blank."],
    draw,
  });
