// What to play next, and which words are likely.

import { h } from "../lib/dom.js";
import { percent, t } from "../lib/texts.js";
import { capitalWord, likelyBars, word } from "../parts/bars.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { spelt } from "../parts/keyboard.js";

export function suggestionCard({ advice, game }, actions) {
  const [best, ...others] = advice.suggestions;
  if (!best) return null;
  const pick = (selector, each, more) =>
    h(
      selector,
      { type: "button", key: `take ${each.word}`, onclick: () => actions.take(each.word) },
      capitalWord(each.display, game.language),
      more,
    );
  const chance = t("chance_of_secret", { chance: percent(best.chance) });
  const left = Math.round(best.expected_left);
  return h(
    "section.card.suggestion",
    h(
      "div.heading",
      h("h2.label", t("best_guess")),
      button("plain", t("refuse"), () => actions.refuse(best.word)),
    ),
    h(
      "div.headline",
      pick("button.best", best),
      h("p.facts", h("span", chance), left > 0 && h("span", t("leaves", { count: left }))),
    ),
    advice.why && h("p.quiet", advice.why),
    others.length > 0 &&
      h(
        "div.chips",
        { role: "group", "aria-label": t("other_guesses") },
        others.map((each) => pick("button.pill.other", each, h("small", percent(each.chance)))),
      ),
  );
}

/** Without `onPick`, the words are only shown. */
export function likelyCard({ advice, game }, onPick) {
  const several = advice.boards.length > 1;
  const board = (state, at) =>
    h(
      "div",
      several &&
        h("h3", h("span", t("board", { board: at + 1 })), !state.solved && wordsLeft(state)),
      state.solved
        ? h("p.done", icon("tick"), word(state.spellings.join(" / "), game.language))
        : likelyBars(state.likely.slice(0, several ? 3 : 6), game.language, onPick),
    );
  return h(
    "section.card.likely",
    h("div.heading", h("h2.label", t("likely_words")), !several && wordsLeft(advice.boards[0])),
    h(several ? "div.per-board" : "div", advice.boards.map(board)),
  );
}

export function refusedCard({ game, parameters }, actions) {
  const refused = parameters.getAll("refused");
  const allow = (text) =>
    h(
      "button.pill",
      {
        type: "button",
        "aria-label": t("allow_word", { word: text }),
        onclick: () => actions.allow(text),
      },
      word(spelt([...text], game.language), game.language),
      icon("close"),
    );
  return (
    refused.length > 0 &&
    h("section.card", h("h2.label", t("refused_words")), h("div.chips", refused.map(allow)))
  );
}

function wordsLeft({ candidates }) {
  return h("span.quiet", t("words_left", { count: candidates }));
}
