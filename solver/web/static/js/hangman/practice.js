// Hangman for practice: what stands in place of the advice, and the review at the end.

import { h } from "../lib/dom.js";
import { percent, t } from "../lib/texts.js";
import { word } from "../parts/bars.js";
import { button } from "../parts/controls.js";
import { capital } from "../parts/keyboard.js";

export function nudge({ nudged }, onNudge) {
  if (!nudged) return button("secondary", t("nudge"), onNudge);
  return h("p.facts", { role: "status" }, nudged);
}

export function reviewCard({ paper: { language }, review }) {
  const letter = (tile) => word(capital(tile, language), language);
  const row = (move) =>
    h(
      "tr",
      h("th", { scope: "row" }, letter(move.letter)),
      h("td", letter(move.best)),
      h("td.numeric", percent(move.probability)),
    );
  const headings = [t("played"), t("best_guess")].map((text) => h("th", { scope: "col" }, text));
  const head = h("tr", headings, h("th.numeric", { scope: "col" }, t("its_chance")));
  return h("section.card", h("table", h("thead", head), h("tbody", review.map(row))));
}
