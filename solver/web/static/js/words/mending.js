// Slips and the ways to mend them: a wrong tile, a mistyped word, or a turn that cannot be.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { word } from "../parts/bars.js";
import { button, field, form, submitButton } from "../parts/controls.js";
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

/** For a game that gives the first letter, and whose length may change by day. */
function startCard({ rules }, actions) {
  const start = (values) => {
    const length = Number(values.get("length")) !== rules.length && { length: values.get("length") };
    actions.adjust({ green: `1${values.get("letter").trim()}`, ...length });
  };
  const length = { type: "number", name: "length", min: 3, max: 12, value: rules.length };
  return h(
    "section.card.start",
    h("h2.label", t("first_letter_wanted")),
    form(
      start,
      h(
        "div.columns",
        field(t("first_letter"), { name: "letter", required: true, pattern: "\\s*\\p{L}\\p{M}*\\s*" }),
        field(t("length"), { ...length, required: true }),
      ),
      submitButton(t("apply")),
    ),
  );
}

/** For squares or a picture that fit another game, length or set of colours. */
export function readAsButton({ fields: { game, letters, colours, offer: offered } = {} }, actions) {
  const offer = (label, changes) => button("secondary", label, () => actions.readAs(changes));
  if (game && offered) return offer(t("read_as_game", { game }), { game });
  if (letters) return offer(t("read_as_length", { letters }), { length: `${letters}` });
  return typeof colours === "string" && offer(t("read_in_colours"), { colours });
}

/** When only unlikely words fit: a button for each tile that may be wrong, and for words in use. */
export function doubtCards(position, actions) {
  const { advice, game, spoilerFree } = position;
  const inUse = (text) =>
    h(
      "button.pill.mending",
      { type: "button", key: `in use ${text}`, onclick: () => actions.take(text) },
      word(text, game.language),
    );
  const card = ({ fields: { board, corrections, spellings } }) =>
    h(
      "section.card.dead-end",
      { role: "alert" },
      h("h2", game.rules.boards > 1 ? t("unlikely_words_board", { board }) : t("unlikely_words")),
      corrections.length > 0 && h("p", t("one_tile_wrong")),
      corrections.map((each) => correctionButton(each, position, actions)),
      spellings.length > 0 &&
        !spoilerFree && [h("p", t("words_in_use")), h("div.chips", spellings.map(inUse))],
      h("p.quiet", t("colours_may_be_right")),
    );
  return advice.doubts.map(card);
}

/** When no word fits: the turns that conflict, and a button for each tile that may be wrong. */
export function deadEnd(position, actions) {
  const { failure, game, spoilerFree } = position;
  const { conflict, corrections, board, words } = failure.fields ?? {};
  if (failure.code === "first_letter_unknown") return startCard(game, actions);
  // Where only refused words fit, the sentence names them.
  if (words) {
    const sentence = spoilerFree ? t("no_word_fits") : failure.message;
    return h("section.card.dead-end", { role: "alert" }, h("p", sentence));
  }
  if (!conflict) return retryNotice(failure, actions.retry);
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
    corrections.map((each) => correctionButton(each, position, actions)),
    h("p.quiet", t("secret_unknown")),
  );
}

function correctionButton({ fields }, { game, savedRows, spoilerFree }, actions) {
  const { turn, board, marks, position, count, example } = fields;
  const letter = capital(fields.letter, game.language);
  const onclick = () => actions.correct(turn - 1, board - 1, marks);
  const leads = spoilerFree ? [] : [t("correction_leads_to", { word: example })];
  return h(
    "button.correction",
    { type: "button", key: `${turn} ${board} ${marks}`, onclick },
    smallRow(savedRows.played[turn - 1].tiles, marks, position, game.language),
    h(
      "span",
      h("strong", t("correction", { turn, position, letter, colour: fields.colour.message })),
      h("small", [t("words_left", { count }), ...leads].join(". ")),
    ),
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
