// Ways to keep a search: saving it, its link, and its results as text or CSV.

import { ask } from "./api.js";
import { button, counted, form, h, problem, put, textBox } from "./dom.js";
import { searchLink } from "./links.js";

/** `search()` is the search as it now stands. `results`, if any may be shown, has `copy()` and `csv()`. */
export function keeping(search, results) {
  const below = h("div.keeping");
  const said = (words) => put(below, h("p.quiet", { role: "status" }, words));
  const save = button("Save", () => put(below, saveForm(search(), saved)).querySelector("input").select());
  const saved = (name) => {
    said(["Saved as “", name, "”. It is under ", h("a", { href: "#saved" }, "Saved"), "."]);
    save.focus();
  };

  async function copy(text, words) {
    try {
      await navigator.clipboard.writeText(text);
      said(words);
    } catch {
      put(below, h("textarea", { readonly: true, "aria-label": "Text to copy" }, text)).firstChild.select();
    }
  }

  function copyLink() {
    const opens = search().hints ? "this puzzle with its answer face down" : "this search";
    copy(new URL(searchLink(search()), location.href).href, `Link copied. It opens ${opens} whenever Wordlathe is running.`);
  }

  async function download() {
    try {
      const all = await results.csv();
      if (!all) return;
      downloadCsv(all.csv, `wordlathe-${search().kind}.csv`);
      said(`The file has ${counted(all.count ?? all.results.length, "result")}. ${all.shortfall}`);
    } catch (error) {
      put(below, problem(error));
    }
  }

  const ofResults = results && [button("Copy results", () => copy(results.copy(), "Results copied.")), button("Download CSV", download)];
  return [h("div.small-buttons", save, button("Copy link", copyLink), ofResults), below];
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
