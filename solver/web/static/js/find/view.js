// The word finder, for crosswords, anagrams and racks of tiles.

import { choices, dictionaryNames, usualDictionary } from "../lib/choices.js";
import { h, redraw } from "../lib/dom.js";
import { changed, only } from "../lib/parameters.js";
import { ask, attempt } from "../lib/server.js";
import { go, kept } from "../lib/state.js";
import { announce } from "../lib/status.js";
import { t } from "../lib/texts.js";
import { word } from "../parts/bars.js";
import { field, form, menu, submitButton } from "../parts/controls.js";
import { problemNotice } from "../parts/notices.js";

const SEARCH = ["dictionary", "pattern", "anagram", "rack", "letters", "contains", "length"];

export class FindView {
  #form = h("div");
  #found = h("div.found");
  element = h(
    "div.halves",
    h("section.card", h("h1.label", t("find_words")), this.#form),
    this.#found,
  );

  async open(given, signal) {
    const search = only(given, SEARCH);
    redraw(this.#form, searchForm(search));
    redraw(this.#found);
    if (!search.has("dictionary")) return;
    const { value, problem } = await attempt(ask("find", search, signal));
    redraw(
      this.#found,
      value ? foundCard(value, search.get("dictionary")) : problemNotice(problem),
    );
    this.#found.scrollIntoView({ block: "nearest" });
  }
}

function searchForm(search) {
  const text = (label, name, placeholder, help) =>
    field(label, { name, value: search.get(name), placeholder, dir: "auto" }, help);
  const names = dictionaryNames().map((name) => [name, name]);
  const made = form(
    (values) => go("/find", changed({}, Object.fromEntries(values)), {}),
    h(
      "div.columns",
      menu(t("dictionary"), "dictionary", names, search.get("dictionary") ?? usualDictionary()),
      field(t("length"), {
        name: "length",
        value: search.get("length"),
        type: "number",
        min: 1,
        max: 32,
      }),
    ),
    h("div.columns", text(t("pattern"), "pattern", "c_r*"), text(t("contains"), "contains")),
    h("div.columns", text(t("anagram"), "anagram", "amor?"), text(t("rack"), "rack")),
    text(t("only_letters"), "letters", null, t("find_help")),
    submitButton(t("search")),
  );
  return kept(made);
}

function foundCard({ words, total }, dictionary) {
  const code = choices().dictionaries.find(({ name }) => name === dictionary)?.language ?? "";
  const count = words.length;
  const title = total > count ? t("first_words", { count, total }) : t("word_count", { count });
  announce(title);
  const item = ({ display }) => h("li.pill", word(display, { code }));
  return h("section.card", h("h2.label", title), h("ul.chips", words.map(item)));
}
