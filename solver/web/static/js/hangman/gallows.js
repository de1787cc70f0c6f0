// The paper of a game of hangman: the drawing, the misses, and the blanks to tap.

import { withArrows } from "../lib/arrows.js";
import { h, svg } from "../lib/dom.js";
import { languageTag, t } from "../lib/texts.js";
import { capital, direction } from "../parts/keyboard.js";
import { BLANK } from "./paper.js";

const FRAME = "M8 92h44M24 92V8h42v12M24 26 42 8";
const BODY = [
  "M57 29a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
  "M66 38v24",
  "M66 44 54 55",
  "M66 44l12 11",
  "M66 62 56 79",
  "M66 62l10 17",
];

/** The figure is whole at the last life, however many lives there are. */
export function gallows({ lives, livesLeft: left, missed, language, places }, onMend) {
  const drawn = Math.max(
    Math.floor(((lives - left) * BODY.length) / lives),
    Math.sign(lives - left),
  );
  const miss = ({ letter, called, at }) => {
    if (called) return h("li", h("s", { lang: languageTag(language) }, called));
    const face = capital(letter, language);
    const look = { "data-mark": "B", lang: languageTag(language) };
    const mending = {
      ...mendButton(at, onMend),
      "aria-label": t("missed_letter", { letter: face }),
    };
    return h(
      "li",
      at === undefined || places
        ? h("span.swatch", look, face)
        : h("button.swatch", { ...look, ...mending }, face),
    );
  };
  return h(
    "div.gallows",
    svg(
      "svg",
      { viewBox: "0 0 90 100", "aria-hidden": "true" },
      svg("path.frame", { d: FRAME }),
      BODY.map((d, at) => svg(at < drawn ? "path.drawn" : "path.spared", { d })),
    ),
    h(
      "div",
      h("p.lives", t("lives_left", { count: left })),
      missed.length > 0 && h("ul.misses", { "aria-label": t("missed") }, missed.map(miss)),
    ),
  );
}

/** A letter that a move put there can be tapped, to mend that move. */
export function blanks({ language, cells, letter, positions, isOver, places }, { tap, mend }) {
  const cell = ({ text, position, at }, index, word) => {
    if (!position) return h("span.sign", text);
    const faceOf = (tile) => capital(tile, language, !word[index + 1]?.position);
    if (text !== BLANK) {
      const label = t("shown_letter", { position, letter: faceOf(text) });
      const look = { "data-mark": "G", "aria-label": label };
      const face = h("span", faceOf(text));
      return at === undefined || places
        ? h("span.tile", { ...look, role: "img" }, face)
        : h("button.tile", { ...look, ...mendButton(at, mend), key: position }, face);
    }
    const isChosen = positions.includes(position);
    return h(
      "button.tile.blank",
      {
        type: "button",
        key: position,
        "aria-label": t("blank", { position }),
        "aria-pressed": `${isChosen}`,
        disabled: isOver || Boolean(places),
        onclick: () => tap(position),
      },
      isChosen && letter ? h("span", faceOf(letter)) : h("small", position),
    );
  };
  const words = inWords(cells);
  const paper = h(
    "div.blanks",
    {
      role: "group",
      "aria-label": t("secret_word"),
      dir: direction(language),
      "--length": Math.max(...words.map((cells) => cells.length)),
    },
    h(
      "div.phrase",
      words.map((cells) => h("div.part", cells.map(cell))),
    ),
  );
  return withArrows(paper, ".phrase");
}

function mendButton(at, onMend) {
  return { type: "button", key: `move ${at}`, onclick: () => onMend(at) };
}

function inWords(cells) {
  const words = [[]];
  for (const cell of cells) {
    if (cell.text === " ") words.push([]);
    else words.at(-1).push(cell);
  }
  return words;
}
