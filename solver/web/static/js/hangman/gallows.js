// The paper of a game of hangman: the drawing, the misses, and the blanks to tap.

import { withArrows } from "../lib/arrows.js";
import { h, svg } from "../lib/dom.js";
import { languageTag, t } from "../lib/texts.js";
import { capital, direction } from "../parts/keyboard.js";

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
export function gallows({ lives, lives_left: left, missed, language }) {
  const drawn = Math.max(
    Math.floor(((lives - left) * BODY.length) / lives),
    Math.sign(lives - left),
  );
  const miss = (letter) =>
    h("li.swatch", { "data-mark": "B", lang: languageTag(language) }, capital(letter, language));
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

/** `chosen` holds the positions at which the player has put `letter`. */
export function blanks({ game, letter, chosen }, onTap) {
  const { language } = game;
  const cell = ({ text, position }) => {
    if (!position) return h("span.sign", text);
    if (text !== "_") {
      const face = capital(text, language);
      const named = { role: "img", "aria-label": t("shown_letter", { position, letter: face }) };
      return h("span.tile", { "data-mark": "G", ...named }, h("span", face));
    }
    const isChosen = chosen.has(position);
    return h(
      "button.tile.blank",
      {
        type: "button",
        key: position,
        "aria-label": t("blank", { position }),
        "aria-pressed": `${isChosen}`,
        disabled: game.lost,
        onclick: () => onTap(position),
      },
      isChosen && letter ? h("span", capital(letter, language)) : h("small", position),
    );
  };
  const words = inWords(game.cells);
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

function inWords(cells) {
  const words = [[]];
  for (const cell of cells) {
    if (cell.text === " ") words.push([]);
    else words.at(-1).push(cell);
  }
  return words;
}
