// A query in plain words. Changing a control asks the server for the corrected query.

import { ask } from "./api.js";
import { button, h, problem, put, textBox } from "./dom.js";

const COLOURS = 5;

/** `corrected(query)` is called after each change. `show(query)` throws if the query has a mistake. */
export function plainReading(corrected) {
  const element = h("div.plain");
  const trouble = h("div");
  let shown = { query: "", lines: [] };
  let latest = 0;
  let correcting = Promise.resolve();

  async function load(body) {
    const mine = ++latest;
    const reply = await ask("POST", "readings", body).catch((error) => {
      if (mine === latest) throw error;
    });
    if (mine !== latest) return false;
    shown = reply;
    draw();
    return true;
  }

  // One at a time, since leaving a field and pressing a button can each make a correction in the same moment.
  const correct = (control, value) => (correcting = correcting.then(() => apply(control, value)));

  async function apply(control, value) {
    try {
      if (await load({ query: shown.query, correction: { control, value } })) corrected(shown.query);
    } catch (error) {
      draw(error);
    }
  }

  function draw(error) {
    const focused = element.contains(document.activeElement) && document.activeElement.dataset.id;
    const things = shown.lines.filter((line) => line.thing);
    const steps = shown.lines.filter((line) => !line.thing);
    const names = [...new Set(shown.lines.flatMap((line) => line.pieces.flatMap((piece) => piece.variable ?? [])))];
    const chip = (name) => h(`span.variable.colour-${names.indexOf(name) % COLOURS}`, name);
    put(trouble, error && problem(error));
    put(element,
      things.length > 0 && [h("h3", "Things"), h("ul.things", things.map((line) => thing(line, chip, correct)))],
      steps.length > 0 && [h("h3", "Steps"), h("ol.sentences", steps.map((line, at) => step(line, at, chip, correct)))],
      trouble,
    );
    element.inert = false;
    if (focused) (element.querySelector(`[data-id="${focused}"]`) ?? element.querySelector("[data-id]"))?.focus();
  }

  async function show(query) {
    try {
      if (query !== shown.query || element.inert) await load({ query });
    } catch (error) {
      // Its controls belong to an earlier text, and using one would undo what has been typed since.
      element.inert = true;
      throw error;
    }
  }

  return { element, show };
}

function thing({ pieces, actions }, chip, correct) {
  const names = pieces.flatMap((piece) => piece.variable ?? []);
  const part = (piece) =>
    piece.words
      ? h("span.joining", piece.words)
      : h(`label.field.${piece.kind}`, h("span", piece.label), control(piece, `${piece.label} of ${names.join(", ")}`, correct));
  const separate = button("Change them one by one", () => correct(actions.separate, ""), { class: "link", "data-id": actions.separate });
  return h("li", h("div.names", names.map(chip), actions.separate && separate), h("div.parts", pieces.filter((piece) => !piece.variable).map(part)));
}

function step({ pieces, actions: { remove: id } }, at, chip, correct) {
  const part = (piece) =>
    piece.variable ? chip(piece.variable) : piece.words ?? fitted(control(piece, `${piece.label} in step ${at + 1}`, correct));
  const about = `Leave out step ${at + 1}`;
  const remove = button("×", () => correct(id, ""), { class: "remove", "aria-label": about, title: about, "data-id": id });
  return h("li", h("p", pieces.map((piece) => [part(piece), " "])), id && remove);
}

function control({ id, kind, value, options, blank }, label, correct) {
  const attributes = { "aria-label": label, "data-id": id, onchange: (event) => correct(id, event.target.value) };
  if (kind !== "choice") {
    return textBox({ ...attributes, value, placeholder: blank, list: kind === "category" && "category-names" });
  }
  const groups = [...new Set(options.map(([, , group]) => group))];
  const within = (group) =>
    options.filter((option) => option[2] === group).map(([own, words]) => h("option", { value: own, selected: own === value }, words));
  return h("select", attributes, groups.map((group) => (group ? h("optgroup", { label: group }, within(group)) : within(group))));
}

/** A control just as wide as its words, so that the line reads as a sentence. */
function fitted(input) {
  const words = h("span", { "aria-hidden": "true" });
  const measure = () => put(words, input.selectedOptions?.[0].text ?? (input.value || input.placeholder));
  input.addEventListener("input", measure);
  measure();
  return h(`span.fitted.${input.localName}.${input.options && input.value === "none" ? "unused" : ""}`, words, input);
}
