// Starting a game of hangman: the dictionary, the category, and the word's length or shape.

import { changed, go } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { field, form, menu, submitButton } from "../parts/controls.js";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

/** `onStart` is given the new game's parameters. */
export function setupCard({ parameters, choices, categories }, onStart) {
  // A game's dictionary may be one that is loaded only when it is first asked for.
  const known = [
    ...choices.dictionaries.map(({ name }) => name),
    ...choices.games.map((game) => game.dictionary),
  ];
  const names = [...new Set(known)].map((name) => [name, name]);
  const kinds = [["", t("any_category")], ...categories.map(({ name, label }) => [name, label])];
  const start = (values, pattern) =>
    onStart(changed({}, { ...Object.fromEntries(values), pattern }));
  const length = (count) =>
    h(
      "button.pill.length",
      { type: "button", onclick: (event) => start(new FormData(event.target.form), `${count}`) },
      count,
    );
  const fields = form(
    (values) => start(values, values.get("pattern")),
    h(
      "div.columns",
      menu(t("dictionary"), "dictionary", names, parameters.get("dictionary"), (dictionary) =>
        go("/hangman", { dictionary, lives: parameters.get("lives") ?? "" }),
      ),
      categories.length > 0 &&
        menu(t("category"), "category", kinds, parameters.get("category") ?? ""),
    ),
    h("fieldset", h("legend.label", t("how_many_letters")), h("div.lengths", LENGTHS.map(length))),
    h(
      "div.shape",
      field(t("shape"), { name: "pattern", placeholder: "3 5", required: true, dir: "auto" }),
      field(t("lives"), {
        name: "lives",
        type: "number",
        min: 1,
        max: 30,
        value: parameters.get("lives") ?? 5,
      }),
    ),
    h("small", t("shape_help")),
    submitButton(t("start")),
  );
  return h("section.card.setup", fields);
}
