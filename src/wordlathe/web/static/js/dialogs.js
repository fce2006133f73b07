// Questions that stand over the page until they are answered.

import { button, field, form, h, problem, put, textBox } from "./dom.js";

/** The second half of a double click is no answer, wherever it lands. */
function ask(title, content, verb, act, style = "primary") {
  const trouble = h("div");
  const once = (event) => event.detail > 1 && event.preventDefault();

  async function submit() {
    try {
      await act();
      dialog.close();
    } catch (error) {
      put(trouble, problem(error));
    }
  }

  const cancel = button("Cancel", (event) => event.detail > 1 || dialog.close());
  const dialog = h("dialog.card", { "aria-label": title, onclose: () => dialog.remove() },
    form("form.stack", submit, h("h2", title), content, trouble, h("div.actions", cancel, h(`button.${style}`, { onclick: once }, verb))),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** A button for what cannot be undone. */
export const askingFirst = (words, question, action, attributes) =>
  button(words, () => ask(question, h("p", "This cannot be undone."), "Yes, delete", action, "danger"), attributes);

export function renameButton(name, rename) {
  const open = () => {
    const input = textBox({ value: name, required: true, maxlength: 60 });
    ask(`Rename “${name}”`, field("New name", input), "Save the name", () => rename(input.value));
    input.select();
  };
  return button("Rename", open, { "aria-label": `Rename ${name}` });
}
