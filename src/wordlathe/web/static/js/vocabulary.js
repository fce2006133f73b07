// The names that completion offers: categories, and the forms of the language.

import { get } from "./api.js";
import { h, put } from "./dom.js";

const GENERAL = {
  word: "any one word",
  phrase: "any phrase in the dictionary",
  composed: "any words in a row",
  name: "any name",
  letter: "any one letter",
  letters: "any run of letters",
};

export const vocabulary = { categories: [], keywords: [], domains: [], forms: [] };

export const languageLoaded = get("language").then(
  (language) => Object.assign(vocabulary, language),
  () => vocabulary,
);

/** Called again when the user's lists change, since each list is a category. */
export async function loadCategories() {
  vocabulary.categories = (await get("categories").catch(() => vocabulary)).categories;
  put(document.getElementById("category-names"),
    Object.entries(GENERAL).map(([value, label]) => h("option", { value, label })),
    vocabulary.categories.filter(({ name }) => !(name in GENERAL)).map(({ name }) => h("option", { value: name })),
  );
}
