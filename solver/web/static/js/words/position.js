// One address of a word game, with all that the server has said about it so far.

import { changed, go } from "../lib/address.js";
import { preference } from "../lib/preferences.js";
import { ask, attempt } from "../lib/server.js";
import { announce } from "../lib/status.js";
import { t } from "../lib/texts.js";
import { outcome } from "./review.js";
import { Rows } from "./rows.js";

export class Position {
  /** What is wrong with the address, or with the turn that is being entered. */
  problem;
  /** Why there is no advice, as when no word fits. */
  failure;
  advice;
  review;
  verdict;
  nudges = [];
  isThinking = true;
  #signal;
  #onChange;

  /** `signal` aborts when the player leaves this position. */
  constructor(parameters, choices, signal, onChange) {
    Object.assign(this, { parameters, choices });
    this.#signal = signal;
    this.#onChange = onChange;
  }

  get spoilerFree() {
    return Boolean(preference("spoilerFree"));
  }

  get isOver() {
    return this.game.solved || this.game.lost;
  }

  /** The suggestion's tiles, where it may be shown. */
  get offered() {
    return (!this.spoilerFree && this.advice?.offered) || [];
  }

  async load() {
    const { value: game, problem } = await this.#attempt("boards");
    Object.assign(this, { game, problem, rows: game && new Rows(game) });
  }

  async advise() {
    const [advice, review] = await Promise.all([
      this.#attempt("advice"),
      this.isOver ? this.#attempt("review") : {},
    ]);
    const failure = advice.problem ?? review.problem;
    this.update({ advice: advice.value, review: review.value, failure, isThinking: false });
    announce(failure ? "" : this.#summary());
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

  /** Goes on to the changed game, unless the server finds fault with it. */
  async move(changes) {
    if (await this.ask("boards", changes)) go("/", changed(this.parameters, changes));
  }

  followedBy(turn) {
    return { turn: [...this.parameters.getAll("turn"), turn] };
  }

  /** If the server objects, that is shown, and the result is undefined. */
  async ask(name, changes) {
    const { value, problem } = await this.#attempt(name, changes);
    if (problem) this.update({ problem });
    return value;
  }

  edit(change) {
    change(this.rows);
    this.update({ problem: null });
  }

  update(changes) {
    this.#onChange(Object.assign(this, changes));
  }

  #attempt(name, changes = {}) {
    return attempt(ask(name, changed(this.parameters, changes), this.#signal));
  }

  #summary() {
    if (this.isOver) return outcome(this.game);
    const open = this.advice.boards.filter((board) => !board.solved);
    const counts = open.map((board) => t("words_left", { count: board.candidates }));
    const best = `${t("best_guess")}: ${this.advice.suggestions[0]?.display}`;
    return (this.spoilerFree ? counts : [...counts, best]).join(". ");
  }
}
