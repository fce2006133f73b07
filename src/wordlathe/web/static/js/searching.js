// What the views that search have in common: the form, its settings, the progress bar, and the results.

import { get } from "./api.js";
import { button, checkbox, counted, empty, field, form, h, heading, problem, put, withCode } from "./dom.js";
import { keeping } from "./keeping.js";
import { searchLink, showLink } from "./links.js";
import { noteSearch } from "./memory.js";
import { progressBar } from "./progress.js";

const MOST_RESULTS = 5000;

/**
 * A view. Its form's named fields are the members of the search.
 *
 * `draw(results)` gives the elements for some rows. `examples` are [label, values]. `advice` follows a search that
 * finds nothing. `aside` stands beside the results, and `on` may hear of `start`, `reading`, `result`, `error`, `submit`.
 * While `secret()` is true, `on.secret(result)` is shown in place of the rows.
 */
export function searchView({ kind, title, about, fields, verb, limit = 20, noun = "result", ...view }) {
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
  const rows = h("div.rows", welcome);
  const results = h("section.results", { "aria-label": "Results" }, progress.element, h("div.outcome", summary, tools), rows);
  let last = {};

  // A setting that is out of range may be folded away, where the browser could not point at it.
  asking.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);
  asking.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) asking.requestSubmit();
  });

  async function run() {
    const search = { kind, ...valuesOf(asking) };
    last = { link: searchLink(search) };
    showLink(last.link);
    for (const part of [summary, tools]) put(part);
    rows.classList.add("stale");
    on.start?.(search);
    try {
      const running = progress.run("searches", { limit, ...search }, (event, data) => {
        if (event === "partial" && !secret()) showRows(draw(data.results));
        if (event === "reading") on.reading?.(data);
      });
      bringIntoView();
      const result = await running;
      if (!result) return;
      noteSearch(search);
      Object.assign(last, { search, result });
      on.result?.(result, search);
      redraw();
      bringIntoView();
    } catch (error) {
      last = {};
      showRows(problem(error));
      on.error?.(error);
    }
  }

  function bringIntoView() {
    if (results.getBoundingClientRect().top > innerHeight * 0.75) results.scrollIntoView();
  }

  function showRows(...content) {
    put(rows, content).classList.remove("stale");
  }

  function redraw() {
    const { search, result } = last;
    if (!result) return;
    const found = result.results.length;
    const hidden = found > 0 && secret();
    const notes = (result.notes ?? []).map((note) => h("p.quiet.note", withCode(note)));
    const time = `${(result.search_ms / 1000 || 0).toFixed(2).replace("0.00", "under 0.01")} s`;
    put(summary, found ? `${counted(found, noun)} in ${time}` : `No ${noun}s`);
    put(tools, keeping(search, found && !hidden ? result.csv : ""));
    if (hidden) return showRows(on.secret(result));
    if (!found) return showRows(nothing(result), notes);
    const asked = search.limit ?? limit;
    const more = !result.complete && !result.stopped && found >= asked && asked < MOST_RESULTS;
    showRows(
      result.stopped && h("p.notice", result.shortfall),
      draw(result.results, result),
      !result.stopped && result.shortfall && h("p.more.quiet", result.shortfall, more && button("Show more", () => showMore(asked))),
      notes,
    );
  }

  function nothing(result) {
    if (result.stopped === "cancelled") return empty("Cancelled", `Nothing had been found yet. Press ${verb} to start again.`);
    if (result.stopped) return empty("Stopped early", result.shortfall, " Narrow the search, or allow more time in Settings.");
    return empty(...advice(result));
  }

  function showMore(asked) {
    open({ ...last.search, limit: Math.min(asked * 5, MOST_RESULTS) });
  }

  function open(values) {
    if (values.list) offerLists(lists, [values.list]);
    fill(asking, values);
    run();
  }

  function show(values) {
    get("lists").then((reply) => offerLists(lists, reply.lists.map(({ name }) => name), true), () => {});
    if (values.text && searchLink({ kind, ...values }) !== last.link) open(values);
    else if (last.link) history.replaceState(null, "", last.link);
  }

  const element = h(`div.view.${kind}`, heading(title, about), asking, h("div.bench", results, aside));
  return { element, show, run, redraw };
}

function settings(lists, limit) {
  const number = (name, attributes) => h("input", { type: "number", name, ...attributes });
  return h("details.settings",
    h("summary", "Settings"),
    h("div.fields",
      field("Words to search", lists),
      field("Most results", number("limit", { min: 1, max: MOST_RESULTS, placeholder: limit })),
      field("Most seconds", number("timeout", { min: 0.1, max: 600, step: "any", placeholder: 30 })),
      field("Lowest word score", number("min_score", { step: "any", placeholder: "any" })),
      checkbox("Include offensive words", { name: "offensive" }),
    ),
  );
}

/** Add these lists to the choice. With `only`, drop the others, except the one that is chosen. */
function offerLists(choice, names, only = false) {
  for (const option of [...choice.options]) {
    if (only && option.value && !option.selected && !names.includes(option.value)) option.remove();
  }
  const offered = new Set([...choice.options].map((option) => option.value));
  choice.append(...names.filter((name) => !offered.has(name)).map((name) => h("option", { value: name }, name)));
}

const named = (asking) => [...asking.elements].filter((input) => input.name);

function valuesOf(asking) {
  const value = (input) =>
    input.type === "checkbox" ? input.checked : input.type === "number" && input.value ? Number(input.value) : input.value;
  const pairs = named(asking).map((input) => [input.name, value(input)]);
  return Object.fromEntries(pairs.filter(([name, given]) => name === "text" || (given !== "" && given !== false)));
}

function fill(asking, values) {
  for (const input of named(asking)) {
    const value = values[input.name];
    if (input.type === "checkbox") input.checked = String(value) === "true";
    else input.value = value ?? input.options?.[0].value ?? "";
    input.dispatchEvent(new Event("filled"));
  }
  // Settings that a link has changed are shown, since they change what is found.
  if (["list", "min_score", "offensive"].some((name) => name in values)) asking.querySelector(".settings").open = true;
}
