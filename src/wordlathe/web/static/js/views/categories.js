import { wordLink } from "../answers.js";
import { ask, get } from "../api.js";
import { askingView } from "../asking.js";
import { categoryInQuery } from "../completion.js";
import { capitalised, counted, empty, form, h, problem, put, textBox } from "../dom.js";
import { linkTo } from "../links.js";
import { loadCategories } from "../vocabulary.js";

const LIMIT = 120;

export const categoriesView = () =>
  askingView({
    name: "categories",
    member: "words",
    title: "Kinds of things",
    about: "The categories that Wordlathe knows. Describe one in your own words, or browse below.",
    label: "Category",
    placeholder: "musical instrument",
    verb: "Find",
    async load({ words = "", limit = LIMIT }) {
      const { categories } = await get("categories", { words, limit });
      if (!words) return groups(categories);
      if (!categories.length) {
        return empty("No such category", "Try a simpler word, or ", h("a", { href: "#lists" }, "make a list of your own"), ".");
      }
      return [members(categories[0], words), categories.length > 1 && others(categories.slice(1))];
    },
  });

const categoryLink = ({ name, size }) =>
  h("a.word", { href: linkTo("categories", { words: name }) }, name, " ", h("small", size.toLocaleString("en")));

function groups(categories) {
  const group = (name) => {
    const own = categories.filter((category) => category.group === name).sort((a, b) => a.name.localeCompare(b.name));
    const largest = own.toSorted((a, b) => b.size - a.size).slice(0, 6).map((category) => category.name);
    return h("details.answer",
      h("summary",
        h("span.title", h("span.terms", capitalised(name)), h("span.brief", largest.join(", "))),
        h("span.badge", counted(own.length, "category", "categories")),
      ),
      h("p.opened.words", own.map(categoryLink)),
    );
  };
  return h("div.answers", [...new Set(categories.map((category) => category.group))].map(group));
}

function members({ name, size, aliases, members: best }, words) {
  const more = h("a", { href: linkTo("categories", { words, limit: Math.min(best.length * 10, 5000) }) }, "Show more");
  const shown = h("p.words", best.map(wordLink));
  return h("article.card",
    h("h2", capitalised(name)),
    h("p.quiet",
      `${counted(size, "entry", "entries")}, the most familiar first. `,
      aliases.length > 0 && `Also called ${aliases.join(", ")}. `,
      h("a", { href: linkTo("query", { text: `a: ${categoryInQuery(name)}` }) }, "Use it in a query"),
    ),
    adding(name, shown),
    shown,
    best.length < size && h("p.more.quiet", `These are the first ${best.length.toLocaleString("en")}.`, best.length < 5000 && more),
  );
}

function adding(category, shown) {
  const input = textBox({ required: true });
  const news = h("div.wide", { role: "status" });

  async function add() {
    const text = input.value.trim();
    input.value = "";
    try {
      const { list } = await ask("POST", "categories/members", { category, entries: [text] });
      shown.prepend(wordLink(text));
      put(news, h("p.quiet", `Added “${text}”. It is kept in your list `, h("a", { href: linkTo("lists", { name: list.name }) }, list.name), "."));
      loadCategories();
    } catch (error) {
      input.value ||= text;
      put(news, problem(error));
    }
  }

  return form("form.fields.member", add, h("label.field.grow", h("span", "New member"), input), h("button", "Add"), news);
}

function others(categories) {
  const row = (category) => h("li", categoryLink(category), h("span.quiet", category.members.join(", ")));
  return h("article.card", h("h2", "Other categories like it"), h("ul.lines", categories.map(row)));
}
