// Links to what a solved word means. Nothing is loaded until the player follows one.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";

// Where Wiktionary's code for a language is not ours.
const EDITIONS = { nb: "no", fil: "tl" };

export function meaningLinks(spellings, { code }) {
  const site = `https://${EDITIONS[code] ?? code}.wiktionary.org/wiki/`;
  // The page's own address may hold its token.
  const link = (word) =>
    h(
      "a",
      { href: site + encodeURIComponent(word), target: "_blank", rel: "noreferrer" },
      t("meaning_of", { word }),
    );
  return /^[a-z]{2,3}$/.test(code) && spellings.length > 0 && h("p.meanings", spellings.map(link));
}
