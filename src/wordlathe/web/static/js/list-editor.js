// One of the user's lists: its entries a page at a time, and the changes that can be made and undone.

import { ask, get } from "./api.js";
import { askingFirst, renameButton } from "./dialogs.js";
import { button, counted, field, form, h, problem, put, textBox } from "./dom.js";
import { linkTo } from "./links.js";
import { patch } from "./patching.js";

const PAGE = 25;
const DONE = { add: "Added", hide: "Hid", rescore: "Rescored" };

export const listPath = (name) => `lists/${encodeURIComponent(name)}`;

export function listEditor(name, changed) {
  const path = listPath(name);
  const title = h("h2", { tabindex: -1 }, name);
  const [about, entries, edits] = [h("p.quiet"), h("div"), h("div")];
  const news = h("div.news.small-buttons", { role: "status" }, h("span.clipped.quiet", "Type over an entry or a score to change it."));
  const filter = textBox({ type: "search", oninput: () => turnTo(0) });
  const added = textBox({ required: true });
  const pages = { offset: 0, next: 0 };
  let latest = 0;
  let changing = Promise.resolve();

  async function turnTo(start) {
    const mine = ++latest;
    try {
      await changing;
      const list = await get(path, { limit: PAGE, offset: start, containing: filter.value });
      if (mine !== latest) return;
      if (start && !list.entries.length) return turnTo(Math.max(0, start - PAGE));
      Object.assign(pages, { offset: start, next: start + list.entries.length });
      drawEntries(list);
      drawHeader(list);
    } catch (error) {
      put(news, problem(error));
    }
  }

  /** One at a time and in order, so that each sees what the last has done. It gives whether the change was made. */
  function change(request) {
    return (changing = changing.then(async () => {
      try {
        drawHeader((await request()).list);
        changed();
        return true;
      } catch (error) {
        put(news, problem(error));
        return false;
      }
    }));
  }

  /** Put one entry, {text, score}, in the place of another. Either may be null. The opposite change undoes it. */
  async function revise(before, after) {
    const reply = await ask("POST", `${path}/entry`, { old: before?.text, new: after?.text, score: after?.score });
    const undo = async () => {
      if (await change(() => revise(after, before))) turnTo(pages.offset);
      (news.querySelector("button") ?? title).focus();
    };
    const words = `${before ? (after ? "Saved" : "Removed") : "Added"} “${(after ?? before).text}”.`;
    put(news, h("span.clipped.quiet", words), button("Undo", undo, { "aria-label": "Undo the last change" }));
    return reply;
  }

  const entryOf = ({ dataset }) => ({ text: dataset.key, score: dataset.score ? Number(dataset.score) : null });

  /** The row stays where it is, since its other field may be the next to be typed in. */
  function save({ target }) {
    const row = target.closest("li");
    const typed = target.value.trim().replace(/\s+/g, " ");
    if (target.validity.badInput) return put(news, problem({ message: "A score is a number, such as 50." }));
    const own = target.type === "number" ? { score: typed ? Number(typed) : null } : { text: typed };
    change(async () => {
      const [before, after] = [entryOf(row), { ...entryOf(row), ...own }];
      const reply = await revise(before, after);
      // A new text goes to the end of the list, and the next page moves up.
      pages.next -= after.text !== before.text;
      Object.assign(row.dataset, { key: after.text, score: after.score ?? "" });
      patch(row, [...entryRow(after).childNodes]);
      return reply;
    });
  }

  async function remove({ target, detail }) {
    const row = target.closest("li");
    // The second half of a double click would land on the next entry's button.
    if (detail > 1 || !(await change(() => revise(entryOf(row), null)))) return;
    if (row.contains(document.activeElement)) ((row.nextSibling ?? row.previousSibling)?.lastChild ?? title).focus();
    row.remove();
    pages.next--;
    if (!entries.querySelector("li")) turnTo(pages.offset);
  }

  function entryRow({ text, score }) {
    return h("li", { "data-key": text, "data-score": score ?? "" },
      textBox({ class: "grow", value: text, "aria-label": `Text of ${text}`, "data-key": "text", onchange: save }),
      h("input", { type: "number", step: "any", value: score, placeholder: "score", "aria-label": `Score of ${text}`, "data-key": "score", onchange: save }),
      button("×", remove, { "aria-label": `Remove ${text}`, title: "Remove" }),
    );
  }

  function editRow({ action, text, score }) {
    const words = `${DONE[action]} ${text}${score === null ? "" : ` (${score})`}`;
    // To undo an addition is to remove the entry, so the button says that, and can itself be undone.
    const request = () => (action === "add" ? revise({ text, score }, null) : ask("PATCH", path, { action: "reset", entries: [text] }));
    const press = async ({ detail }) => detail < 2 && (await change(request)) && turnTo(pages.offset);
    const verb = action === "add" ? "Remove" : "Undo";
    return h("li", { "data-key": words }, h("span.grow", words), button(verb, press, { "aria-label": `${verb}: ${words}` }));
  }

  function drawHeader({ size, source, edits: all }) {
    const hadFocus = edits.contains(document.activeElement);
    const from = source.location && `from ${source.location}`;
    put(about, [counted(size, "entry", "entries"), from, source.date, source.licence].filter(Boolean).join(" · "));
    patch(edits, all.length > 0 && [h("h3", "Your edits"), h("ul.lines.small-buttons", all.map(editRow))]);
    if (hadFocus && !edits.contains(document.activeElement)) title.focus();
  }

  function drawEntries({ found, entries: page }) {
    const pager = h("div.more.quiet.small-buttons",
      button("Previous", () => turnTo(Math.max(0, pages.offset - PAGE)), { disabled: !pages.offset, "aria-label": "Previous page", "data-key": "previous" }),
      `${(pages.offset + 1).toLocaleString("en")} to ${pages.next.toLocaleString("en")} of ${found.toLocaleString("en")}`,
      button("Next", () => changing.then(() => turnTo(pages.next)), { disabled: pages.next >= found, "aria-label": "Next page", "data-key": "next" }),
    );
    const none = h("p.quiet", filter.value ? "No entry has those letters." : "There are no entries. Add one above.");
    patch(entries, found ? h("ul.lines.entries.small-buttons", page.map(entryRow)) : none, found > PAGE && pager);
    if (document.activeElement.disabled) title.focus();
  }

  /** The box is free for the next entry at once, and gets this one back if it is refused. */
  async function add() {
    const text = added.value.trim().replace(/\s+/g, " ");
    added.value = "";
    if (await change(() => revise(null, { text, score: null }))) turnTo(pages.offset);
    else added.value ||= text;
  }

  async function leave(method, address, body) {
    const { list } = await ask(method, address, body);
    changed();
    location.assign(linkTo("lists", list && { name: list.name }));
  }

  const element = h("section.card.stack.list", { "aria-label": "The open list" },
    h("div.outcome",
      h("div", title, about),
      h("div.small-buttons",
        h("a.button", { href: `/api/${path}/csv`, download: `${name}.csv` }, "Download CSV"),
        renameButton(name, (typed) => leave("POST", `${path}/rename`, { name: typed })),
        askingFirst("Delete the list", `Delete the list “${name}”?`, () => leave("DELETE", path)),
        h("a.button", { href: "#lists" }, "Close"),
      ),
    ),
    h("div.columns", field("Find in the list", filter), form("form.fields", add, h("label.field.grow", h("span", "New entry"), added), h("button", "Add"))),
    news,
    entries,
    edits,
  );
  turnTo(0);
  return element;
}
