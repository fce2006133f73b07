// One of the user's lists: its entries a page at a time, and the edits that can be made and undone.

import { ask, get } from "./api.js";
import { askingFirst, button, counted, field, form, h, problem, put, textBox } from "./dom.js";

const PAGE = 25;
const DONE = { add: "Added", hide: "Hid", rescore: "Rescored" };

export const listPath = (name) => `lists/${encodeURIComponent(name)}`;

export function listEditor(name, changed) {
  const path = listPath(name);
  const title = h("h2", { tabindex: -1 }, name);
  const [about, entries, edits, trouble] = [h("p.quiet"), h("div"), h("div"), h("div")];
  const filter = textBox({ type: "search", oninput: () => turnTo(0) });
  const added = textBox({ required: true });
  let offset = 0;
  let latest = 0;

  async function turnTo(start) {
    const mine = ++latest;
    try {
      const list = await get(path, { limit: PAGE, offset: start, containing: filter.value });
      if (mine !== latest) return;
      offset = start;
      if (start && !list.entries.length) turnTo(Math.max(0, start - PAGE));
      else draw(list);
    } catch (error) {
      put(trouble, problem(error));
    }
  }

  async function change(request) {
    put(trouble);
    try {
      await request();
      changed();
      return true;
    } catch (error) {
      put(trouble, problem(error));
      return false;
    }
  }

  const edit = (action, text, score) =>
    change(() => ask("PATCH", path, { action, entries: [text], score }).then(() => turnTo(offset)));

  function entryRow({ text, score }) {
    const onchange = ({ target }) => target.value && edit("rescore", text, Number(target.value));
    return h("li",
      h("span.grow", text),
      h("input", { type: "number", step: "any", value: score, placeholder: "score", "aria-label": `Score of ${text}`, onchange }),
      button("Hide", () => edit("hide", text), { "aria-label": `Hide ${text}` }),
    );
  }

  function editRow({ action, text, score }) {
    const words = `${DONE[action]} ${text}${score === null ? "" : ` (${score})`}`;
    return h("li", h("span.grow", words), button("Undo", () => edit("reset", text), { "aria-label": `Undo: ${words}` }));
  }

  function draw({ size, source, found, ...list }) {
    const focused = document.activeElement;
    const from = source.location && `from ${source.location}`;
    put(about, [counted(size, "entry", "entries"), from, source.date, source.licence].filter(Boolean).join(" · "));
    const last = offset + list.entries.length;
    const pager = h("div.more.quiet.small-buttons",
      button("Previous", () => turnTo(offset - PAGE), { disabled: !offset, "aria-label": "Previous page" }),
      `${(offset + 1).toLocaleString("en")} to ${last.toLocaleString("en")} of ${found.toLocaleString("en")}`,
      button("Next", () => turnTo(last), { disabled: last >= found, "aria-label": "Next page" }),
    );
    const none = h("p.quiet", filter.value ? "No entry has those letters." : "There are no entries. Add one above.");
    put(entries, found ? h("ul.lines.entries.small-buttons", list.entries.map(entryRow)) : none, found > PAGE && pager);
    put(edits, list.edits.length > 0 && [h("h3", "Your edits"), h("ul.lines.small-buttons", list.edits.map(editRow))]);
    if (!focused.isConnected) {
      ([...element.querySelectorAll("[aria-label]:enabled")].find((each) => each.ariaLabel === focused.ariaLabel) ?? title).focus();
    }
  }

  const add = async () => (await edit("add", added.value)) && (added.value = "");
  const remove = async () => (await change(() => ask("DELETE", path))) && location.assign("#lists");
  const element = h("section.card.stack.list", { "aria-label": "The open list" },
    h("div.outcome",
      h("div", title, about),
      h("div.small-buttons",
        h("a.button", { href: `/api/${path}/csv`, download: `${name}.csv` }, "Download CSV"),
        askingFirst("Delete the list", "Really delete it?", remove),
        h("a.button", { href: "#lists" }, "Close"),
      ),
    ),
    h("div.columns", field("Find in the list", filter), form("form.fields", add, h("label.field.grow", h("span", "New entry"), added), h("button", "Add"))),
    trouble,
    entries,
    edits,
  );
  turnTo(0);
  return element;
}
