// A game of hangman: what the player does, and what is asked of the server in return.

import { amend, changed, go, only } from "../lib/address.js";
import { isEnter, isInField, isTyping } from "../lib/dom.js";
import { prefer, preference } from "../lib/preferences.js";
import { ask, attempt } from "../lib/server.js";
import { announce } from "../lib/status.js";
import { locale, t } from "../lib/texts.js";
import { Screen } from "./screen.js";

const SETTINGS = ["dictionary", "lives"];
export const HANGMAN = [...SETTINGS, "category", "strategy", "pattern", "missed", "move"];

export class HangmanView {
  #state = {};
  #signal;
  /** Settles when the last typed letter has been chosen. */
  #typing;
  #screen = new Screen({
    start: (parameters) => this.#start(parameters),
    choose: (letter) => this.#choose(letter),
    tap: (position) => this.#tap(position),
    enter: () => this.#enter(),
    undo: () => this.#goTo(this.#state.parameters.getAll("move").slice(0, -1)),
    restart: () => go("/hangman", only(this.#state.parameters, SETTINGS)),
  });
  element = this.#screen.element;

  async open(given, signal) {
    this.#signal = signal;
    this.#typing = null;
    const choices = await ask("choices", {}, signal);
    const parameters = withDictionary(only(given, HANGMAN), choices);
    amend(parameters);
    const [kinds, paper] = await Promise.all([
      attempt(ask("categories", only(parameters, ["dictionary"]), signal)),
      parameters.has("pattern") ? attempt(ask("gallows", parameters, signal)) : {},
    ]);
    this.#state = { parameters, choices, categories: kinds.value ?? [], chosen: new Set() };
    this.#update({ game: paper.value, problem: paper.problem ?? kinds.problem });
    if (paper.value) await this.#advise();
  }

  onKey(event) {
    const { game } = this.#state;
    if (!game || game.solved || game.lost || isInField(event)) return;
    if (isEnter(event)) {
      event.preventDefault();
      this.#enter();
    } else if (isTyping(event) && /^\p{L}$/u.test(event.key)) {
      this.#typing = this.#type(event.key);
    }
  }

  async #advise() {
    const { game, parameters } = this.#state;
    const { value: advice, problem } = await attempt(ask("hangman", parameters, this.#signal));
    const best = advice?.suggestions[0]?.letter;
    this.#update({ advice, problem, letter: this.#state.letter ?? best });
    if (game.solved || game.lost) announce(game.solved ? t("solved") : t("out_of_lives"));
    else if (best) announce(`${t("try_letter")}: ${best}`);
  }

  #update(changes) {
    this.#screen.draw(Object.assign(this.#state, changes));
  }

  async #start(parameters) {
    const { problem } = await attempt(ask("gallows", parameters, this.#signal));
    if (problem) return this.#screen.showProblem(problem);
    prefer("dictionary", parameters.get("dictionary"));
    go("/hangman", parameters);
    scrollTo(0, 0);
  }

  async #type(text) {
    const parameters = changed(this.#state.parameters, { text });
    const { value, problem } = await attempt(ask("letter", parameters, this.#signal));
    if (problem) this.#update({ problem });
    else this.#choose(value);
  }

  #choose(letter) {
    const { cells, missed } = this.#state.game;
    const isTried = missed.includes(letter) || cells.some((cell) => cell.text === letter);
    if (!isTried) this.#update({ letter, problem: null });
  }

  #tap(position) {
    const { chosen } = this.#state;
    if (!chosen.delete(position)) chosen.add(position);
    this.#update({});
  }

  async #enter() {
    await this.#typing;
    const { letter, chosen, parameters } = this.#state;
    if (!letter) return;
    const positions = [...chosen].sort((one, other) => one - other);
    this.#goTo([
      ...parameters.getAll("move"),
      positions.length ? `${letter}:${positions}` : letter,
    ]);
  }

  #goTo(moves) {
    go("/hangman", changed(this.#state.parameters, { move: moves }));
  }
}

/** An address that names no dictionary gets the one last played, else the reader's own. */
function withDictionary(parameters, choices) {
  if (parameters.has("dictionary")) return parameters;
  const names = choices.dictionaries.map(({ name }) => name);
  const wanted = [
    preference("dictionary"),
    choices.chosen?.dictionary,
    locale(),
    choices.games[0].dictionary,
    ...names,
  ];
  return changed(parameters, { dictionary: wanted.find((name) => names.includes(name)) });
}
