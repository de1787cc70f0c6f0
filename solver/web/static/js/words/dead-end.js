// When no word fits: the turns that conflict, and a button for each tile that may be wrong.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { capital, direction } from "../parts/keyboard.js";
import { problemNotice, retryNotice } from "../parts/notices.js";

export function deadEnd({ failure, game, spoilerFree }, actions) {
  const { conflict, corrections, board, words } = failure.fields ?? {};
  // Where only refused words fit, the sentence names them.
  if (words && spoilerFree) return problemNotice({ message: t("no_word_fits") });
  if (!conflict) return retryNotice(failure, actions.retry);

  const correction = ({ fields }) => {
    const { turn, marks, position, count } = fields;
    const letter = capital(fields.letter, game.language);
    const onclick = () => actions.correct(turn - 1, board - 1, marks);
    return h(
      "button.correction",
      { type: "button", key: `${turn} ${marks}`, onclick },
      smallRow(game.turns[turn - 1].tiles, marks, position, game.language),
      h(
        "span",
        h("strong", t("correction", { turn, position, letter, colour: fields.colour.message })),
        h("small", t("words_left", { count })),
      ),
    );
  };

  const turns = conflict.map(({ fields }) => fields.turn).join(", ");
  return h(
    "section.card.dead-end",
    { role: "alert" },
    h("h2", game.rules.boards > 1 ? t("no_word_fits_board", { board }) : t("no_word_fits")),
    h(
      "p",
      corrections.length
        ? t("one_tile_wrong")
        : t("check_turns", { count: conflict.length, turns }),
    ),
    corrections.map(correction),
    h("p.quiet", t("secret_unknown")),
  );
}

function smallRow(tiles, marks, changedAt, language) {
  const cell = (tile, at) =>
    h(
      at + 1 === changedAt ? "span.swatch.changed" : "span.swatch",
      { "data-mark": marks[at] },
      capital(tile, language),
    );
  return h("span.small-row", { dir: direction(language), "aria-hidden": "true" }, tiles.map(cell));
}
