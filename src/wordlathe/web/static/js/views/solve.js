import { answerList, wordList } from "../answers.js";
import { button, checkbox, empty, h } from "../dom.js";
import { PUZZLES } from "../examples.js";
import { recall, remember } from "../memory.js";
import { readingPanel } from "../reading-panel.js";
import { searchView } from "../searching.js";

const STANDINGS = {
  likely: ["Likely", "good", "More likely right than wrong", "There is a likely answer"],
  possible: ["Possible", "fair", "Better than one chance in ten", "There is a possible answer"],
  "a guess": ["A guess", "", "Less than one chance in ten", "There is only a guess"],
};

function badge({ standing }) {
  const [words, style, title] = STANDINGS[standing] ?? [];
  return words && h(`span.badge.${style}`, { title }, words);
}

export function solveView() {
  const puzzle = h("textarea.puzzle", {
    name: "text", rows: 3, required: true, "aria-label": "Puzzle", placeholder: "Paste a puzzle, ask a question, or type a pattern…",
  });
  // A reading that has been corrected, and the loosened one that it came from. It is run in place of the puzzle's own.
  const [correction, origin] = ["reading", "origin"].map((name) => h("input", { type: "hidden", name }));
  const spoilers = checkbox("No spoilers: give me hints", { name: "hints", checked: recall("hints", false), onchange: changeMode });
  let hintsShown = 0;
  let revealed = false;
  let searched = { text: "" };
  const secret = () => spoilers.control.checked && !revealed;
  const panel = readingPanel(solveBy, (words) => view.putAway(words), secret);

  function solveBy(query = "", from = "") {
    [puzzle.value, correction.value, origin.value] = [searched.text, query, from];
    view.run();
  }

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
      refresh(".rows :is(summary, a)");
    };
    return h("div.card.hints",
      h("h2", STANDINGS[results[0].standing]?.[3] ?? "There is an answer", ", and it is face down"),
      h("ol", hints.slice(0, hintsShown).map((hint) => h("li", { tabindex: -1 }, hint))),
      h("div.actions",
        hintsShown < hints.length && button(`Hint ${hintsShown + 1} of ${hints.length}`, next, { class: "primary" }),
        button("Show the answer", reveal),
      ),
    );
  }

  function caveats(row, result) {
    const show = () => panel.turnTo(row.reading);
    return [
      row.loosened?.length > 0 && h("p.notice", `To find this, Wordlathe ${row.loosened.join(", and ")}.`),
      row.ignored?.length > 0 && h("p.notice", "This answer takes no account of ", row.ignored.map((words, at) => [at > 0 && ", ", h("q", words)])),
      result?.readings.length > 0 &&
        h(`p.small-buttons.${result.readings.length > 1 ? "" : "to-only-reading"}`, button("Show the reading behind this answer", show)),
    ];
  }

  const view = searchView({
    kind: "solve",
    title: "What’s the puzzle this week?",
    about: "Paste it as you heard it, or ask a short question. Wordlathe shows how it read the words, and draws each answer.",
    fields: [puzzle, correction, origin],
    verb: "Solve",
    noun: "answer",
    limit: 10,
    extras: spoilers,
    examples: Object.entries(PUZZLES).map(([label, text]) => [label, { text }]),
    welcome: empty("Letters, sounds and meanings", "Wordlathe is at home with puzzles that drop, add, move, rearrange or sound out letters. Pick an example to see."),
    advice: ({ understood, pattern }) =>
      understood === false
        ? ["Wordlathe could not read this one", "If it is wordplay, you can build its reading yourself, under “How it was read”."]
        : ["No answer yet", pattern ? "Count the blanks again." : "Check “How it was read”. A wider category, or leaving out a step, often does it."],
    draw: (rows, result) =>
      result?.pattern ? wordList(rows, " · ") : answerList(rows, { badge: result && badge, extra: (row) => caveats(row, result) }),
    aside: panel.element,
    secret,
    on: {
      // A link can put the answer face down, and never turns it up for someone who has asked for no spoilers.
      values: (values) => ({ ...values, hints: String(values.hints) === "true" || spoilers.control.checked }),
      // A correction of a loosened reading holds the step that the puzzle did not spell out.
      link: ({ reading, origin: from, ...search }) => (search.hints && from ? search : undefined),
      submit() {
        if (puzzle.value !== searched.text) correction.value = origin.value = "";
      },
      reading: panel.show,
      start(search) {
        if (search.text !== searched.text) revealed = false;
        hintsShown = 0;
        searched = search;
        panel.begin(search);
      },
      result: panel.show,
      error: panel.mark,
      secret: hintCard,
    },
  });
  return view;
}
