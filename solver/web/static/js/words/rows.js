// The rows on the boards, as the state has them: the address's turns, and what is pending.
//
// Of what is pending, `text` is what is typed for the next turn, and `marks` are its colours, which
// belong to the word `coloured`. `mended` is all the turns while an earlier one is being changed.
// `shared` has the marks of a share text's turns, which wait for their words.

const NEXT_MARK = { B: "Y", Y: "G", G: "B" };
const SOLVED = "-";
const WORD_AND_MARKS = /^\s*([^\s:]*)[\s:]*(.*?)\s*$/su;

/** A turn or a typed line, as its word and the rest. */
export function split(text) {
  return text.match(WORD_AND_MARKS).slice(1);
}

export function isWin(marks) {
  return /^G+$/.test(marks);
}

export class Rows {
  #rules;
  #saved;

  constructor(rules, saved, pending, tilesOf) {
    this.#rules = rules;
    this.#saved = saved;
    this.isEdited = Boolean(pending.mended);
    this.shared = pending.shared ?? [];
    this.turns = pending.mended ?? saved;
    this.played = this.turns.map(split).map(([word, marks]) => ({
      word,
      tiles: tilesOf(word),
      marks: this.#groups(marks),
    }));
    const [word, typedMarks] = split(pending.text ?? "");
    const tiles = tilesOf(word);
    const isItsOwn =
      pending.coloured && tiles.join("").startsWith(tilesOf(pending.coloured).join(""));
    const marks = (isItsOwn && pending.marks) || this.#groups(this.shared[0] ?? "");
    /** The turn that is being entered. */
    this.draft = { word, tiles, typedMarks, marks: marks.map((each) => each ?? this.grey) };
  }

  get all() {
    return [...this.played, this.draft];
  }

  /** A row that has not been tapped. A first letter that is given is always right. */
  get grey() {
    return (this.#rules.first_letter ? "G" : "").padEnd(this.#rules.length, "B");
  }

  get isComplete() {
    return this.draft.tiles.length === this.#rules.length;
  }

  get openBoards() {
    return [...this.draft.marks.keys()].filter((board) => this.isOpen(this.played.length, board));
  }

  get isOver() {
    return !this.openBoards.length || this.played.length >= this.#rules.guesses;
  }

  /** The first row that has no colours because its board was taken for solved. */
  get missing() {
    const places = this.turns.flatMap((turn, at) =>
      split(turn)[1]
        .split(",")
        .map((group, board) => ({ at, board, group })),
    );
    const isOurs = ({ board }) => board < this.#rules.boards;
    return places.find(
      (each) => each.group === SOLVED && isOurs(each) && this.isOpen(each.at, each.board),
    );
  }

  /** Whether a board shows this row: it does until an earlier one is all green. */
  isOpen(at, board) {
    return !this.played.slice(0, at).some((row) => isWin(row.marks[board]));
  }

  /** A row's marks on one board, with one tile at its next colour. */
  cycled(at, board, position) {
    const marks = [...(this.all[at].marks[board] ?? this.grey)];
    if (position === 0 && this.#rules.first_letter) return marks.with(0, "G").join("");
    return marks.with(position, NEXT_MARK[marks[position]]).join("");
  }

  /** What is pending once a row has these marks on one board. */
  painted(at, board, group) {
    const { word, marks } = this.all[at];
    const groups = marks.with(board, group);
    if (at === this.played.length) return { coloured: word, marks: groups };
    const mended = this.turns.with(at, `${word}:${groups.map((each) => each ?? SOLVED)}`);
    return { mended: `${mended}` === `${this.#saved}` ? null : mended };
  }

  /** The turns as the address has them. Any after the game's win are left out. */
  written() {
    return this.turns
      .map((turn, at) => (this.played[at].marks.some(Boolean) ? this.writtenAt(at) : turn))
      .filter((_, at) => this.draft.marks.some((_, board) => this.isOpen(at, board)));
  }

  writtenAt(at) {
    const { word, marks } = this.all[at];
    return `${word}:${marks.map((group, board) => (this.isOpen(at, board) && group) || SOLVED)}`;
  }

  /** Each board's marks, or null. Those in another notation wait for the server to read them. */
  #groups(text) {
    const { boards, length } = this.#rules;
    const groups = text.split(",");
    const isPlain = (group) =>
      group === SOLVED || (/^[GYB]+$/.test(group) && group.length === length);
    return groups.length === boards && groups.every(isPlain)
      ? groups.map((group) => (group === SOLVED ? null : group))
      : Array(boards).fill(null);
  }
}
