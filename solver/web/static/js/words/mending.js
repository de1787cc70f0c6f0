// Slips and the ways to mend them: a wrong tile, a mistyped word, or a turn that cannot be.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { word } from "../parts/bars.js";
import { button, field } from "../parts/controls.js";
import { openForm } from "../parts/dialog.js";
import { capital, direction, spelt } from "../parts/keyboard.js";
import { retryNotice } from "../parts/notices.js";

/** A sheet with each turn's word. */
export function openWords({ played }, language, onSave) {
  const line = ({ tiles }, at) =>
    field(t("turn", { turn: at + 1 }), {
      name: "word",
      value: spelt(tiles, language),
      required: true,
      pattern: "\\s*[^\\s:]+\\s*",
      dir: direction(language),
    });
  const save = (values) => onSave(values.getAll("word").map((text) => text.trim()));
  openForm(t("mend_word"), h("div.words", played.map(line)), t("save_words"), save);
}

/** "Did you mean", with a button for each word that may have been meant. */
export function typoNotices({ typos, rows, game }, actions) {
  const notice = ({ message, fields }) => {
    const words = (meant) =>
      rows.played.map((row) => (row.word === fields.guess ? meant : row.word));
    const choice = (meant) =>
      h(
        "button.pill.mending",
        { type: "button", key: `meant ${meant}`, onclick: () => actions.respell(words(meant)) },
        word(meant, game.language),
      );
    return h("div.notice", message, fields.words && h("div.chips", fields.words.map(choice)));
  };
  return typos.map(notice);
}

/** For a turn that the rules do not allow, as when hard mode is turned on after it. */
export function faultCard({ fault }, actions) {
  const ease = () => actions.adjust({ hard: null });
  return h(
    "section.card.dead-end",
    { role: "alert" },
    h("h2", t("turn_at_fault", { turn: fault.at + 1 })),
    h("p", fault.message),
    h("p.quiet", t("mend_or_undo")),
    fault.code === "illegal_in_hard_mode" && button("secondary", t("hard_mode_off"), ease),
  );
}

/** When no word fits: the turns that conflict, and a button for each tile that may be wrong. */
export function deadEnd({ failure, game, savedRows, spoilerFree }, actions) {
  const { conflict, corrections, board, words } = failure.fields ?? {};
  // Where only refused words fit, the sentence names them.
  if (words) {
    const sentence = spoilerFree ? t("no_word_fits") : failure.message;
    return h("section.card.dead-end", { role: "alert" }, h("p", sentence));
  }
  if (!conflict) return retryNotice(failure, actions.retry);

  const correction = ({ fields }) => {
    const { turn, marks, position, count } = fields;
    const letter = capital(fields.letter, game.language);
    const onclick = () => actions.correct(turn - 1, board - 1, marks);
    return h(
      "button.correction",
      { type: "button", key: `${turn} ${marks}`, onclick },
      smallRow(savedRows.played[turn - 1].tiles, marks, position, game.language),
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
      capital(tile, language, at === tiles.length - 1),
    );
  return h("span.small-row", { dir: direction(language), "aria-hidden": "true" }, tiles.map(cell));
}
