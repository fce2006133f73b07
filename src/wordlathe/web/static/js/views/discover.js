import { answerList } from "../answers.js";
import { checkbox, empty, h, textBox } from "../dom.js";
import { linkTo } from "../links.js";
import { searchView } from "../searching.js";

const EXAMPLES = [
  ["country → body part", { text: "country", second: "body part" }],
  ["fruit → color", { text: "fruit", second: "color" }],
  ["the word “stressed”", { text: "stressed" }],
];

export function discoverView() {
  const end = (label, attributes) => h("label.field.grow", h("span", label), textBox({ list: "category-names", class: "large", ...attributes }));
  const badge = ({ unique }) =>
    unique !== undefined && (unique ? h("span.badge.good", "The only answer") : h("span.badge", "Has other answers"));
  const extra = ({ draft, query }) =>
    draft && h("blockquote.draft", h("p", draft), h("a", { href: linkTo("query", { text: query }) }, "See all its answers"));
  return searchView({
    kind: "discover",
    title: "Set a puzzle of your own",
    about: "Name two kinds of thing, or just one word. Wordlathe tries each usual trick, and drafts the puzzle for you.",
    fields: h("div.fields",
      end("From a category or a word", { name: "text", required: true, placeholder: "country" }),
      end("To a category (if blank, the first is a word)", { name: "second", placeholder: "body part" }),
    ),
    extras: checkbox("The first is a word, not a category", { name: "word" }),
    verb: "Discover",
    noun: "link",
    examples: EXAMPLES,
    welcome: empty("Two unlike things work best", "The most familiar and surprising links come first. ", h("a", { href: "#categories" }, "Browse the categories"), " for ideas."),
    advice: () => ["No links", "Try larger categories, such as animal or food."],
    draw: (rows) => answerList(rows, { badge, extra, between: " → " }),
  });
}
