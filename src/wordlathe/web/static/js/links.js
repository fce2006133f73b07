// A link holds a view and its search after the #, so following one sends nothing but that search.

export function linkTo(view, values = {}) {
  const parameters = String(new URLSearchParams(values));
  return `#${view}${parameters && "?"}${parameters}`;
}

export const searchLink = ({ kind, ...values }) => linkTo(kind, values);

export function currentLink() {
  const [, view, parameters] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return { view, values: Object.fromEntries(new URLSearchParams(parameters)) };
}

/** Put a link in the address bar without following it. */
export function showLink(link) {
  if (location.hash !== link) history.pushState(null, "", link);
}
