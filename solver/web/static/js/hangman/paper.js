// What is on the paper, as the state has it: the pattern, with the address's moves drawn on it.
//
// What is pending is the next move, as its `letter` and the `positions` that were tapped; and
// `mending`, which is the same for an earlier move, with its index as `at`.

export const BLANK = "_";
export const WRONG_CALL = "!";

export class Paper {
  /** `start` is the server's paper before any move. */
  constructor(start, written, pending, suggested) {
    Object.assign(this, { language: start.language, lives: start.lives, mending: pending.mending });
    /** In practice: the answer, and the positions of each of its letters. */
    Object.assign(this, { answer: start.answer, places: start.places });
    this.moves = written.map((text, at) => ({ ...readMove(text), at }));
    // A move that is being mended is lifted off the paper.
    const drawn = this.moves.filter(({ at }) => at !== this.mending?.at);
    this.cells = start.cells.map((cell) => {
      const hit = drawn.find(({ positions }) => positions.includes(cell.position));
      return hit ? { ...cell, text: hit.letter, at: hit.at } : cell;
    });
    this.missed = [
      ...start.missed.map((letter) => ({ letter })),
      ...drawn.filter(({ positions }) => !positions.length),
    ];
    const { letter, positions = [] } = this.mending ?? pending;
    /** The move that is being entered. A mending may have taken its letter or its blanks. */
    this.letter = [letter, !this.places && suggested].find((each) => each && !this.markOf(each));
    this.positions = positions.filter((position) =>
      this.cells.some((cell) => cell.position === position && cell.text === BLANK),
    );
  }

  get livesLeft() {
    return Math.max(this.lives - this.missed.length, 0);
  }

  get isSolved() {
    return this.cells.every((cell) => cell.text !== BLANK);
  }

  get isOver() {
    return !this.mending && (this.isSolved || !this.livesLeft);
  }

  /** G for a letter that is shown, B for one that missed. */
  markOf(letter) {
    if (this.cells.some((cell) => cell.text === letter)) return "G";
    return this.missed.some((miss) => miss.letter === letter) ? "B" : null;
  }

  /** The move that is being entered, as the address has it. */
  written() {
    const tapped = this.positions.toSorted((one, other) => one - other);
    const positions = this.places ? (this.places[this.letter] ?? []) : tapped;
    return positions.length ? `${this.letter}:${positions}` : this.letter;
  }
}

function readMove(text) {
  if (text.startsWith(WRONG_CALL)) return { called: text.slice(1), positions: [] };
  const [letter, positions] = text.split(":");
  return { letter, positions: positions?.split(",").map(Number) ?? [] };
}
