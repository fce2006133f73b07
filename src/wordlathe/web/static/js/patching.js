// Redrawing without replacing, so that a click that has begun and a field that is being typed in both survive.

/**
 * As `put`, but elements that are already there stay, and are brought up to date.
 *
 * An element keeps the listeners that it was first given. So each that has any needs a `data-key` that settles them.
 */
export function patch(parent, ...children) {
  const wanted = children.flat(Infinity).filter(Boolean).map((child) => (child instanceof Node ? child : new Text(child)));
  const spare = new Set(parent.childNodes);
  const nodes = wanted.map((fresh) => {
    const old = [...spare].find((node) => node.nodeName === fresh.nodeName && node.dataset?.key === fresh.dataset?.key);
    spare.delete(old);
    return old ? updated(old, fresh) : fresh;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => parent.childNodes[at] !== node && parent.insertBefore(node, parent.childNodes[at] ?? null));
  return parent;
}

function updated(old, fresh) {
  if (old instanceof Text) return Object.assign(old, old.data !== fresh.data && { data: fresh.data });
  const isTypedIn = old === document.activeElement && old.localName === "input" && old.value !== old.defaultValue;
  const { value } = fresh;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value: text } of fresh.attributes) if (old.getAttribute(name) !== text) old.setAttribute(name, text);
  patch(old, [...fresh.childNodes]);
  if (old.matches("input, select") && !isTypedIn && old.value !== value) old.value = value;
  return old;
}
