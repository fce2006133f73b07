// Sorting and filtering the rows that a search has found.

import { h, select, textBox } from "./dom.js";

const folded = (text) => text.normalize("NFD").toLowerCase().replace(/[^a-z0-9]/g, "");
const letters = (row) => folded(row.terms.join(""));
const ORDERS = {
  best: ["As found", () => 0],
  alphabet: ["A to Z", (a, b) => letters(a).localeCompare(letters(b))],
  longest: ["Longest first", (a, b) => letters(b).length - letters(a).length],
  shortest: ["Shortest first", (a, b) => letters(a).length - letters(b).length],
};

/** A row as one line of text. */
export const lineOf = (row) => (row.name ? row.explanation : [row.item, ...row.terms].filter(Boolean).join("\t"));

/** The rows, each with its `place`, less any pair that is an earlier one the other way round. */
export function placed(rows) {
  const seen = new Set();
  const isNew = ({ terms, item, name }) => {
    seen.add(terms.join("\n"));
    return item || name || terms.length !== 2 || terms[0] === terms[1] || !seen.has(terms.toReversed().join("\n"));
  };
  return rows.filter(isNew).map((row, place) => ({ ...row, place }));
}

/** The two controls, which are made once and never redrawn, and `sift(rows)`, which obeys them. */
export function sifter(changed) {
  const filter = textBox({ type: "search", placeholder: "Filter", "aria-label": "Filter the results", oninput: changed });
  const words = Object.fromEntries(Object.entries(ORDERS).map(([name, [label]]) => [name, label]));
  const order = select({ "aria-label": "Sort the results", onchange: changed }, words);
  const sift = (rows) => rows.filter((row) => folded(lineOf(row)).includes(folded(filter.value))).sort(ORDERS[order.value][1]);
  return { element: h("div.sifting", { hidden: true }, filter, order), sift, reset: () => (filter.value = "") };
}
