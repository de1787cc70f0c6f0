// The keyboard on the screen, in the alphabet of the game's language.

import { withArrows } from "../lib/arrows.js";
import { h } from "../lib/dom.js";
import { languageTag, t } from "../lib/texts.js";
import { icon } from "./icons.js";
import { keyRows } from "./layouts.js";

export function direction(language) {
  return language.right_to_left ? "rtl" : "ltr";
}

export function capital(tile, language) {
  return language.capitals[tile] ?? tile;
}

/** `attributesOf(letter)` says how a key looks. Without `onErase` there is no key for that. */
export function keyboard(letters, language, { onLetter, onErase, attributesOf }) {
  const letterKey = (letter) =>
    key(letter, () => onLetter(letter), capital(letter, language), {
      lang: languageTag(language),
      ...attributesOf(letter),
    });
  const rows = keyRows(letters).map((row) => row.map(letterKey));
  if (onErase) {
    rows.at(-1).push(key("erase", onErase, icon("erase"), { "aria-label": t("erase") }));
  }
  const keys = h(
    "div.keyboard",
    {
      role: "group",
      "aria-label": t("keyboard"),
      dir: direction(language),
      "--keys": Math.max(...rows.map((row) => row.length), 8),
      // A click leaves the focus where it was, so that Enter still plays the turn.
      onmousedown: (event) => event.preventDefault(),
    },
    rows.map((row) => h("div.keys", row)),
  );
  return withArrows(keys, ".keys");
}

function key(name, onclick, face, attributes) {
  return h("button.key", { type: "button", key: name, onclick, ...attributes }, face);
}
