// The keyboard on the screen, in the alphabet of the game's language.

import { withArrows } from "../lib/arrows.js";
import { h } from "../lib/dom.js";
import { languageTag, t } from "../lib/texts.js";
import { icon } from "./icons.js";
import { keyRows } from "./layouts.js";

export function direction(language) {
  return language.right_to_left ? "rtl" : "ltr";
}

/** A tile as games show it. In Hebrew, the last of a word may have a form of its own. */
export function capital(tile, language, isLast = false) {
  return language.capitals[tile] ?? (isLast ? language.finals[tile] : null) ?? tile;
}

/** A word's tiles as it is written. */
export function spelt(tiles, { finals }) {
  return [...tiles.slice(0, -1), finals[tiles.at(-1)] ?? tiles.at(-1)].join("");
}

/** The tile that a key stands for. */
export function tileOf(key, language) {
  return language.typed[key] ?? key;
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
