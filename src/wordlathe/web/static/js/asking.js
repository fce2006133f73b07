// A view that asks for a few words and shows one reply.

import { form, h, heading, loader, textBox } from "./dom.js";
import { linkTo, showLink } from "./links.js";
import { recall, remember } from "./memory.js";

/** `load(values)` builds the reply. `member` names the words among the link's values. */
export function askingView({ name, member, title, about, label, placeholder, verb, load }) {
  const input = textBox({ class: "large", placeholder, oninput: edited });
  const reply = h("section.reply", { "aria-label": "Results", "aria-live": "polite" });
  const showReply = loader(reply, "Looking…");
  let asked = "";

  /** What has not been asked yet is kept, and the reply to what was there before is put away. */
  function edited() {
    const differs = input.value.trim() !== asked;
    remember(`draft.${name}`, differs ? { asked, typed: input.value } : null);
    reply.hidden = differs && asked !== "";
  }

  function show(values) {
    const draft = recall(`draft.${name}`, null);
    asked = values[member] ?? "";
    input.value = draft && [draft.asked, ""].includes(asked) ? draft.typed : asked;
    edited();
    showReply(() => load(values));
  }

  function submit() {
    const values = input.value.trim() ? { [member]: input.value.trim() } : {};
    remember(`draft.${name}`, null);
    showLink(linkTo(name, values));
    show(values);
  }

  const asking = form("form.card.fields", submit, h("label.field.grow", h("span", label), input), h("button.primary", verb));
  return { element: h("div.view", heading(title, about), asking, reply), show };
}
