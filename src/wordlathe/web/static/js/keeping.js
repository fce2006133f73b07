// Ways to keep a search: saving it, its link, and its results as CSV.

import { ask } from "./api.js";
import { button, form, h, problem, put, textBox } from "./dom.js";
import { searchLink } from "./links.js";

export function keeping(search, csv) {
  const below = h("div.keeping");
  const said = (words) => put(below, h("p.quiet", { role: "status" }, words));
  const save = button("Save", () => put(below, saveForm(search, saved)).querySelector("input").select());
  const saved = (name) => {
    said(["Saved as “", name, "”. It is under ", h("a", { href: "#saved" }, "Saved"), "."]);
    save.focus();
  };

  async function copyLink() {
    const link = new URL(searchLink(search), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      said("Link copied. It opens this search whenever Wordlathe is running.");
    } catch {
      put(below, textBox({ value: link, readonly: true, "aria-label": "Link to this search" })).firstChild.select();
    }
  }

  const download = csv && button("Download CSV", () => downloadCsv(csv, `wordlathe-${search.kind}.csv`));
  return [h("div.small-buttons", save, button("Copy link", copyLink), download), below];
}

function saveForm({ kind, text, ...options }, done) {
  const suggested = (text.match(/[A-Za-z0-9]+/g) ?? []).slice(0, 5).join(" ").slice(0, 60);
  const name = textBox({ value: suggested, required: true, maxlength: 60, "aria-label": "Name for this search" });
  const trouble = h("div.wide");

  async function save(replace) {
    try {
      done((await ask("PUT", `saved/${encodeURIComponent(name.value)}`, { kind, text, options, replace })).name);
    } catch (error) {
      put(trouble, problem(error), error.message.includes("already") && button("Replace it", () => save(true)));
    }
  }

  return form("form.fields", () => save(false), name, h("button", "Save search"), trouble);
}

function downloadCsv(csv, filename) {
  // Without the mark, Excel reads accents as Windows-1252.
  const address = URL.createObjectURL(new Blob(["\ufeff", csv], { type: "text/csv" }));
  h("a", { href: address, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
