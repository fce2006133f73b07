// What could come next at the caret: categories where a domain belongs, and otherwise variables and operations.

import { counted } from "./dom.js";
import { vocabulary } from "./vocabulary.js";

const MOST_OFFERED = 7;

/** {start, stop, items}: the span to replace, and the best few. Unless `asked`, it waits for two letters. */
export function completions(text, caret, asked = false) {
  const statement = text.slice(0, caret).split(/[\n;]/).at(-1);
  const inQuotes = statement.split('"').length % 2 === 0;
  const typed = statement.match(inQuotes ? /"[^"]*$/ : /\w*$/)[0];
  const before = statement.slice(0, statement.length - typed.length);
  const wanted = typed.replace('"', "").replaceAll("_", " ").toLowerCase();
  const inDomain = /(^[\w\s,]+:|\bin\b|[|&!])[\s(]*$/.test(before);
  const outsideCode = /(^|\s)#/.test(before) || before.split("/").length % 2 === 0 || (inQuotes && !inDomain);
  // The rest of the word that the caret is in goes too.
  const rest = text.slice(caret).match(inQuotes ? /^[^"\n;]*"|^\w*/ : /^\w*/)[0];
  const span = { start: caret - typed.length, stop: caret + rest.length };
  const all = outsideCode || (!asked && wanted.length < 2) ? [] : inDomain ? domains() : names(text);
  const key = (item) => item.name.replaceAll("_", " ").toLowerCase();
  const whole = wanted + rest.replace('"', "").replaceAll("_", " ").toLowerCase();
  // A finished word needs no help, and Enter must then start a new line.
  if (!asked && all.some((item) => key(item) === whole)) return { ...span, items: [] };
  const starting = all.filter((item) => key(item).startsWith(wanted)).sort((a, b) => a.name.length - b.name.length);
  const within = all.filter((item) => key(item).includes(` ${wanted}`));
  return { ...span, items: [...new Set([...starting, ...within])].slice(0, MOST_OFFERED) };
}

export const categoryInQuery = (name) => (/^[A-Za-z]+$/.test(name) ? name : JSON.stringify(name));

function domains() {
  const listed = vocabulary.categories.map(({ name, size }) => ({
    name, label: name, text: categoryInQuery(name), about: counted(size, "entry", "entries"),
  }));
  return [...listed, ...vocabulary.domains.map((name) => ({ name, label: name, text: name, about: "" }))];
}

function names(text) {
  const declared = [...text.matchAll(/(?:^|[\n;])\s*(?:([\w ,]+):|let\s+(\w+))/g)];
  const variables = declared.flatMap((found) => (found[1] ?? found[2]).match(/\w+/g) ?? []);
  const operations = vocabulary.forms.filter(({ name }) => /^\w+$/.test(name) && !vocabulary.keywords.includes(name));
  return [
    ...variables.map((name) => ({ name, label: name, text: name, about: "one of your things" })),
    ...operations.map(({ name, form, meaning }) => ({
      name, label: form, text: /\([^[]/.test(form) ? `${name}(` : name, about: meaning.replaceAll("`", ""),
    })),
    ...vocabulary.keywords.map((name) => ({ name, label: name, text: `${name} `, about: "" })),
  ];
}
