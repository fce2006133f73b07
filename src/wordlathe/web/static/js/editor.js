// The query editor: a plain text area over a coloured copy of its text, which also shows where a mistake is.

import { completions } from "./completion.js";
import { h, put, withCode } from "./dom.js";

const TOKEN = /("(?:\\.|[^"\\\n])*"?|\/[^/\n]*\/)|(#.*)|([A-Za-z_]\w*(?=\())|(\b(?:and|or|not|in|means|let|prefer|longest|shortest|show)\b)|\w+|[^]/gu;
const COLOURS = ["quoted", "comment", "operation", "keyword"];
// Long enough to pass over the pauses within a word.
const CHECK_DELAY = 350;
let editors = 0;

/** `check(text)` is called once typing pauses. */
export function queryEditor(attributes, check) {
  const id = `editor-${++editors}`;
  const input = h("textarea", {
    spellcheck: "false", autocapitalize: "off", autocomplete: "off", "aria-autocomplete": "list",
    "aria-controls": `${id}-list`, "aria-describedby": `${id}-mistake`, ...attributes,
  });
  const copy = h("pre", { "aria-hidden": "true" });
  const list = h("ul.completions", { id: `${id}-list`, role: "listbox", "aria-label": "Completions", hidden: true });
  const message = h("p.mistake", { id: `${id}-mistake`, role: "status" });
  let offered = { start: 0, items: [] };
  let chosen = -1;
  let timer;

  /** The server counts characters, where a browser counts UTF-16 units. */
  function mark(error) {
    const offset = error?.offset === undefined ? -1 : [...input.value].slice(0, error.offset).join("").length;
    paint(offset);
    input.ariaInvalid = error ? "true" : null;
    const line = input.value.slice(0, offset).split("\n").length;
    put(message, error && [offset >= 0 && `Line ${line}: `, withCode(error.message)]);
  }

  function paint(mistakeAt = -1) {
    // The added space gives a mistake at the very end something to stand under, and a last empty line its height.
    const spans = [...`${input.value} `.matchAll(TOKEN)].map((token) => {
      const colour = COLOURS.find((_, at) => token[at + 1]) ?? "";
      const wrong = token.index <= mistakeAt && mistakeAt < token.index + token[0].length;
      if (wrong) return h(`mark.${colour}.${token[0] === "\n" ? "at-end" : ""}`, token[0]);
      return colour ? h(`span.${colour}`, token[0]) : token[0];
    });
    put(copy, spans);
  }

  function offer(found = { start: 0, items: [] }) {
    offered = found;
    list.hidden = !found.items.length;
    const option = (item, at) =>
      h("li", { id: `${id}-${at}`, role: "option", onmousedown: (event) => accept(event, at) }, h("b", item.label), h("span", item.about));
    put(list, found.items.map(option));
    choose(list.hidden ? -1 : 0);
    if (!list.hidden) placeList();
  }

  function placeList() {
    const anchor = h("span", "\u200b");
    const measure = h("pre.measure", input.value.slice(0, offered.start), anchor);
    copy.after(measure);
    list.style.top = `${anchor.offsetTop + anchor.offsetHeight + 6}px`;
    list.style.left = `${Math.max(0, Math.min(anchor.offsetLeft, copy.offsetWidth - list.offsetWidth))}px`;
    measure.remove();
  }

  function choose(at) {
    chosen = at;
    [...list.children].forEach((option, place) => (option.ariaSelected = String(place === at)));
    if (at < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${id}-${at}`);
  }

  function accept(event, at) {
    event.preventDefault();
    const { text } = offered.items[at];
    // A bracket or a space that is already there is not written twice.
    const repeats = /[( ]$/.test(text) && input.value[offered.stop] === text.at(-1);
    input.setRangeText(text, offered.start, offered.stop + repeats, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    offer();
  }

  function edited() {
    mark(null);
    clearTimeout(timer);
    // Half a word is no mistake while its completions are on offer.
    timer = setTimeout(() => (list.hidden ? check(input.value) : edited()), CHECK_DELAY);
  }

  input.addEventListener("input", () => {
    edited();
    offer(completions(input.value, input.selectionStart));
  });
  input.addEventListener("keydown", (event) => {
    const count = offered.items.length;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (event.key === " " && event.ctrlKey) offer(completions(input.value, input.selectionStart, true));
    else if (!count || event.ctrlKey || event.metaKey || event.shiftKey) return;
    else if (step !== undefined) choose((chosen + step) % count);
    else if (event.key === "Enter" || event.key === "Tab") accept(event, chosen);
    else if (event.key === "Escape") offer();
    else return /^(Arrow|Home|End)/.test(event.key) && offer();
    event.preventDefault();
  });
  for (const name of ["blur", "click"]) input.addEventListener(name, () => offer());

  function set(text) {
    clearTimeout(timer);
    input.value = text;
    mark(null);
    offer();
  }

  input.addEventListener("filled", () => set(input.value));
  paint();
  return { element: h("div", h("div.editor", copy, input, list), message), input, set, mark, closeList: () => offer() };
}
