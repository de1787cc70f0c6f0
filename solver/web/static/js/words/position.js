// One address of a word game, with all that the server has said about it so far.

import { changed, only } from "../lib/parameters.js";
import { ask, attempt, post } from "../lib/server.js";
import { amend, pending } from "../lib/state.js";
import { announce } from "../lib/status.js";
import { preferences } from "../lib/storage.js";
import { t, today } from "../lib/texts.js";
import { tileOf } from "../parts/keyboard.js";
import { outcome } from "./ending.js";
import { RULES } from "./games.js";
import { Rows } from "./rows.js";

export class Position {
  /** The rules and the language. */
  game;
  /** What is wrong with the address as a whole, or with what was just asked. */
  problem;
  /** Why one of the turns cannot be played, with its index as `at`. */
  fault;
  /** Why there is no advice, as when no word fits. */
  failure;
  advice;
  typos = [];
  reviews;
  /** What the record holds of the game, once it is over. */
  standing;
  /** Why the record did not take the game. */
  notSaved;
  verdict;
  nudges = [];
  isThinking = true;
  /** The tiles of each text that the server has split. */
  #tiles = new Map();
  #onChange;

  /** `signal` aborts when the player leaves this position. */
  constructor(parameters, earlier, signal, onChange) {
    Object.assign(this, { parameters, signal });
    this.#onChange = onChange;
    // With these, the boards are drawn and played on before the server answers.
    const facts = (each) => `${only(each, [...RULES, "practice"])}`;
    if (earlier && facts(earlier.parameters) === facts(parameters)) {
      this.game = earlier.game;
      this.#tiles = earlier.#tiles;
    }
  }

  get rows() {
    return this.#rowsWith(pending());
  }

  /** As if no earlier turn were being mended. */
  get savedRows() {
    return this.#rowsWith({ ...pending(), mended: null });
  }

  get spoilerFree() {
    return preferences.get(this.#spoilersKey) ?? this.isPractice;
  }

  set spoilerFree(value) {
    preferences.set(this.#spoilersKey, value);
  }

  get #spoilersKey() {
    return this.isPractice ? "spoilerFree in practice" : "spoilerFree";
  }

  get isPractice() {
    return this.parameters.has("practice");
  }

  /** The suggestion's tiles, where it may be shown. */
  get offered() {
    return (!this.spoilerFree && !pending().shared?.length && this.advice?.offered) || [];
  }

  async load() {
    const { value: read, problem } = await this.#attempt("boards");
    if (problem) return Object.assign(this, { game: null, problem });
    const later = this.parameters.getAll("turn").slice(read.turns.length);
    this.parameters = changed(this.parameters, { turn: [...read.turns, ...later] });
    amend(this.parameters);
    Object.entries(read.tiles).forEach(([word, tiles]) => this.#tiles.set(word, tiles));
    this.game = read;
    this.fault = read.fault && { ...read.fault, at: read.turns.length };
  }

  async advise() {
    if (this.fault) return this.update({ isThinking: false });
    const { isOver } = this.savedRows;
    const [advice, reviews, standing] = await Promise.all([
      this.#attempt("advice"),
      isOver ? this.#attempt("reviews") : {},
      isOver && !this.isPractice ? this.#attempt("standing", { day: today() }) : {},
    ]);
    const failure = advice.problem ?? reviews.problem;
    const typos = advice.value?.typos ?? (await this.#attempt("typos")).value ?? [];
    this.update({
      advice: advice.value,
      reviews: reviews.value,
      standing: standing.value,
      failure,
      typos,
      isThinking: false,
    });
    this.announce();
  }

  /** Has the server split what is being typed into tiles, unless each key is plainly one. */
  spell(text) {
    const letters = this.game?.language.letters ?? [];
    const isPlain = letters.length > 0 && letters.every((letter) => [...letter].length === 1);
    if (!isPlain || !this.#keyByKey(text).every((tile) => letters.includes(tile))) {
      this.split("tiles", text);
    }
  }

  /** Under the name "word", the server also objects to what is not a whole word. */
  async split(name, text) {
    const tiles = await this.ask(name, { text, turn: null });
    if (tiles) this.#tiles.set(text, tiles);
    this.update();
    return tiles;
  }

  /** It goes on if the player leaves, and does no harm if it is sent twice. */
  async save(how) {
    const fields = changed(this.parameters, { day: today(), ...how });
    const { value: standing = this.standing, problem } = await attempt(post("save", fields));
    this.update({ standing, notSaved: problem });
    if (!problem) announce(t("saved", standing.stats));
  }

  async nudge() {
    // The first step only counts the words, which the page shows anyway.
    const nudge = await this.ask("nudge", { step: (this.nudges.at(-1)?.step ?? 1) + 1 });
    if (!nudge || nudge.step === this.nudges.at(-1)?.step) return;
    this.update({ nudges: [...this.nudges, nudge] });
    announce(nudge.message);
  }

  async rate(word) {
    const verdict = await this.ask("try", { word });
    if (!verdict) return;
    this.update({ verdict });
    announce(verdict.messages.join(" "));
  }

  /** If the server objects, that is shown, and the result is undefined. */
  async ask(name, changes) {
    const { value, problem } = await this.#attempt(name, changes);
    if (problem) this.update({ problem });
    return value;
  }

  update(changes) {
    this.signal.throwIfAborted();
    this.#onChange(Object.assign(this, changes));
  }

  announce() {
    if (!this.advice || this.failure) return announce("");
    if (this.savedRows.isOver) return announce(outcome(this.savedRows));
    const open = this.advice.boards.filter((board) => !board.solved);
    const counts = open.map((board) => t("words_left", { count: board.candidates }));
    const best = `${t("best_guess")}: ${this.advice.suggestions[0]?.display}`;
    announce((this.spoilerFree ? counts : [...counts, best]).join(". "));
  }

  #rowsWith(entered) {
    const tilesOf = (text) => this.#tiles.get(text) ?? this.#keyByKey(text);
    return new Rows(this.game.rules, this.parameters.getAll("turn"), entered, tilesOf);
  }

  #keyByKey(text) {
    return [...text].map((key) => tileOf(key, this.game.language));
  }

  #attempt(name, changes = {}) {
    return attempt(ask(name, changed(this.parameters, changes), this.signal));
  }
}
