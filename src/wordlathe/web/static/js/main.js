// The page: its views, and the address that chooses among them.

import { get } from "./api.js";
import { setUpAppearance } from "./appearance.js";
import { h, put } from "./dom.js";
import { currentLink } from "./links.js";
import { patch } from "./patching.js";
import { anagramView } from "./views/anagrams.js";
import { categoriesView } from "./views/categories.js";
import { commonView } from "./views/common.js";
import { discoverView } from "./views/discover.js";
import { ladderView, squareView } from "./views/figures.js";
import { beeView, rackView, wordleView } from "./views/games.js";
import { listsView } from "./views/lists.js";
import { lookupView } from "./views/lookup.js";
import { patternView } from "./views/patterns.js";
import { queryView } from "./views/query.js";
import { roundView } from "./views/round.js";
import { savedView } from "./views/saved.js";
import { solveView } from "./views/solve.js";
import { loadCategories } from "./vocabulary.js";

// Each view is made on first use, as {element, show(values)}, and keeps its state while others are shown.
// Those that name a group share one place in the masthead.
const VIEWS = new Map([
  ["solve", ["Solve", solveView]],
  ["round", ["Round", roundView]],
  ["common", ["In common", commonView]],
  ["wordle", ["Wordle", wordleView, "Games"]],
  ["bee", ["Spelling Bee", beeView, "Games"]],
  ["rack", ["Rack", rackView, "Games"]],
  ["ladder", ["Ladder", ladderView, "Games"]],
  ["square", ["Square", squareView, "Games"]],
  ["query", ["Query", queryView]],
  ["match", ["Patterns", patternView]],
  ["anagram", ["Anagrams", anagramView]],
  ["lookup", ["Look up", lookupView]],
  ["categories", ["Categories", categoriesView]],
  ["discover", ["Discover", discoverView]],
  ["lists", ["Lists", listsView]],
  ["saved", ["Saved", savedView]],
]);
const made = new Map();
const main = document.querySelector("main");
const [nav, within] = document.querySelectorAll("nav");
const GROUPS = Map.groupBy(VIEWS.keys(), (name) => VIEWS.get(name)[2] ?? VIEWS.get(name)[0]);

function follow() {
  const { view, values } = currentLink();
  const name = VIEWS.has(view) ? view : "solve";
  const [title, make, group] = VIEWS.get(name);
  if (!made.has(name)) made.set(name, make());
  const { element, show } = made.get(name);
  if (!element.isConnected) {
    const lostFocus = main.contains(document.activeElement);
    put(main, element);
    if (lostFocus) main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  patch(within, group && GROUPS.get(group).map((own) => h("a", { href: `#${own}` }, VIEWS.get(own)[0]))).hidden = !group;
  for (const link of [...nav.children, ...within.children]) link.ariaCurrent = [title, group].includes(link.text) ? "page" : null;
  document.title = `${title} · Wordlathe`;
  show(values);
}

async function watchBuild() {
  const banner = document.getElementById("building");
  const status = await get("status").catch(() => ({ ready: true }));
  banner.hidden = !status.building;
  banner.querySelector("progress").value = status.building?.fraction ?? 0;
  if (status.ready) loadCategories();
  else setTimeout(watchBuild, 400);
}

setUpAppearance();
put(nav, [...GROUPS].map(([title, [name]]) => h("a", { href: `#${name}` }, title)));
document.getElementById("skip").addEventListener("click", () => main.focus());
addEventListener("hashchange", follow);
follow();
watchBuild();
