// A word game: what each of the player's taps and keys does.

import { amend, go, only } from "../lib/address.js";
import { isEnter, isInField, isTyping } from "../lib/dom.js";
import { prefer, preference } from "../lib/preferences.js";
import { ask } from "../lib/server.js";
import { announce } from "../lib/status.js";
import { markName } from "./boards.js";
import { Draft, hasSquares } from "./draft.js";
import { Position } from "./position.js";
import { isWin } from "./rows.js";
import { Screen } from "./screen.js";
import { RULES } from "./toolbar.js";

export const GAME = [...RULES, "strategy", "turn", "refused"];

export class WordsView {
  #position;
  /** Null while a position is on its way, when nothing can be entered. */
  #draft = null;
  #screen = new Screen({
    typed: () => this.#draft?.typed(),
    enter: () => this.#enter(),
    take: (word) => this.#take(word),
    tap: (at, board, position) => this.#tap(at, board, position),
    toggleWin: (board) => this.#toggleWin(board),
    correct: (at, board, marks) => this.#correct(at, board, marks),
    revert: () => this.#position.edit((rows) => rows.revert()),
    refuse: (word) => this.#position.move({ refused: [...this.#position.game.refused, word] }),
    allow: (word) => this.#allow(word),
    restart: () => go("/", only(this.#position.parameters, RULES)),
    retry: () => go("/", this.#position.parameters),
    toggleSpoilers: () => this.#toggleSpoilers(),
    nudge: () => this.#position.nudge(),
    rate: (word) => this.#position.rate(word),
  });
  #field = this.#screen.entry.field;
  element = this.#screen.element;

  async open(given, signal) {
    this.#draft = null;
    this.#field.value = "";
    this.#screen.wait();
    const choices = await ask("choices", {}, signal);
    const parameters = withGame(only(given, GAME), choices);
    amend(parameters);
    const position = new Position(parameters, choices, signal, (now) => this.#screen.drawTurn(now));
    await position.load();
    this.#position = position;
    this.#screen.draw(position);
    if (!position.game) return;
    if (position.game.turns.length) prefer("dictionary", position.game.rules.dictionary);
    this.#draft = new Draft(this.#field, position);
    if (this.#field.value) this.#draft.typed(); // A quick typist has begun the next word.
    this.#screen.showDraft();
    await position.advise();
  }

  onKey(event) {
    if (isInField(event)) return;
    if (isEnter(event)) {
      event.preventDefault();
      this.#enter();
    } else if (isTyping(event) || event.key === "Backspace") {
      this.#field.focus({ preventScroll: true }); // The key then lands in it.
    }
  }

  onPaste(event) {
    const text = event.clipboardData.getData("text");
    if (event.target === this.#field && !hasSquares(text)) return;
    event.preventDefault();
    this.#draft?.paste(text);
  }

  #take(word) {
    this.#draft?.write(word);
    this.#screen.showDraft();
  }

  #tap(at, board, position) {
    if (!this.#draft) return;
    const { rows } = this.#position;
    const row = rows.all[at];
    if (row === rows.draft) this.#draft.adopt();
    if (!row.tiles[position]) return this.#screen.entry.invite();
    this.#position.edit(() => rows.cycle(at, board, position));
    announce(markName(row.marks[board][position]));
  }

  #toggleWin(board) {
    if (!this.#draft?.adopt()) return this.#draft?.askForWord();
    const marks = this.#position.rows.draft.marks[board];
    this.#position.edit(() => marks.fill(isWin(marks) ? "B" : "G"));
  }

  #correct(at, board, marks) {
    this.#position.edit((rows) => rows.paint(at, board, marks));
    this.#enter();
  }

  #allow(word) {
    this.#position.move({ refused: this.#position.game.refused.filter((each) => each !== word) });
  }

  async #enter() {
    const [draft, position] = [this.#draft, this.#position];
    if (!draft) return;
    await draft.settled;
    const { rows } = position;
    if (rows.isEdited) return position.move({ turn: rows.written({ withDraft: false }) });
    if (position.isOver) return;
    if (draft.marks) return position.move(position.followedBy(`${draft.word}:${draft.marks}`));
    if (draft.word) return position.move({ turn: rows.written({ withDraft: true }) });
    if (draft.adopt()) position.update({ problem: null });
    else if (!position.isThinking) draft.askForWord();
  }

  #toggleSpoilers() {
    prefer("spoilerFree", !this.#position.spoilerFree);
    this.#screen.draw(this.#position);
  }
}

/** An address that names no game gets the one last chosen here, or else the default. */
function withGame(parameters, { games, chosen, dictionaries }) {
  if (parameters.has("game") || parameters.has("dictionary")) return parameters;
  const last = new URLSearchParams(preference("rules") ?? "");
  const exists =
    last.has("game") || dictionaries.some(({ name }) => name === last.get("dictionary"));
  if (exists && `${parameters}` === "") return last;
  return new URLSearchParams([["game", chosen?.game ?? games[0].name], ...parameters]);
}
