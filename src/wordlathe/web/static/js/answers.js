// Rows of results: answers that open to show their working, and plain lists of words.

import { h } from "./dom.js";
import { drawSteps } from "./drawings.js";
import { linkTo } from "./links.js";

export const wordLink = (term) => h("a.word", { href: linkTo("lookup", { term }) }, term);

/** `badge(row, place)` and `extra(row)` add to an answer's heading and to its working. */
export function answerList(rows, { badge, extra, between = " · " } = {}) {
  const answer = (row, place) => {
    const terms = row.terms.flatMap((term, at) => [at > 0 && h("span.between", between), term, listScore(row, at)]);
    const title = h("summary",
      h("span.place", place + 1),
      h("span.title", h("span.terms", terms.length ? terms : "It holds"), h("span.brief", brief(row))),
      badge?.(row, place),
    );
    const element = h("details.answer", { open: place === 0 }, title);
    // The working is drawn on opening, since there may be thousands of rows.
    const fillIn = () => element.open && !title.nextSibling && element.append(working(row, extra));
    element.addEventListener("toggle", fillIn);
    fillIn();
    return h("li", element);
  };
  return h("ol.answers", rows.map(answer));
}

function listScore({ list_scores: scores }, at) {
  return scores?.[at] != null && h("small.quiet", { title: "Its score in your list" }, ` ${scores[at]}`);
}

function brief({ drawings, explanation }) {
  return drawings.filter(({ kind }) => kind !== "definitions").map(({ caption }) => caption).join("; ") || explanation;
}

function working(row, extra) {
  const variants = (row.variants ?? []).map((terms) => terms.join(", ")).join("; ");
  return h("div.opened",
    row.drawings.length ? drawSteps(row.drawings) : row.explanation && h("p.working", row.explanation),
    extra?.(row),
    variants && h("p.quiet", `Also: ${variants}`),
    row.reasons.length > 0 && reasons(row),
    row.terms.length > 0 && h("p.words.quiet", "Look up", row.terms.map(wordLink)),
  );
}

const signed = (points) => (Math.abs(points) < 0.05 ? "0" : `${points > 0 ? "+" : "−"}${Math.abs(points).toFixed(1)}`);

function reasons({ reasons: parts, score }) {
  // Eight points is about the gap between a familiar word and an obscure one, so it fills the bar.
  const scale = Math.max(8, ...parts.map(({ points }) => Math.abs(points)));
  const line = ({ words, points }) => {
    const bar = h(`span.${points > 0 ? "helps" : "hurts"}`);
    bar.style.width = `${(50 * Math.abs(points)) / scale}%`;
    return h("li", h("span", words), h("span.bar", bar), h("span.points", signed(points)));
  };
  return h("details.reasons",
    h("summary", "Why it ranks here"),
    h("ul", parts.map(line), h("li.total", h("span", "Score"), h("span"), h("span.points", signed(score)))),
    h("p.quiet", "Each line adds points or takes them away, and 0 means that nothing counts against it."),
  );
}

/** Many short results, best first. Each word leads to its entry. */
export function wordList(rows, between) {
  const item = (row) =>
    h("li", { title: row.explanation || null },
      row.terms.map((term, at) => [at > 0 && between, wordLink(term), listScore(row, at)]));
  return h("ol.card.found", rows.map(item));
}
