// The turn that is being entered: keeps its tiles in step with what is typed or pasted.

import { t } from "../lib/texts.js";

const SQUARE = "[🟩🟧🟨🟦⬛⬜🟥]";
const WORD_AND_MARKS = new RegExp(`^\\s*(.*?)(?:[\\s:]+|(?=${SQUARE})|$)(.*)$`, "su");

export function hasSquares(text) {
  return new RegExp(SQUARE, "u").test(text);
}

export class Draft {
  #field;
  #position;
  /** Settles when the tiles have caught up with the field. */
  settled;

  constructor(field, position) {
    this.#field = field;
    this.#position = position;
  }

  get word() {
    return this.#field.value.match(WORD_AND_MARKS)[1];
  }

  /** Marks typed after the word, as on the command line. */
  get marks() {
    return this.#field.value.match(WORD_AND_MARKS)[2];
  }

  typed() {
    this.settled = hasSquares(this.marks) ? this.#colourFromSquares() : this.#showWord();
  }

  write(text) {
    this.#field.value = text;
    this.typed();
  }

  /** Squares alone are for the word that is already there. */
  paste(text) {
    const line = text.replace(/\s+/g, " ").trim();
    this.write(hasSquares(line.slice(0, 2)) ? `${this.word} ${line}` : line);
  }

  /** Puts the suggestion in an empty row. Returns whether the row now has a word. */
  adopt() {
    const { rows, offered } = this.#position;
    if (!this.word) {
      rows.draft.tiles = offered;
      this.#field.value = offered.join("");
    }
    return Boolean(this.word);
  }

  askForWord() {
    this.#position.update({ problem: { message: t("word_first") } });
  }

  async #showWord() {
    const text = this.word;
    const tiles = await this.#position.ask("tiles", { text });
    if (tiles && text === this.word) this.#position.edit((rows) => (rows.draft.tiles = tiles));
  }

  async #colourFromSquares() {
    const { marks } = this;
    this.#field.value = this.word;
    if (!this.adopt()) return this.askForWord();
    await this.#showWord();
    const read = await this.#position.ask(
      "boards",
      this.#position.followedBy(`${this.word}:${marks}`),
    );
    if (!read) return;
    this.#position.edit((rows) =>
      read.turns
        .at(-1)
        .marks.forEach((group, board) => rows.paint(rows.played.length, board, group)),
    );
  }
}
