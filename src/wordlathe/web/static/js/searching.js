// What the views that search have in common: the form, the progress bar, and the results.

import { get } from "./api.js";
import { button, counted, empty, form, h, heading, problem, put, withCode } from "./dom.js";
import { MOST_RESULTS, fill, offerLists, settings, valuesOf } from "./forms.js";
import { keeping } from "./keeping.js";
import { searchLink, showLink } from "./links.js";
import { noteSearch, recall, remember } from "./memory.js";
import { progressBar } from "./progress.js";
import { lineOf, placed, sifter } from "./sifting.js";

/**
 * A view. Its form's named fields are the members of the search, but for `hints`, which only the page reads.
 *
 * `draw(rows, result)` gives the elements for some rows. `examples` are [label, values]. `advice` follows a search that
 * finds nothing. `aside` stands beside the results, and `on` may hear of `submit`, `start`, `result`, `error` and any event
 * of the task. `on.values(values)` may amend those of a link, and `on.link(search)` those that are shared.
 * While `secret()` is true, `on.secret(result)` is shown in place of the rows.
 */
export function searchView({ kind, title, about, fields, verb, limit = 20, noun = "result", nouns = `${noun}s`, ...view }) {
  const { examples, draw, welcome, advice, extras, aside, on = {}, secret = () => false } = view;
  const lists = h("select", { name: "list" }, h("option", { value: "" }, "The built-in words"));
  const submit = () => {
    on.submit?.();
    run();
  };
  const tries = examples.map(([label, values]) => button(label, () => open(values), { class: "chip" }));
  const asking = form("form.card.asking", submit,
    fields,
    h("div.actions", h("button.primary", verb), extras, settings(lists, limit)),
    h("div.examples", { role: "group", "aria-label": "Examples" }, h("span.quiet", "Try"), tries),
  );
  const progress = progressBar("Searching", secret);
  const summary = h("p.summary", { role: "status" });
  const tools = h("div.tools");
  const sifting = sifter(showFound);
  const rows = h("div.rows", welcome);
  const outcome = h("div.current", h("div.outcome", summary, tools), sifting.element, rows);
  const waiting = h("p.empty", { hidden: true });
  const results = h("section.results", { "aria-label": "Results" }, progress.element, waiting, outcome);
  const element = h(`div.view.${kind}`, heading(title, about), asking, h("div.bench", results, aside));
  const request = ({ hints, ...search } = valuesOf(asking)) => ({ limit, ...search, kind });
  const draftName = `draft.${kind}`;
  let last = {};

  // A setting that is out of range may be folded away, where the browser could not point at it.
  asking.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);
  asking.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) asking.requestSubmit();
  });
  asking.addEventListener("input", edited);

  /** What has not been searched for yet is kept, and the results of what was there before are put away. */
  function edited() {
    const differs = JSON.stringify(request()) !== last.asked;
    remember(draftName, differs ? { link: last.link, values: valuesOf(asking) } : null);
    if (!last.link) return;
    putAway(differs && `Press ${verb} to search for this.`);
    element.classList.toggle("outdated", differs);
    if (!differs) relink();
  }

  function putAway(words) {
    outcome.hidden = Boolean(words);
    put(waiting, words).hidden = !words;
  }

  function relink() {
    last.search = { kind, ...valuesOf(asking) };
    history.replaceState(null, "", (last.link = searchLink(last.search)));
  }

  async function run() {
    const search = { kind, ...valuesOf(asking) };
    if (search.text !== last.search?.text) sifting.reset();
    last = { search, link: searchLink(search), asked: JSON.stringify(request()) };
    showLink(last.link);
    edited();
    for (const part of [summary, tools]) put(part);
    sifting.element.hidden = true;
    put(rows);
    on.start?.(search);
    try {
      const running = progress.run("searches", request(), (event, data) => {
        if (event === "partial" && !secret()) put(rows, draw(placed(data.results)));
        on[event]?.(data, rows);
      });
      bringIntoView();
      const result = await running;
      if (!result) return;
      noteSearch(last.search);
      Object.assign(last, { result, rows: placed(result.results) });
      on.result?.(result, search);
      redraw();
      bringIntoView();
    } catch (error) {
      last.failed = true;
      put(rows, problem(error));
      on.error?.(error);
    }
  }

  /** Never while something beside the results is being mended, or the form is being typed in again. */
  function bringIntoView() {
    const isBusy = aside?.contains(document.activeElement) || outcome.hidden;
    if (!isBusy && results.getBoundingClientRect().top > innerHeight * 0.75) results.scrollIntoView();
  }

  function redraw() {
    if (!last.result) return;
    const shown = last.rows.length > 0 && !secret();
    const copy = () => sifting.sift(last.rows).map(lineOf).join("\n");
    put(tools, keeping(() => on.link?.(last.search) ?? last.search, shown && { copy, csv: wholeCsv }));
    sifting.element.hidden = !shown || last.rows.length < 2;
    showFound();
  }

  /** A search that showed only its best is run again, for all. */
  async function wholeCsv() {
    const { result, asked } = last;
    return result.complete || result.items ? result : progress.run("searches", { ...JSON.parse(asked), csv_only: true });
  }

  function showFound() {
    const { search, result, rows: found } = last;
    const notes = (result.notes ?? []).map((note) => h("p.quiet.note", withCode(note)));
    const time = `${(result.search_ms / 1000 || 0).toFixed(2).replace(/^0\.00/, "under 0.01")} s`;
    const kept = sifting.element.hidden ? found : sifting.sift(found);
    const share = kept.length < found.length && `${kept.length.toLocaleString("en")} of `;
    put(summary, found.length ? [share, `${counted(found.length, noun, nouns)} in ${time}`] : `No ${nouns}`);
    if (!found.length) return put(rows, nothing(result), notes);
    if (secret()) return put(rows, on.secret(result));
    const asked = search.limit ?? limit;
    const more = !result.complete && result.results.length >= asked && asked < MOST_RESULTS && !result.items;
    const showMore = () => open({ ...search, limit: Math.min(asked * 5, MOST_RESULTS) });
    put(rows,
      result.stopped && h("p.notice", result.shortfall),
      kept.length ? draw(kept, result) : h("p.empty", "None of these has the letters in the filter."),
      found.length < result.results.length && h("p.quiet.note", "A pair that also fits the other way round is shown once."),
      !result.stopped && result.shortfall && h("p.more.quiet", result.shortfall, more && button("Show more", showMore)),
      notes,
    );
  }

  function nothing(result) {
    if (result.stopped === "cancelled") return empty("Cancelled", `Nothing had been found yet. Press ${verb} to start again.`);
    if (result.stopped) return empty("Stopped early", result.shortfall, " Narrow the search, or allow more time in Settings.");
    return empty(...advice(result));
  }

  function enter(values) {
    if (values.list) offerLists(lists, [values.list]);
    fill(asking, on.values?.(values) ?? values);
  }

  function open(values) {
    enter(values);
    run();
  }

  function show(values) {
    get("lists").then((reply) => offerLists(lists, reply.lists.map(({ name }) => name), true), () => {});
    const draft = recall(draftName, null);
    const isFirst = !last.link;
    if (values.text && (last.failed || searchLink({ kind, ...values }) !== last.link)) open(values);
    else if (last.link) history.replaceState(null, "", last.link);
    if (draft && isFirst && (!values.text || draft.link === last.link)) {
      enter(draft.values);
      edited();
    }
  }

  return { element, show, run, redraw, edited, putAway };
}
