// Rows of results: answers that open to show their working, and plain lists of words.

import { h } from "./dom.js";
import { drawFigure, drawSteps } from "./drawings.js";
import { linkTo } from "./links.js";

export const wordLink = (term) => h("a.word", { href: linkTo("lookup", { term }) }, term);

/** `badge(row)` and `extra(row)` add to an answer's heading and to its working. */
export function answerList(rows, { badge, extra, between = " · " } = {}) {
  if (rows[0]?.figure) return figureList(rows);
  const answer = (row, order) => {
    const terms = row.terms.flatMap((term, at) => [at > 0 && h("span.between", between), term, listScore(row, at)]);
    const title = h("summary",
      h("span.place", row.place + 1),
      h("span.title", h("span.terms", row.name ?? (terms.length ? terms : "It holds")), h("span.brief", brief(row))),
      badge?.(row),
    );
    const element = h("details.answer", { open: order === 0 }, title);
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

function brief({ drawings, explanation, working: lines }) {
  if (lines) return lines.join(", ");
  return drawings.filter(({ kind }) => kind !== "definitions").map(({ caption }) => caption).join("; ") || explanation;
}

/** How each word has a property that they share. */
function sharedWorking({ working: lines, odd, more, query }) {
  const line = (text) => {
    const [, word, result] = text.match(/^(.*?)(?: \((.*)\))?$/s);
    return h("li", h("b", word), result && [" → ", result]);
  };
  return h("div.opened",
    h("ul.shared", lines.map(line)),
    odd && h("p.notice", `${odd.toUpperCase()} is the odd one out.`),
    more && h("p.words.quiet", "These fit too", more.map(wordLink)),
    h("p.quiet", h("a", { href: linkTo("query", { text: query }) }, "Find every word that fits")),
  );
}

function working(row, extra) {
  if (row.working) return sharedWorking(row);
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
      row.terms.map((term, at) => [at > 0 && between, wordLink(term), listScore(row, at)]),
      row.remark && [" ", h("small.remark", row.remark)]);
  return h("ol.card.found", rows.map(item));
}

/** Ladders or grids, side by side. */
export function figureList(rows) {
  const item = ({ figure, terms, place }) =>
    h("li.card",
      figure && drawFigure(figure),
      h("p.quiet", `${place + 1}. `, terms.map((term, at) => [at > 0 && ", ", wordLink(term)])),
    );
  return h("ol.figures", rows.map(item));
}
