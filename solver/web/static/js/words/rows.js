// The rows on the boards as the player is colouring them, before the server has checked them.

const NEXT_MARK = { B: "Y", Y: "G", G: "B" };
const SOLVED = "-";

export class Rows {
  #rules;
  #turns;

  constructor({ rules, turns }) {
    this.#rules = rules;
    this.#turns = turns;
    this.revert();
    /** The turn that is being entered. */
    this.draft = this.#row([], []);
  }

  /** Forgets the changes to turns that were already played. */
  revert() {
    this.played = this.#turns.map((turn) => this.#row(turn.tiles, turn.marks));
  }

  get all() {
    return [...this.played, this.draft];
  }

  get isEdited() {
    return this.played.some((_, at) => `${this.#marks(at)}` !== `${this.#turns[at].marks}`);
  }

  get isComplete() {
    return this.draft.tiles.length === this.#rules.length;
  }

  /** Whether a board shows this row: it does until an earlier one is all green. */
  isOpen(at, board) {
    return !this.played.slice(0, at).some((row) => isWin(row.marks[board]));
  }

  cycle(at, board, position) {
    const marks = this.all[at].marks[board];
    marks[position] = NEXT_MARK[marks[position]];
  }

  paint(at, board, marks) {
    if (marks !== SOLVED) this.all[at].marks[board] = [...marks];
  }

  /** The turns as the command line writes them. Any after the game's win are left out. */
  written({ withDraft }) {
    return (withDraft ? this.all : this.played)
      .map((row, at) => [row.tiles.join(""), this.#marks(at)])
      .filter(([, marks]) => marks.some((group) => group !== SOLVED))
      .map(([guess, marks]) => `${guess}:${marks}`);
  }

  #marks(at) {
    return this.all[at].marks.map((marks, board) =>
      this.isOpen(at, board) ? marks.join("") : SOLVED,
    );
  }

  #row(tiles, given) {
    const { boards, length } = this.#rules;
    const marks = Array.from({ length: boards }, (_, board) =>
      (given[board] ?? SOLVED) === SOLVED ? Array(length).fill("B") : [...given[board]],
    );
    return { tiles, marks };
  }
}

export function isWin(marks) {
  return marks.every((mark) => mark === "G");
}
