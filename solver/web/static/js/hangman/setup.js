// Starting a game of hangman: the dictionary, the category, and the word's length or shape.

import { dictionaryNames } from "../lib/choices.js";
import { h } from "../lib/dom.js";
import { changed } from "../lib/parameters.js";
import { kept } from "../lib/state.js";
import { t } from "../lib/texts.js";
import { button, field, form, menu, submitButton } from "../parts/controls.js";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

export function setupCard({ parameters, categories }, actions) {
  const names = dictionaryNames().map((name) => [name, name]);
  const given = (values) => changed({}, Object.fromEntries(values));
  const length = (count) =>
    h(
      "button.pill.length",
      { type: "button", onclick: () => actions.startWithLength(given(new FormData(fields)), count) },
      count,
    );
  const fields = form(
    (values) => actions.start(given(values)),
    h(
      "div.columns",
      menu(
        t("dictionary"),
        "dictionary",
        names,
        parameters.get("dictionary"),
        actions.chooseDictionary,
      ),
      categoryMenu(categories, parameters.get("category")),
    ),
    h(
      "div.shape",
      field(t("already_missed"), { name: "missed", value: parameters.get("missed"), dir: "auto" }),
      livesField(parameters.get("lives") ?? 5),
    ),
    h("fieldset", h("legend.label", t("how_many_letters")), h("div.lengths", LENGTHS.map(length))),
    field(
      t("shape"),
      {
        name: "pattern",
        value: parameters.get("pattern"),
        placeholder: "3 5",
        required: true,
        dir: "auto",
      },
      t("shape_help"),
    ),
    h(
      "div.buttons",
      button("secondary", t("practice"), () => actions.practise(changed(new FormData(fields), {}))),
      submitButton(t("start")),
    ),
  );
  return h("section.card.setup", kept(fields));
}

export function categoryMenu(categories, chosen) {
  const kinds = [["", t("any_category")], ...categories.map(({ name, label }) => [name, label])];
  return categories.length > 0 && menu(t("category"), "category", kinds, chosen ?? "");
}

export function livesField(value) {
  return field(t("lives"), { name: "lives", type: "number", min: 1, max: 30, value });
}
