// The dock under the boards: a field for the word, the main button, and the keyboard.

import { h, redraw } from "../lib/dom.js";
import { prefer, preference } from "../lib/preferences.js";
import { languageTag, t } from "../lib/texts.js";
import { form, iconButton, VERBATIM } from "../parts/controls.js";
import { capital, direction, keyboard } from "../parts/keyboard.js";
import { problemNotice } from "../parts/notices.js";
import { markName } from "./boards.js";

const WIDE = matchMedia("(min-width: 52rem) and (min-height: 50rem)");

export class Entry {
  #actions;
  #drawAgain;
  #problem = h("div");
  #toggle = h("div");
  #buttons = h("div.buttons");
  #keys = h("div");

  constructor(actions) {
    this.#actions = actions;
    // It is made once, since drawing it again would close a phone's own keyboard.
    this.field = h("input.guess", {
      ...VERBATIM,
      "aria-label": t("guess_label"),
      placeholder: t("guess_placeholder"),
      enterkeyhint: "done",
      maxlength: 500,
      oninput: actions.typed,
    });
    const line = form(actions.enter, this.#toggle, this.field, this.#buttons);
    this.element = h("div.dock", this.#problem, line, this.#keys);
  }

  draw(position, buttons) {
    const { game, problem } = position;
    const takesWord = !position.isOver && !position.rows.isEdited;
    this.#drawAgain = () => this.draw(position, buttons);
    const hasKeys = takesWord && game.language.keys.length > 0;
    const showsKeys = hasKeys && (preference("keyboard") ?? WIDE.matches);
    Object.assign(this.field, {
      hidden: !takesWord,
      lang: languageTag(game.language) ?? "",
      dir: direction(game.language),
      inputMode: showsKeys ? "none" : "text",
    });
    this.#toggle.hidden = !hasKeys;
    const toggling = { "aria-pressed": `${showsKeys}`, onclick: () => this.#showKeys(!showsKeys) };
    if (this.#problem.textContent !== (problem?.message ?? "")) {
      redraw(this.#problem, problemNotice(problem));
    }
    redraw(this.#toggle, iconButton("keyboard", t("keyboard"), toggling));
    redraw(this.#buttons, buttons);
    redraw(this.#keys, showsKeys && this.#keyboard(game));
  }

  /** Brings up a keyboard: the one on the screen, or else the device's own. */
  invite() {
    if (this.#toggle.hidden) this.field.focus();
    else this.#showKeys(true);
  }

  #showKeys(shown) {
    prefer("keyboard", shown);
    this.#drawAgain();
  }

  #keyboard(game) {
    const { language } = game;
    const marks = bestMarks(game);
    return keyboard(language.keys, language, {
      onLetter: (letter) => this.#type(this.field.value + letter),
      onErase: () => this.#type(withoutLastLetter(this.field.value, language.keys)),
      attributesOf: (letter) =>
        marks.has(letter) && {
          "data-mark": marks.get(letter),
          "aria-label": `${capital(letter, language)}, ${markName(marks.get(letter))}`,
        },
    });
  }

  #type(text) {
    this.field.value = text;
    this.#actions.typed();
  }
}

/** The best mark that each played letter has had on a board that is still open. */
function bestMarks({ turns }) {
  const isOpen = (board) => /[YB]/.test(turns.at(-1).marks[board]);
  const seen = turns.flatMap(({ tiles, marks }) =>
    marks.flatMap((group, board) =>
      isOpen(board) ? tiles.map((tile, at) => [tile, group[at]]) : [],
    ),
  );
  return new Map(seen.sort(([, one], [, other]) => "BYG".indexOf(one) - "BYG".indexOf(other)));
}

/** A letter may be several characters, as ch is in Welsh. */
function withoutLastLetter(text, letters) {
  const endings = letters.filter((letter) => text.endsWith(letter));
  return text.slice(0, -Math.max(1, ...endings.map((letter) => letter.length)));
}
