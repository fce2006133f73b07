// A query in plain words. Changing a control asks the server for the corrected query.

import { ask } from "./api.js";
import { button, h, problem, textBox } from "./dom.js";
import { patch } from "./patching.js";

const COLOURS = 5;
const ACTIONS = { up: ["↑", "Move up"], down: ["↓", "Move down"], remove: ["×", "Remove"] };
const SWITCHES = {
  not: ["Not", "Keep only the answers for which this step fails"],
  prefer: ["Optional", "Rank an answer lower if this step fails, but keep it"],
};

/**
 * `corrected(query, unfinished)` is called after each change. `unfinished` is a sentence if the change has left a thing
 * in no step. `show(query)` throws if the query has a mistake.
 */
export function plainReading(corrected) {
  const element = h("div.plain");
  let shown = { query: "", lines: [] };
  let unusedBefore = [];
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
    element.ariaBusy = "true";
    try {
      if (await load({ query: shown.query, correction: { control, value } })) {
        const loose = shown.unused.filter((name) => !unusedBefore.includes(name));
        corrected(shown.query, loose.length > 0 && `No step uses ${loose.join(" or ")} yet. Add one, and the search will run.`);
      }
    } catch (error) {
      draw(error);
    }
    element.ariaBusy = null;
  }

  function draw(error) {
    const hadFocus = element.contains(document.activeElement);
    const names = [...new Set(shown.lines.flatMap((line) => line.pieces.flatMap((piece) => piece.variable ?? [])))];
    const colour = (name) => `colour-${names.indexOf(name) % COLOURS}`;
    const newLine = { id: "new.line", kind: "choice", value: "", options: [["", "+ Add a step or a condition", ""], ...shown.new_lines] };
    patch(element,
      h("h3", "Things"),
      h("ul.things", shown.lines.filter((line) => line.thing).map((line) => thing(line, colour, correct))),
      button("+ Add a thing", () => correct("new.thing", ""), { class: "adding", "data-key": "new.thing" }),
      h("h3", "Steps"),
      h("ol.sentences", shown.lines.filter((line) => !line.thing).map((line, at) => step(line, at, colour, correct))),
      control(newLine, "Add a step or a condition", correct, "adding"),
      error && problem(error),
    );
    element.inert = false;
    if (hadFocus && !element.contains(document.activeElement)) element.querySelector("select.adding").focus();
  }

  async function show(query, unfinished = false) {
    try {
      if ((query !== shown.query || element.inert) && (await load({ query }))) unusedBefore = unfinished ? [] : shown.unused;
    } catch (error) {
      // Its controls belong to an earlier text, and using one would undo what has been typed since.
      element.inert = true;
      throw error;
    }
  }

  // On a closed list the arrow keys would choose, and so correct, at every press.
  element.addEventListener("keydown", (event) => {
    if (event.target.localName !== "select" || !["ArrowDown", "ArrowUp"].includes(event.key) || !event.target.showPicker) return;
    event.preventDefault();
    event.target.showPicker();
  });
  return { element, show };
}

function thing({ pieces, actions }, colour, correct) {
  const names = pieces.flatMap((piece) => piece.variable ?? []);
  const part = (piece) =>
    piece.words
      ? h("span.joining", piece.words)
      : h(`label.field.${piece.kind}`, h("span", piece.label), control(piece, `${piece.label} of ${names.join(", ")}`, correct));
  const { separate: id } = actions;
  const separate = id && button("Change them one by one", () => correct(id, ""), { class: "link", "data-key": id });
  return h("li",
    h("div.names", names.map((name) => h(`span.variable.${colour(name)}`, name)), separate, lineButtons(actions, names.join(", "), correct)),
    h("div.parts", pieces.filter((piece) => !piece.variable).map(part)),
  );
}

function step({ pieces, actions, switched_on: on }, at, colour, correct) {
  const part = (piece) =>
    piece.id
      ? fitted(piece, control(piece, `${piece.label} in step ${at + 1}`, correct), piece.variable && colour(piece.variable))
      : piece.words ?? h(`span.variable.${colour(piece.variable)}`, piece.variable);
  const small = (action, face, title, attributes) =>
    actions[action] && button(face, ({ detail }) => detail < 2 && correct(actions[action], ""), {
      title, "aria-label": `${face}, step ${at + 1}`, "data-key": actions[action], ...attributes,
    });
  return h("li",
    h("p", pieces.map((piece) => [part(piece), " "])),
    h("span.switches",
      Object.entries(SWITCHES).map(([action, words]) => small(action, ...words, { "aria-pressed": String(on.includes(action)) })),
      small("or", "Or else…", "Add another way for this step to hold"),
    ),
    lineButtons(actions, `step ${at + 1}`, correct),
  );
}

function lineButtons(actions, name, correct) {
  const lineButton = ([action, [face, words]]) => {
    // The second half of a double click would land on the next line's button.
    const press = async ({ target, detail }) => {
      const line = target.closest("li");
      const neighbour = { up: line.previousSibling, down: line.nextSibling }[action];
      if (detail < 2) await correct(actions[action], "");
      (neighbour?.querySelector(`.${action}`) ?? neighbour?.querySelector(".line-buttons button"))?.focus();
    };
    const about = `${words} ${name}`;
    return actions[action] && button(face, press, { class: action, "aria-label": about, title: about, "data-key": actions[action] });
  };
  return h("span.line-buttons", Object.entries(ACTIONS).map(lineButton));
}

function control({ id, kind, value, options, blank }, label, correct, style) {
  const attributes = { class: style, "aria-label": label, "data-key": id, onchange: (event) => correct(id, event.target.value) };
  if (kind !== "choice") {
    return textBox({ ...attributes, value, placeholder: blank, list: kind === "category" && "category-names" });
  }
  const option = ([own, words]) => h("option", { value: own, selected: own === value }, words);
  const groups = [...Map.groupBy(options, ([, , group]) => group)];
  return h("select", attributes, groups.map(([group, own]) => (group ? h("optgroup", { label: group }, own.map(option)) : own.map(option))));
}

/** A control just as wide as its words, so that the line reads as a sentence. A choice with a `blank` shows only that. */
function fitted({ id, kind, blank }, input, colour) {
  const face = kind === "choice" && blank;
  const words = h("span", { "aria-hidden": "true" }, face || (input.selectedOptions?.[0].text ?? (input.value || blank)));
  if (kind !== "choice") input.addEventListener("input", () => (words.textContent = input.value || input.placeholder));
  const style = face ? "menu" : colour ? `named.${colour}` : input.localName;
  return h(`span.fitted.${style}`, { "data-key": `${id} ${input.localName}` }, words, input);
}
