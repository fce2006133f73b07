import { answerList } from "../answers.js";
import { button, checkbox, empty, h } from "../dom.js";
import { PUZZLES } from "../examples.js";
import { recall, remember } from "../memory.js";
import { readingPanel } from "../reading-panel.js";
import { searchView } from "../searching.js";

// A score above 0 is better than even odds. An answer that bends the puzzle's words is still only a guess.
const convinces = ({ score, loosened }) => score > 0 && !loosened;

export function solveView() {
  const puzzle = h("textarea.puzzle", {
    name: "text", rows: 3, required: true, "aria-label": "Puzzle", placeholder: "Paste a puzzle here, in its own words…",
  });
  // A reading that has been corrected. While there is one, it is run in place of the puzzle.
  const correction = h("input", { type: "hidden", name: "reading" });
  const spoilers = checkbox("No spoilers: give me hints", { checked: recall("hints", false), onchange: changeMode });
  let hintsShown = 0;
  let revealed = false;
  let searched = { text: "" };
  const secret = () => spoilers.control.checked && !revealed;
  const panel = readingPanel((query) => {
    // The words in the box may have been changed since, and the correction belongs to those that were solved.
    [puzzle.value, correction.value] = [searched.text, query];
    view.run();
  }, secret);

  function changeMode() {
    remember("hints", spoilers.control.checked);
    revealed = false;
    refresh();
  }

  function refresh(focus) {
    view.redraw();
    panel.redraw();
    if (focus) view.element.querySelector(focus)?.focus();
  }

  function hintCard({ hints, results }) {
    const next = () => {
      hintsShown++;
      refresh(".hints li:last-child");
    };
    const reveal = () => {
      revealed = true;
      refresh(".answer summary");
    };
    return h("div.card.hints",
      h("h2", convinces(results[0]) ? "There is an answer, and it is face down" : "There is a guess, and it is face down"),
      h("ol", hints.slice(0, hintsShown).map((hint) => h("li", { tabindex: -1 }, hint))),
      h("div.actions",
        hintsShown < hints.length && button(`Hint ${hintsShown + 1} of ${hints.length}`, next, { class: "primary" }),
        button("Show the answer", reveal),
      ),
    );
  }

  const badge = (row, place) =>
    place === 0 && (convinces(row) ? h("span.badge.good", "Likely the answer") : h("span.badge", "Best guess"));

  function otherReading(row, result) {
    const show = () => panel.turnTo(row.reading);
    return [
      row.loosened?.length > 0 && h("p.notice", `To find this, Wordlathe ${row.loosened.join(", and ")}.`),
      result && h(`p.small-buttons.${result.readings.length > 1 ? "" : "to-only-reading"}`, button("Show the reading behind this answer", show)),
    ];
  }

  const view = searchView({
    kind: "solve",
    title: "What’s the puzzle this week?",
    about: "Paste it as you heard it. Wordlathe shows how it read the words, and draws each answer it finds.",
    fields: [puzzle, correction],
    verb: "Solve",
    noun: "answer",
    limit: 10,
    extras: spoilers,
    examples: Object.entries(PUZZLES).map(([label, text]) => [label, { text }]),
    welcome: empty("Letters, sounds and meanings", "Wordlathe is at home with puzzles that drop, add, move, rearrange or sound out letters. Pick an example to see."),
    advice: ({ understood, readings }) =>
      understood === false
        ? ["Wordlathe could not read this one", readings.length
            ? "It found the things but not the steps. Finish the query under “How it was read”, or say the puzzle in shorter sentences."
            : "Try short sentences that name each thing and each step, as in “Name an animal. Change its first letter to name a country.”"]
        : ["No answer yet", "Check “How it was read”. A wider category, or leaving out a step, often does it."],
    draw: (rows, result) => answerList(rows, { badge: result && badge, extra: (row) => otherReading(row, result) }),
    aside: panel.element,
    secret,
    on: {
      submit() {
        if (puzzle.value !== searched.text) correction.value = "";
      },
      reading: (reading) => panel.show([reading]),
      start(search) {
        if (search.text !== searched.text) [hintsShown, revealed] = [0, false];
        searched = search;
        panel.begin(search.reading);
      },
      result(result) {
        if (!searched.reading) panel.show(result.readings ?? []);
      },
      error: panel.mark,
      secret: hintCard,
    },
  });
  return view;
}
