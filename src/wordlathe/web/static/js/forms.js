// A search's form: its settings, and its named fields as values.

import { checkbox, field, h } from "./dom.js";

export const MOST_RESULTS = 5000;

export function settings(lists, limit) {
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
export function offerLists(choice, names, only = false) {
  for (const option of [...choice.options]) {
    if (only && option.value && !option.selected && !names.includes(option.value)) option.remove();
  }
  const offered = new Set([...choice.options].map((option) => option.value));
  choice.append(...names.filter((name) => !offered.has(name)).map((name) => h("option", { value: name }, name)));
}

const named = (asking) => [...asking.elements].filter((input) => input.name);

export function valuesOf(asking) {
  const value = (input) =>
    input.type === "checkbox" ? input.checked : input.type === "number" && input.value ? Number(input.value) : input.value;
  const pairs = named(asking).map((input) => [input.name, value(input)]);
  return Object.fromEntries(pairs.filter(([name, given]) => name === "text" || (given !== "" && given !== false)));
}

export function fill(asking, values) {
  for (const input of named(asking)) {
    const value = values[input.name];
    if (input.type === "checkbox") input.checked = String(value) === "true";
    else input.value = value ?? input.options?.[0].value ?? "";
    input.dispatchEvent(new Event("filled"));
  }
  // Settings that a link has changed are shown, since they change what is found.
  if (["list", "min_score", "offensive"].some((name) => name in values)) asking.querySelector(".settings").open = true;
}
