// How a puzzle was read: each of its readings in plain words and as a query, ready to be corrected.

import { button, capitalised, h, put } from "./dom.js";
import { queryEditor } from "./editor.js";
import { plainReading } from "./reading.js";

/** `solve(query)` runs a correction, or the puzzle itself given "". `secret()` says whether to avoid spoilers. */
export function readingPanel(solve, secret) {
  const plain = plainReading(solve);
  const check = (query) => plain.show(query).catch(editor.mark);
  const editor = queryEditor({ "aria-label": "The reading as a query", rows: 2 }, check);
  const choice = h("select.readings", { "aria-label": "Which reading", onchange: draw });
  const remarks = h("div.remarks");
  const run = () => editor.input.value.trim() && solve(editor.input.value);
  const undo = button("Undo my corrections", () => solve(""), { hidden: true });
  const element = h("aside.card.reading", { hidden: true, "aria-label": "How it was read" },
    h("h2", { tabindex: -1 }, "How it was read"),
    h("p.quiet", "Not quite right? Change anything to solve it again."),
    choice,
    remarks,
    plain.element,
    h("h3", "As a query"),
    editor.element,
    h("div.small-buttons", button("Run this query", run), undo),
  );
  let readings = [];
  editor.input.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run());

  function draw() {
    const { query, loosened = [], ignored = [] } = readings[choice.value];
    put(remarks,
      loosened.length > 0 && h("p.notice", `This is not what the puzzle says. Wordlathe ${loosened.join(", and ")}.`),
      ignored.map((sentence) => h("p.notice", "Not used: ", h("q", sentence))),
    );
    editor.set(query);
    check(query);
  }

  /** A loosened reading holds a step that the puzzle did not spell out, which would give it away. */
  function redraw() {
    const option = ({ loosened }, at) =>
      !(loosened && secret()) && h("option", { value: at }, `Reading ${at + 1}: `, capitalised(loosened?.join(", ") ?? "as written"));
    put(choice, readings.map(option));
    element.hidden = !choice.length;
    choice.hidden = choice.length < 2;
    if (choice.length) draw();
  }

  function show(all) {
    readings = all;
    redraw();
  }

  /** A search has begun, from a corrected query if one is given. */
  function begin(query) {
    undo.hidden = !query;
    show(query ? [{ query }] : []);
  }

  function turnTo(number) {
    choice.value = readings[number] ? number : 0;
    draw();
    element.querySelector("h2").focus();
  }

  return { element, show, begin, redraw, turnTo, mark: (error) => error.offset !== undefined && editor.mark(error) };
}
