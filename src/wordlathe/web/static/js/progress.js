// The progress bar of one piece of long work, with its Cancel button.

import { startTask } from "./api.js";
import { button, counted, h, put } from "./dom.js";

// A word that has stood for this long is no longer the one in hand.
const STALE_WORD = 1500;

/** `secret` says whether the word in hand must be kept from the reader. */
export function progressBar(verb, secret = () => false) {
  const bar = h("progress", { max: 1, "aria-label": verb });
  const words = h("span.doing");
  const stop = button("Cancel", () => task?.cancel());
  const element = h("div.progress", { hidden: true }, h("div", words, bar), stop);
  let task = null;
  let inHand = {};

  function show(event, { fraction, word, found }) {
    if (event === "progress" && word !== inHand.word) {
      clearTimeout(inHand.timer);
      inHand = { word, element: h("b", word), timer: setTimeout(() => put(inHand.element), STALE_WORD) };
    }
    if (event === "waiting") put(words, "Waiting for other searches to finish…");
    else if (event === "building") put(words, "Waiting for the dictionary…");
    else if (event !== "progress") return;
    else put(words, `${verb}… `, !secret() && inHand.element, found > 0 && h("span.quiet", counted(found, "match", "matches")));
    if (fraction > 0) bar.value = fraction;
    else bar.removeAttribute("value");
  }

  /** The work's result, or null if newer work has taken its place. */
  async function run(path, body, listen = () => {}) {
    task?.abandon();
    const mine = startTask(path, body, (event, data) => {
      if (task !== mine) return;
      show(event, data);
      listen(event, data);
    });
    task = mine;
    show("progress", {});
    element.hidden = false;
    const [result, error] = await mine.done.then((done) => [done], (failure) => [null, failure]);
    if (task !== mine) return null;
    task = null;
    if (document.activeElement === stop) element.closest("main").focus({ preventScroll: true });
    element.hidden = true;
    if (error) throw error;
    return result;
  }

  // Escape also closes the editor's list of completions, which then claims the key.
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented && element.isConnected) task?.cancel();
  });
  // A browser may keep a page that has been left, connection and all, in case the reader comes back.
  addEventListener("pagehide", () => {
    task?.abandon();
    [task, element.hidden] = [null, true];
  });
  return { element, run };
}
