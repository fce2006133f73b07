// Building elements. A string always becomes a text node, so no text is ever read as markup.

/** An element such as h("p.note", {onclick}, "text"). Null, false and "" children are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

function filled(element, classes, rest) {
  element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, rest);
}

/** Replace an element's children. */
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (words, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, words);

export const field = (label, control) => h("label.field", h("span", label), control);

export const checkbox = (label, attributes) => h("label.check", h("input", { type: "checkbox", ...attributes }), label);

export const textBox = (attributes) =>
  h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });

export const select = (attributes, options) =>
  h("select", attributes, Object.entries(options).map(([value, words]) => h("option", { value }, words)));

export const heading = (title, about) => h("header.intro", h("h1", title), h("p", about));

export const empty = (title, ...advice) => h("div.empty", h("h2", title), h("p", advice));

export const problem = (error) => h("p.notice.error", { role: "alert" }, withCode(error.message));

export const loading = (words) => h("p.quiet.loading", { role: "status" }, words);

/** Text in which `backticks` mark pieces of a query. */
export const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? h("code", part) : part));

export const counted = (count, one, several = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : several}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A form that calls `submit` and stays on the page. */
export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(selector, { onsubmit }, children);
}

/** A function that shows what `load` builds, or its error. A reply that a later call has overtaken is dropped. */
export function loader(element, words, show = put) {
  let latest = 0;
  return async (load) => {
    const mine = ++latest;
    const slow = setTimeout(() => mine === latest && (show === put || !element.firstChild) && put(element, loading(words)), 300);
    const content = await load().catch(problem);
    clearTimeout(slow);
    if (mine === latest) show(element, content);
  };
}
