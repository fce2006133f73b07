// How a puzzle was read: its words, the reading in plain words and as a query, and the other likely readings.

import { button, h, put } from "./dom.js";
import { queryEditor } from "./editor.js";
import { recall, remember } from "./memory.js";
import { plainReading } from "./reading.js";

const FRESH_START = "a: entry\nb: entry";
const NOT_RUN = "Press “Run this query” to search for it.";

/**
 * `solve(query, origin)` runs a correction of the loosened reading `origin`, if any, or the puzzle itself given no query.
 * `hold(words)` puts the answers away while a correction is unfinished. `secret()` says whether to avoid spoilers.
 */
export function readingPanel(solve, hold, secret) {
  const plain = plainReading((query, unfinished) => {
    editor.set(query);
    if (unfinished) keep(unfinished);
    else solve(query, origin);
  });
  const check = (query) => plain.show(query, query === FRESH_START).catch(editor.mark);
  const editor = queryEditor({ "aria-label": "The reading as a query", rows: 2 }, check);
  const [text, remarks, others] = [h("blockquote.said"), h("div.remarks"), h("div.others")];
  const run = () => editor.input.value.trim() && solve(editor.input.value, origin);
  const undo = button("Undo my corrections", () => solve(), { hidden: true });
  const element = h("aside.card.reading", { hidden: true, "aria-label": "How it was read" },
    h("h2", { tabindex: -1 }, "How it was read"),
    h("p.quiet", "Not quite right? Change anything to solve it again."),
    text,
    remarks,
    plain.element,
    others,
    h("h3", "As a query"),
    editor.element,
    h("div.small-buttons", button("Run this query", run), undo),
  );
  let read = {};
  let corrected = false;
  let touched = false;
  let origin;
  let searched;
  let draft = recall("draft.reading", null);
  editor.input.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run());
  editor.input.addEventListener("input", () => keep(NOT_RUN));
  for (const part of [plain.element, editor.element]) part.addEventListener("input", () => (touched = true));
  plain.element.addEventListener("click", (event) => (touched ||= event.target.localName === "button"));

  /** A query that has not been run yet is remembered with the search that it was begun from. */
  function keep(words) {
    remember("draft.reading", { searched, query: editor.input.value, origin, words });
    undo.hidden = false;
    hold(words);
  }

  function restoreDraft() {
    if (!draft) return;
    const { query, words } = draft;
    [origin, touched, draft] = [draft.origin, true, null];
    editor.set(query);
    plain.show(query, words !== NOT_RUN).catch(editor.mark);
    keep(words);
  }

  function open(reading) {
    origin = reading.loosened?.length ? reading.query : undefined;
    editor.set(reading.query);
    check(reading.query);
    remark(reading);
  }

  function remark({ query, loosened = [], ignored = [] }) {
    put(text, withMarks(read.puzzle ?? "", ignored)).hidden = !read.puzzle;
    put(remarks,
      loosened.length > 0 && !secret() && h("p.notice", `This is not what the puzzle says. Wordlathe ${loosened.join(", and ")}.`),
      ignored.length > 0 && h("p.notice", "Not used: ", ignored.map((words, at) => [at > 0 && ", ", h("q", words)])),
    );
    const likely = read.likely ?? [];
    const rest = likely.filter((reading) => reading.query !== query);
    // Readings are much alike, so what sets one apart stands out.
    const present = likely.filter((reading) => reading.query === query);
    const isUsual = (line) => (present.length ? present : rest).every((reading) => linesOf(reading).includes(line));
    const other = (reading) => {
      const choose = () => {
        open(reading);
        solve(reading.query);
        element.querySelector("h2").focus();
      };
      return h("li", button(linesOf(reading).map((line) => h(isUsual(line) ? "span.quiet" : "b", line)), choose));
    };
    put(others, rest.length > 0 && [h("h3", "Or was it meant like this?"), h("ul", rest.map(other))]);
    element.hidden = false;
  }

  /** A loosened reading holds a step that the puzzle did not spell out, which would give it away. */
  function redraw() {
    const { readings = [], likely = [], puzzle } = read;
    if (corrected) return readings[0] && remark(readings[0]);
    if (touched) return;
    const first = [...readings, ...likely].find(({ loosened }) => !(loosened?.length && secret()));
    if (first) open(first);
    else if (puzzle && !read.results?.length) open({ query: FRESH_START });
    else element.hidden = true;
    if (!element.hidden) restoreDraft();
  }

  /** A search has begun, from a corrected query if it has one. */
  function begin(search) {
    if (searched) remember("draft.reading", (draft = null));
    searched = JSON.stringify([search.text, search.reading]);
    if (draft?.searched !== searched) draft = null;
    corrected = Boolean(search.reading);
    touched = false;
    undo.hidden = !corrected;
    element.hidden = !corrected;
    read = { ...(search.text === read.text && read), text: search.text, readings: [] };
    if (corrected && editor.input.value !== search.reading) open({ query: search.reading });
    origin = search.origin;
    if (corrected) restoreDraft();
  }

  function show(result) {
    read = { text: read.text, ...result };
    redraw();
  }

  function turnTo(number) {
    if (!corrected) open(read.readings[number]);
    element.querySelector("h2").focus();
  }

  return { element, show, begin, redraw, turnTo, mark: (error) => error.offset !== undefined && editor.mark(error) };
}

const linesOf = ({ summary }) => summary.split("\n");

/** The text, with a mark on each whole-word occurrence of these stretches. */
function withMarks(text, stretches) {
  if (!stretches.length) return text;
  const escaped = stretches.toSorted((a, b) => b.length - a.length).map((words) => words.replace(/[^\w\s]/g, "\\$&"));
  const parts = text.split(new RegExp(`(?<!\\w)(${escaped.join("|")})(?!\\w)`));
  return parts.map((part, at) => (at % 2 ? h("mark", { title: "Not used" }, part) : part));
}
