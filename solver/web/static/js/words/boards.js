// The boards, side by side. Each tile is a button that changes its colour.

import { withArrows } from "../lib/arrows.js";
import { h } from "../lib/dom.js";
import { languageTag, t } from "../lib/texts.js";
import { icon } from "../parts/icons.js";
import { capital, direction } from "../parts/keyboard.js";
import { isWin } from "./rows.js";

const MOST_EMPTY_ROWS = 8;

export function markName(mark) {
  return { G: t("green"), Y: t("yellow"), B: t("grey") }[mark];
}

export function boards(position, rows, actions) {
  const { length, boards: count } = position.game.rules;
  return [
    count > 1 && status(position.game, rows),
    h(
      "div.boards",
      { "--length": length, "data-boards": ["one", "two"][count - 1] ?? "many" },
      times(count, (index) => board(position, rows, index, actions)),
    ),
  ];
}

/** Each colour also has a shape, so that nobody has to tell them apart by hue. */
export function legend() {
  const item = (mark) => h("li", h("span.swatch", { "data-mark": mark }), markName(mark));
  return h("ul.legend", [..."BYG"].map(item));
}

function status({ rules, secrets, first_letter: first, language }, { played, isOver }) {
  const turn = isOver ? played.length : played.length + 1;
  return h(
    "p.status",
    t("guess_number", { turn, guesses: rules.guesses }),
    first && h("span.tag", t("starts_with", { letter: capital(first, language) })),
    rules.hard && h("span.tag", t("hard_mode")),
    secrets.length > 0 && h("span.tag", t("practice")),
  );
}

function board(position, rows, index, actions) {
  const { game, failure } = position;
  const isStuck = failure?.fields?.board === index + 1 && !rows.isEdited;
  const { rules } = game;
  const name = t("board", { board: index + 1 });
  const shown = [...(rows.isOver ? rows.played : rows.all).keys()].filter((at) =>
    rows.isOpen(at, index),
  );
  const takesDraft = shown.includes(rows.played.length);
  const toCome = takesDraft ? Math.min(rules.guesses - shown.length, MOST_EMPTY_ROWS) : 0;
  const grid = h(
    "div.grid",
    { dir: direction(game.language) },
    shown.map((at) => row(position, rows, at, index, actions)),
    times(toCome, () =>
      h(
        "div.row.future",
        times(rules.length, () => h("span.cell")),
      ),
    ),
  );
  return h(
    isStuck ? "div.board.at-fault" : "div.board",
    { role: "group", "aria-label": name },
    h(
      "div.caption",
      rules.boards > 1 ? h("span", name) : status(game, rows),
      isStuck && rules.boards > 1 && !rows.draft.word
        ? h("strong", t("no_word"))
        : takesDraft && !position.isPractice && winButton(rows, index, actions),
    ),
    withArrows(grid, ".row", (buttons) => buttons.at(-1)[0]),
  );
}

function winButton(rows, index, actions) {
  const attributes = {
    type: "button",
    key: `win ${index}`,
    "aria-pressed": `${rows.isComplete && isWin(rows.draft.marks[index])}`,
    onclick: () => actions.toggleWin(index),
  };
  return h("button.win", attributes, icon("tick"), t("all_green"));
}

/** Until a row has a word, the suggestion shows in it, unmarked. */
function row({ game, offered, fault, isPractice }, rows, at, index, actions) {
  const { tiles, marks } = rows.all[at];
  const { length } = game.rules;
  const isDraft = at === rows.played.length;
  const isWanted = rows.missing?.at === at && rows.missing.board === index;
  const isAtFault = isWanted || (fault?.at === at && !rows.isEdited && !rows.missing);
  const tileAt = (place) => {
    const letter = (isDraft && !tiles.length ? offered : tiles)[place];
    const face = letter ? capital(letter, game.language, place === length - 1) : "";
    const isMarked = isDraft ? !isPractice && (tiles[place] || rows.shared.length) : tiles[place];
    const look =
      (isMarked && marks[index]?.[place]) || (face && !tiles.length ? "offered" : "empty");
    return tile(game.language, face, look, place, {
      key: `${index} ${isDraft ? "draft" : at} ${place}`,
      onclick: () => actions.tap(at, index, place),
    });
  };
  const named = { role: "group", "aria-label": t("turn", { turn: at + 1 }) };
  const kind = isDraft ? ".draft" : isAtFault ? ".at-fault" : "";
  return h(`div.row${kind}`, named, times(length, tileAt));
}

function tile(language, face, look, place, attributes) {
  const fields = { position: place + 1, letter: face || t("no_letter"), colour: markName(look) };
  const labels = {
    offered: t("offered_tile", fields),
    empty: face ? t("shown_letter", fields) : t("empty_tile", fields),
  };
  const label = labels[look] ?? t("tile", fields);
  return h(
    face.length > 1 ? "button.tile.wide" : "button.tile",
    { type: "button", "data-mark": look, "aria-label": label, ...attributes },
    h("span", { lang: languageTag(language) }, face),
  );
}

function times(count, make) {
  return Array.from({ length: count }, (_, at) => make(at));
}
