// Help that names no word: nudges, and a verdict on the player's own idea.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { button } from "../parts/controls.js";
import { spelt } from "../parts/keyboard.js";

export function nudgeCard({ advice, nudges }, actions) {
  const several = advice.boards.length > 1;
  const count = ({ solved, candidates }, at) =>
    !solved &&
    h(
      "p.tally",
      several && h("span.quiet", t("board", { board: at + 1 })),
      h("strong", t("words_left", { count: candidates })),
    );
  const nudge = ({ board, message }) =>
    h("p.notice", several && h("strong", t("board", { board })), message);
  const last = nudges.at(-1);
  return h(
    "section.card",
    h("h2.label", t("spoiler_free")),
    h("div.per-board", advice.boards.map(count)),
    last ? nudges.map(nudge) : h("p.quiet", t("no_word_named")),
    (!last || last.step < last.steps) &&
      button("secondary", last ? t("nudge_more") : t("nudge"), actions.nudge, { key: "nudge" }),
  );
}

/** What can be done with a word of the player's own, before it is played. */
export function ideaCard({ game, verdict, advice, spoilerFree }, rows, actions) {
  const idea = rows.draft.tiles.join("");
  const isSuggested = !spoilerFree && idea === advice.suggestions[0]?.word;
  if (!rows.isComplete || isSuggested) return null;
  const rated = verdict?.word === idea;
  const word = spelt(rows.draft.tiles, game.language);
  return h(
    "section.card.idea",
    rated && h("p", verdict.messages.join(" ")),
    h(
      "div.heading",
      !rated && button("secondary", t("rate_word", { word }), () => actions.rate(idea)),
      button("plain", t("refuse_word", { word }), () => actions.refuse(idea)),
    ),
  );
}
