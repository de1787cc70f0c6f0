// Beside the editor: the cookbook's examples, and the schema with its comments.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";

export function examplesCard(examples, onPick) {
  const item = ({ title, query }) =>
    h("li", h("button.example", { type: "button", onclick: () => onPick(query) }, title));
  return h("section.card", h("h2.label", t("examples")), h("ul.listing", examples.map(item)));
}

export function schemaCard(objects) {
  const kinds = { table: t("kind_table"), view: t("kind_view"), macro: t("kind_macro") };
  const item = ({ kind, name, comment, columns }) =>
    h(
      "details",
      h("summary", h("code", name.split("(")[0]), h("span.tag", kinds[kind])),
      // The comments are the database's own, and in English.
      h(
        "div.about",
        { lang: "en" },
        kind === "macro" && h("code", name),
        h("p", comment),
        columns.length > 0 && h("dl", withoutMiddleLetters(columns).map(column)),
      ),
    );
  return h("section.card", h("h2.label", t("schema")), h("div.listing", objects.map(item)));
}

function column({ name, type, comment }) {
  return [h("dt", h("code", name), h("span.quiet", type.toLowerCase())), h("dd", comment)];
}

/** l1 to l32 would fill a screen, so they share a line. */
function withoutMiddleLetters(columns) {
  const [first, ...rest] = columns.filter(({ name }) => /^l\d+$/.test(name));
  return columns
    .filter((each) => !rest.includes(each))
    .map((each) =>
      each === first && rest.length
        ? { ...each, name: `${first.name} … ${rest.at(-1).name}` }
        : each,
    );
}
