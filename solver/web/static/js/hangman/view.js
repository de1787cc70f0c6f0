// A game of hangman: what each of the player's taps and keys does to the state.

import { usualDictionary } from "../lib/choices.js";
import { isEnter, isInField, isTyping } from "../lib/dom.js";
import { added, changed, only, withoutLast } from "../lib/parameters.js";
import { keepPlace, placeOf } from "../lib/places.js";
import { ask, attempt } from "../lib/server.js";
import { amend, go, keep, move, pending } from "../lib/state.js";
import { announce } from "../lib/status.js";
import { preferences } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { field } from "../parts/controls.js";
import { openForm } from "../parts/dialog.js";
import { tileOf } from "../parts/keyboard.js";
import { Paper, WRONG_CALL } from "./paper.js";
import { Screen } from "./screen.js";
import { categoryMenu, livesField } from "./setup.js";

const SETTINGS = ["dictionary", "lives"];
const START = [...SETTINGS, "category", "strategy", "pattern", "missed", "practice"];
export const HANGMAN = [...START, "move"];

export class HangmanView {
  #parameters;
  #signal;
  /** What the server has said. `categories` and `start` last for a game, and the rest a move. */
  #told = {};
  #screen = new Screen({
    chooseDictionary: (dictionary) => this.#chooseDictionary(dictionary),
    start: (parameters) => this.#start(parameters),
    startWithLength: (parameters, count) => this.#startWithLength(parameters, count),
    adjust: () => this.#adjust(),
    practise: (parameters) => this.#practise(parameters),
    nudge: () => this.#nudge(),
    choose: (letter) => this.#choose(letter),
    tap: (position) => this.#tap(position),
    enter: () => this.#enter(),
    wrongCall: () => this.#wrongCall(),
    mend: (at) => this.#edit({ mending: this.#paper.moves[at] }),
    revert: () => this.#edit({ mending: null }),
    undo: () => this.#undo(),
    restart: () => go("/hangman", only(this.#parameters, SETTINGS), {}),
  });
  element = this.#screen.element;

  async open(asked, signal) {
    const given = (`${asked}` === "" && placeOf("hangman")) || asked;
    const dictionary = given.get("dictionary") ?? usualDictionary();
    const parameters = changed(only(given, HANGMAN), { dictionary });
    amend(parameters);
    keepPlace("hangman", parameters.has("pattern") ? parameters : null);
    const isSameGame =
      this.#told.start && `${only(this.#parameters, START)}` === `${only(parameters, START)}`;
    const { categories, start } = this.#told;
    this.#parameters = parameters;
    this.#signal = signal;
    this.#told = isSameGame ? { categories, start } : {};
    if (!isSameGame) await this.#load();
    this.#draw();
    if (this.#told.start) await this.#advise();
  }

  onKey(event) {
    if (!this.#told.start || this.#paper.isOver || isInField(event)) return;
    if (isEnter(event)) {
      event.preventDefault();
      this.#enter();
    } else if (isTyping(event) && /^\p{L}$/u.test(event.key)) {
      this.#type(event.key);
    }
  }

  get #paper() {
    const { start, advice } = this.#told;
    const suggested = advice?.suggestions[0]?.letter;
    return start && new Paper(start, this.#parameters.getAll("move"), pending(), suggested);
  }

  async #load() {
    const [parameters, signal] = [this.#parameters, this.#signal];
    this.element.inert = true;
    const [kinds, paper] = await Promise.all([
      attempt(ask("categories", only(parameters, ["dictionary"]), signal)),
      parameters.has("pattern") ? attempt(ask("gallows", only(parameters, START), signal)) : {},
    ]);
    this.element.inert = false;
    const problem = paper.problem ?? kinds.problem;
    this.#told = { categories: kinds.value ?? [], start: paper.value, problem };
  }

  async #advise() {
    const { value: advice, problem } = await attempt(
      ask("hangman", this.#parameters, this.#signal),
    );
    this.#draw({ advice, problem });
    const { isOver, isSolved, places } = this.#paper;
    const best = advice?.suggestions[0]?.letter;
    if (isOver) announce(isSolved ? t("solved") : t("out_of_lives"));
    else if (best && !places) announce(`${t("try_letter")}: ${best}`);
    if (!isOver || !places) return;
    const { value: review } = await attempt(ask("hangman-review", this.#parameters, this.#signal));
    this.#draw({ review });
  }

  async #nudge() {
    const { value, problem } = await attempt(ask("hangman-nudge", this.#parameters, this.#signal));
    if (problem) this.#draw({ problem });
    else this.#edit({ nudged: value });
  }

  #draw(news) {
    Object.assign(this.#told, news);
    const { nudged } = pending();
    this.#screen.draw({
      ...this.#told,
      nudged,
      parameters: this.#parameters,
      paper: this.#paper,
    });
  }

  #edit(changes) {
    keep(changes);
    this.#draw(this.#told.advice && { problem: null });
  }

  /** Changes the move that is being entered or mended. */
  #editMove(changes) {
    const { mending } = pending();
    this.#edit(mending ? { mending: { ...mending, ...changes } } : changes);
  }

  #chooseDictionary(dictionary) {
    keep({ dictionary: null, category: "" });
    go("/hangman", changed(only(this.#parameters, SETTINGS), { dictionary }));
  }

  async #start(parameters) {
    const { value: paper, problem } = await attempt(ask("gallows", parameters, this.#signal));
    if (problem) return this.#screen.showProblem(problem);
    if (!paper.cells.some(({ text }) => text === "_")) return this.#object(t("no_blank"));
    preferences.set("dictionary", parameters.get("dictionary"));
    go("/hangman", parameters, {});
    scrollTo(0, 0);
  }

  #object(message) {
    this.#screen.showProblem({ message });
  }

  /** Letters that were typed are not dropped for a tap on a length. */
  async #startWithLength(parameters, count) {
    if (!/^\D*\p{L}\D*$/u.test(parameters.get("pattern") ?? "")) {
      return this.#start(changed(parameters, { pattern: `${count}` }));
    }
    const { value: paper, problem } = await attempt(ask("gallows", parameters, this.#signal));
    if (problem) return this.#screen.showProblem(problem);
    const typed = paper.cells.filter(({ position }) => position).length;
    if (typed === count) await this.#start(parameters);
    else this.#object(t("shape_differs", { typed, count }));
  }

  #adjust() {
    const { categories, start } = this.#told;
    const fields = [categoryMenu(categories, start.category), livesField(start.lives)];
    openForm(t("rules"), fields, t("apply"), async (values) => {
      // The shape may have told a category too, as in "6 animal".
      const pattern = start.cells.map(({ text }) => text.replace(" ", "/")).join("");
      const later = changed(this.#parameters, { ...Object.fromEntries(values), pattern });
      await ask("gallows", later, this.#signal);
      move(later, pending());
    });
  }

  async #practise(given) {
    const choice = only(given, ["dictionary", "category"]);
    const { value, problem } = await attempt(ask("hangman-secret", choice, this.#signal));
    if (problem) this.#screen.showProblem(problem);
    else await this.#start(changed(given, { ...value, missed: null }));
  }

  #type(key) {
    const { language } = this.#paper;
    const letter = tileOf(key, language);
    // An alphabet that is too large for a keyboard is not listed.
    if (!language.letters.length || language.letters.includes(letter)) this.#choose(letter);
    else this.#draw({ problem: { message: t("not_in_alphabet", { letter: key }) } });
  }

  #choose(letter) {
    if (!this.#paper.markOf(letter)) this.#editMove({ letter });
  }

  #tap(position) {
    const { letter, positions } = this.#paper;
    const others = positions.filter((each) => each !== position);
    this.#editMove({
      letter,
      positions: positions.includes(position) ? others : [...others, position],
    });
  }

  #enter() {
    const paper = this.#paper;
    if (!paper.letter) return;
    if (!paper.mending) return move(added(this.#parameters, "move", paper.written()));
    const moves = this.#parameters.getAll("move").with(paper.mending.at, paper.written());
    move(changed(this.#parameters, { move: moves }), { ...pending(), mending: null });
  }

  #wrongCall() {
    const value = this.#told.advice?.likely[0]?.display ?? "";
    const called = field(t("called_word"), { name: "called", value, required: true });
    openForm(t("wrong_call"), called, t("lose_a_life"), async (values) => {
      const later = added(this.#parameters, "move", WRONG_CALL + values.get("called").trim());
      await ask("gallows", later, this.#signal);
      move(later);
    });
  }

  /** Takes back the last thing that was entered. */
  #undo() {
    const { mending, positions } = this.#paper;
    if (mending) this.#edit({ mending: null });
    else if (positions.length) this.#edit({ positions: [] });
    else move(withoutLast(this.#parameters, "move"));
  }
}
