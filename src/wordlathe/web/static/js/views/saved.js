import { ask, get } from "../api.js";
import { askingFirst, renameButton } from "../dialogs.js";
import { empty, h, heading, loader, put } from "../dom.js";
import { searchLink } from "../links.js";
import { recentSearches, remember } from "../memory.js";

const KINDS = {
  solve: "Puzzle", query: "Query", match: "Pattern", anagram: "Anagram", discover: "Discovery", round: "Round",
  common: "In common", ladder: "Ladder", square: "Square", wordle: "Wordle", bee: "Spelling Bee", rack: "Rack",
};

export function savedView() {
  const saved = h("div");
  const recent = h("div");
  const load = loader(saved, "Loading…");
  const title = (words) => h("h2", { tabindex: -1 }, words);

  function showSaved() {
    return load(async () => {
      const queries = (await get("saved")).saved;
      if (!queries.length) return empty("Nothing saved yet", "Press Save above the results of any search.");
      return h("ul.lines", queries.map(savedRow));
    });
  }

  function savedRow({ name, kind, text, options, date, problem }) {
    const path = `saved/${encodeURIComponent(name)}`;
    const change = async (...request) => {
      await ask(...request);
      showSaved().then(() => saved.previousSibling.focus());
    };
    const shown = problem ? h("span", problem) : searchRow(name, { ...options, kind, text }, date, text);
    return h("li", shown, h("div.small-buttons",
      !problem && renameButton(name, (typed) => change("POST", `${path}/rename`, { name: typed })),
      askingFirst("Delete", `Delete “${name}”?`, () => change("DELETE", path), { "aria-label": `Delete ${name}` }),
    ));
  }

  function showRecent() {
    const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const words = ({ text, second }) => (second ? `${text} → ${second}` : text);
    const rows = recentSearches().map(({ search, time }) => h("li", searchRow(words(search), search, when(time))));
    const clear = () => {
      remember("history", []);
      showRecent();
      setTimeout(() => recent.previousSibling.focus());
    };
    put(recent, rows.length
      ? [h("ul.lines", rows), h("div.small-buttons", askingFirst("Clear the history", "Delete the history?", clear))]
      : empty("No searches yet", h("a", { href: "#solve" }, "Solve a puzzle"), ", and it will be here."));
  }

  const element = h("div.view",
    heading("Pick up where you left off", "Saved searches are kept on this computer. The history is kept in this browser."),
    h("div.columns", h("section.card", title("Saved"), saved), h("section.card", title("History"), recent)),
  );
  return { element, show: () => [showSaved(), showRecent()] };
}

function searchRow(title, search, when, text) {
  const kind = search.reading ? "Puzzle, corrected" : KINDS[search.kind] ?? search.kind;
  return h("div.grow", h("a.clipped", { href: searchLink(search) }, title), h("span.clipped.quiet", [kind, when, text].filter(Boolean).join(" · ")));
}
