import { wordLink } from "../answers.js";
import { get } from "../api.js";
import { askingView } from "../asking.js";
import { capitalised, empty, h } from "../dom.js";
import { soundRow } from "../drawings.js";
import { linkTo } from "../links.js";

const LIMIT = 15;
const LINKS = { synonym: "Synonyms", antonym: "Opposites", kind: "A kind of", whole: "Part of", past: "Past tense" };

export const lookupView = () =>
  askingView({
    name: "lookup",
    member: "term",
    title: "Look up a word",
    about: "Its meanings, its sound, its anagrams and rhymes, and the categories that it belongs to.",
    label: "Word or name",
    placeholder: "daymare",
    verb: "Look up",
    async load({ term, limit = LIMIT }) {
      if (!term) return empty("Any word, name or phrase", h("span.words", "Try", ["daymare", "colonel", "Lisbon"].map(wordLink)));
      return entry(await get("lookup", { term, limit }), Number(limit));
    },
  });

function entry({ term, known, spellings, sound_tiles, guessed, definitions, categories, links, anagrams, rhymes, near_rhymes, complete }, limit) {
  const category = (words) => h("a.word", { href: linkTo("categories", { words }) }, words);
  const lists = [
    ["Anagrams", anagrams.map(wordLink)],
    ["Rhymes", rhymes.map(wordLink)],
    ["Near rhymes", near_rhymes.map(wordLink)],
    ...Object.entries(links).map(([name, words]) => [LINKS[name] ?? capitalised(name), words.map(wordLink)]),
    ["Categories", categories.map(category)],
    ["Also written", spellings.slice(1).map(wordLink)],
  ].filter(([, words]) => words.length);
  const more = h("a", { href: linkTo("lookup", { term, limit: Math.min(limit * 10, 5000) }) }, "Show more");
  return h("article.card.entry",
    h("header", h("h2", spellings[0] ?? term), sound_tiles.map(soundRow), guessed && h("span.quiet", "guessed from the spelling")),
    !known && h("p.notice", "This is not in the dictionary. Check the spelling, or add it to one of ", h("a", { href: "#lists" }, "your lists"), "."),
    h("div.columns",
      definitions.length > 0 && h("ol.senses", definitions.map(({ source, text }) => h("li", text, " ", h("cite", source)))),
      lists.length > 0 && h("dl", lists.map(([label, words]) => [h("dt", label), h("dd.words", words)])),
    ),
    !complete && h("p.more.quiet", "Some of these lists go on.", limit < 5000 && more),
  );
}
