// A view that asks for a few words and shows one reply.

import { form, h, heading, loader, textBox } from "./dom.js";
import { linkTo, showLink } from "./links.js";

/** `load(values)` builds the reply. `member` names the words among the link's values. */
export function askingView({ name, member, title, about, label, placeholder, verb, load }) {
  const input = textBox({ class: "large", placeholder });
  const reply = h("section.reply", { "aria-label": "Results", "aria-live": "polite" });
  const showReply = loader(reply, "Looking…");

  function show(values) {
    input.value = values[member] ?? "";
    showReply(() => load(values));
  }

  function submit() {
    const values = input.value.trim() ? { [member]: input.value.trim() } : {};
    showLink(linkTo(name, values));
    show(values);
  }

  const asking = form("form.card.fields", submit, h("label.field.grow", h("span", label), input), h("button.primary", verb));
  return { element: h("div.view", heading(title, about), asking, reply), show };
}
