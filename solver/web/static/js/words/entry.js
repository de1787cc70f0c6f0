// The dock under the boards: a field for the word, the main button, and the keyboard.

import { h, redraw } from "../lib/dom.js";
import { pending } from "../lib/state.js";
import { preferences } from "../lib/storage.js";
import { languageTag, t } from "../lib/texts.js";
import { form, iconButton, VERBATIM } from "../parts/controls.js";
import { capital, direction, keyboard } from "../parts/keyboard.js";
import { markName } from "./boards.js";

const WIDE = matchMedia("(min-width: 52rem) and (min-height: 50rem)");

export class Entry {
  #actions;
  #drawAgain;
  #notice = h("div");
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
      maxlength: 900,
      oninput: () => actions.type(this.field.value),
    });
    const line = form(actions.enter, this.#toggle, this.field, this.#buttons);
    this.element = h("div.dock", this.#notice, line, this.#keys);
  }

  draw(game, rows, notice, buttons) {
    const takesWord = !rows.isOver && !rows.isEdited && !rows.missing;
    this.#drawAgain = () => this.draw(game, rows, notice, buttons);
    const { text = "" } = pending();
    // Setting it again would move the cursor.
    if (this.field.value !== text) this.field.value = text;
    const hasKeys = takesWord && game.language.keys.length > 0;
    const showsKeys = hasKeys && (preferences.get("keyboard") ?? WIDE.matches);
    Object.assign(this.field, {
      hidden: !takesWord,
      lang: languageTag(game.language) ?? "",
      dir: direction(game.language),
      inputMode: showsKeys ? "none" : "text",
    });
    this.#toggle.hidden = !hasKeys;
    const toggling = { "aria-pressed": `${showsKeys}`, onclick: () => this.#showKeys(!showsKeys) };
    if (this.#notice.textContent !== (notice?.textContent ?? "")) redraw(this.#notice, notice);
    redraw(this.#toggle, iconButton("keyboard", t("keyboard"), toggling));
    redraw(this.#buttons, buttons);
    redraw(this.#keys, showsKeys && this.#keyboard(game, rows));
  }

  /** Brings up a keyboard: the one on the screen, or else the device's own. */
  invite() {
    if (this.#toggle.hidden) this.field.focus();
    else this.#showKeys(true);
  }

  #showKeys(shown) {
    preferences.set("keyboard", shown);
    this.#drawAgain();
  }

  #keyboard({ language }, rows) {
    const marks = bestMarks(rows);
    return keyboard(language.keys, language, {
      onLetter: (letter) => this.#actions.type(this.field.value + letter),
      onErase: () => this.#actions.type(withoutLastLetter(this.field.value, language.keys)),
      attributesOf: (letter) =>
        marks.has(letter) && {
          "data-mark": marks.get(letter),
          "aria-label": `${capital(letter, language)}, ${markName(marks.get(letter))}`,
        },
    });
  }
}

/** The best mark that each played letter has had on a board that is still open. */
function bestMarks({ played, openBoards }) {
  const seen = played.flatMap(({ tiles, marks }) =>
    openBoards.flatMap((board) => [...(marks[board] ?? "")].map((mark, at) => [tiles[at], mark])),
  );
  return new Map(seen.sort(([, one], [, other]) => "BYG".indexOf(one) - "BYG".indexOf(other)));
}

/** A letter may be several characters, as ch is in Welsh. */
function withoutLastLetter(text, letters) {
  const endings = letters.filter((letter) => text.endsWith(letter));
  return text.slice(0, -Math.max(1, ...endings.map((letter) => letter.length)));
}
