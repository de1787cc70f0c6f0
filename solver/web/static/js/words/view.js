// A word game: what each of the player's taps and keys does to the state.

import { isEnter, isInField, isTyping } from "../lib/dom.js";
import { added, changed, only, withoutLast } from "../lib/parameters.js";
import { ask, attempt } from "../lib/server.js";
import { amend, go, keep, move, pending } from "../lib/state.js";
import { announce } from "../lib/status.js";
import { preferences } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { markName } from "./boards.js";
import { GAME, notePlayed, resumed, RULES, withGame, withOwnRules } from "./games.js";
import { hasSquares, readPicture, readSquares } from "./pasting.js";
import { Position } from "./position.js";
import { isWin, split } from "./rows.js";
import { Screen } from "./screen.js";

const NO_DRAFT = { text: "", coloured: null };

export class WordsView {
  #position;
  /** Settles when what was pasted has been read. */
  #reading;
  /** Reads the last squares or picture once more; and that, while the rules change for it. */
  #readAgain;
  #onOpen;
  #screen = new Screen({
    type: (text) => this.#type(text),
    take: (word) => {
      this.#take(word);
      this.#screen.showDraft();
    },
    tap: (at, board, position) => this.#tap(at, board, position),
    toggleWin: (board) => this.#toggleWin(board),
    enter: () => this.#enter(),
    correct: (at, board, marks) => this.#correct(at, board, marks),
    respell: (words) => this.#respell(words),
    revert: () => this.#edit({ mended: null, notes: null }),
    readPicture: (file) => this.#readPicture(file),
    readAs: (changes) => this.#readAs(changes),
    refuse: (word) => this.#refuse(word),
    allow: (word) => this.#allow(word),
    undo: () => this.#undo(),
    adjust: (changes) => this.#move(changed(this.#position.parameters, changes), draft()),
    start: (rules) => this.#start(rules),
    pick: (game) => this.#pick(game),
    restart: () => this.#restart(this.#position.isPractice),
    togglePractice: () => this.#restart(!this.#position.isPractice),
    giveUp: () => this.#edit({ hasGivenUp: true }),
    save: (how) => this.#position.save(how),
    tellAnswers: (secret) => this.#tellAnswers(secret),
    retry: () => go("/", this.#position.parameters),
    toggleSpoilers: () => this.#toggleSpoilers(),
    nudge: () => this.#position.nudge(),
    rate: (word) => this.#position.rate(word),
  });
  element = this.#screen.element;

  async open(given, signal) {
    const parameters = withGame(only(given, GAME));
    amend(parameters);
    const draw = (position) => this.#screen.draw(position);
    const position = new Position(parameters, this.#position, signal, draw);
    this.#position = position;
    this.#reading = null;
    this.#screen.wait();
    draw(position);
    await position.load();
    const { sent, text, pasted } = pending();
    if (sent && !text && position.fault?.at === position.rows.turns.length - 1) {
      return this.#takeBack(sent, position.fault);
    }
    draw(position);
    if (!position.game) return;
    if (sent) this.#screen.showDraft();
    if (text) position.spell(split(text)[0]);
    if (pasted) this.#paste(pasted);
    this.#onOpen?.();
    this.#onOpen = null;
    await position.advise();
    if (position.failure?.code === "no_word_of_length") await this.#findLength();
    this.#screen.showOutcome(position);
  }

  onKey(event) {
    if (isInField(event)) return;
    if (isEnter(event)) {
      event.preventDefault();
      this.#enter();
    } else if (isTyping(event) || event.key === "Backspace") {
      this.#screen.entry.field.focus({ preventScroll: true }); // The key then lands in it.
    }
  }

  onPaste(event) {
    const [text, [file]] = [event.clipboardData.getData("text"), event.clipboardData.files];
    const isForField = event.target === this.#screen.entry.field && !hasSquares(text);
    if (!this.#position.game || this.#position.isPractice || (isForField && !file)) return;
    event.preventDefault();
    if (file && !hasSquares(text)) this.#readPicture(file);
    else this.#type(text.trim());
  }

  #edit(changes) {
    keep({ ...changes, objection: null });
    this.#position.update({ problem: null });
  }

  #move(parameters, carried) {
    const { game } = this.#position;
    if (game) preferences.set("dictionary", game.rules.dictionary);
    notePlayed(parameters);
    move(changed(parameters, { secret: null }), carried);
  }

  async #tellAnswers(secret) {
    const { parameters } = this.#position;
    if (!(await this.#position.ask("reviews", { secret }))) return;
    notePlayed(changed(parameters, { secret }));
    move(changed(parameters, { secret }));
  }

  async #restart(isPractice) {
    const { parameters, signal } = this.#position;
    // A link's rules last for its game. Practice goes on with those that it began with.
    const isSameGame = !parameters.has("turn") || (isPractice && parameters.has("practice"));
    const rules = isPractice && isSameGame ? only(parameters, RULES) : withOwnRules(parameters);
    const { value: practice, problem } = isPractice ? await attempt(ask("secret", rules, signal)) : {};
    if (problem) this.#position.update({ problem });
    else this.#start(changed(rules, { practice }));
  }

  #pick(game) {
    const place = resumed(game);
    notePlayed(place);
    go("/", place, place.has("turn") ? null : {});
  }

  #start(rules) {
    notePlayed(rules);
    go("/", rules, {});
  }

  #type(text) {
    if (hasSquares(text)) return this.#paste(text);
    this.#edit({ text });
    this.#position.spell(split(text)[0]);
  }

  #take(word) {
    if (word !== this.#position.rows.draft.tiles.join("")) keep(NO_DRAFT);
    this.#type(word);
  }

  #paste(pasted) {
    this.#readAgain = () => this.#paste(pasted);
    this.#edit({ pasted });
    this.#reading = readSquares(this.#position, pasted).then((read) => {
      keep({ pasted: null });
      if (read) this.#edit(read);
      if (read?.text) this.#position.spell(read.text);
    });
  }

  /** A reading with a doubt, or one that would undo turns, is shown before it counts. */
  async #readPicture(file) {
    this.#readAgain = () => this.#readPicture(file);
    const read = await readPicture(this.#position, file);
    if (!read) return;
    const { parameters } = this.#position;
    const goesOn = parameters.getAll("turn").every((turn, at) => turn === read.turns[at]);
    const notes = [t("picture_read", { count: read.turns.length }), ...read.notes];
    if (goesOn && !read.notes.length)
      this.#move(changed(parameters, { turn: read.turns }), { notes });
    else this.#edit({ mended: read.turns, notes });
  }

  #readAs(changes) {
    const { parameters } = this.#position;
    this.#onOpen = this.#readAgain;
    if (changes.colours) this.#move(changed(parameters, changes), draft());
    else this.#start(changed(only(parameters, changes.game ? [] : RULES), changes));
  }

  /** Puts the suggestion in an empty row. Returns whether the row now has a word. */
  #adopt() {
    const { rows, offered } = this.#position;
    if (!rows.draft.word && offered.length) this.#take(offered.join(""));
    return Boolean(rows.draft.word || offered.length);
  }

  #askForWord() {
    this.#position.update({ problem: { message: t("word_first") } });
  }

  #tap(at, board, position) {
    if (this.#position.isPractice) return this.#screen.entry.invite();
    if (at === this.#position.rows.played.length) this.#adopt();
    const { rows } = this.#position;
    if (!rows.all[at].tiles[position]) return this.#screen.entry.invite();
    const marks = rows.cycled(at, board, position);
    this.#edit(rows.painted(at, board, marks));
    announce(markName(marks[position]));
  }

  #toggleWin(board) {
    const { missing, grey } = this.#position.rows;
    const green = grey.replaceAll("B", "G");
    if (missing?.board === board) {
      return this.#edit(this.#position.rows.painted(missing.at, board, green));
    }
    if (!this.#adopt()) return this.#askForWord();
    const { rows } = this.#position;
    const marks = isWin(rows.draft.marks[board]) ? grey : green;
    this.#edit(rows.painted(rows.played.length, board, marks));
  }

  #correct(at, board, marks) {
    this.#edit(this.#position.rows.painted(at, board, marks));
    if (!this.#position.rows.missing) this.#enter();
  }

  /** `words` has each turn's word. Their colours stay. */
  #respell(words) {
    const { turns } = this.#position.rows;
    this.#edit({ mended: turns.map((turn, at) => `${words[at]}:${split(turn)[1]}`) });
    if (!this.#position.rows.missing) this.#enter();
  }

  #refuse(word) {
    const { parameters, rows } = this.#position;
    const isInRow = word === rows.draft.tiles.join("");
    this.#move(added(parameters, "refused", word), { ...draft(), ...(isInRow && NO_DRAFT) });
  }

  #allow(word) {
    const { parameters } = this.#position;
    const refused = parameters.getAll("refused").filter((each) => each !== word);
    this.#move(changed(parameters, { refused }), draft());
  }

  /** Takes back the last thing that was entered. */
  #undo() {
    const { parameters } = this.#position;
    const { mended, text, shared } = pending();
    const last = [...parameters.keys()].findLast((name) => name === "turn" || name === "refused");
    if (mended) this.#edit({ mended: null, notes: null });
    else if (last === "refused") this.#move(withoutLast(parameters, last), draft());
    else if (text || shared?.length) this.#edit({ ...NO_DRAFT, shared: text ? shared : null });
    else this.#move(withoutLast(parameters, "turn"));
  }

  async #enter() {
    const position = this.#position;
    if (pending().pasted) await this.#reading;
    if (!position.game || position.signal.aborted) return;
    const { rows, parameters } = position;
    const { word, typedMarks } = rows.draft;
    if (rows.missing)
      return this.#edit(rows.painted(rows.missing.at, rows.missing.board, rows.grey));
    if (rows.isEdited) return this.#move(changed(parameters, { turn: rows.written() }), draft());
    if (rows.isOver) return;
    if (!word) return this.#adopt() || position.isThinking || this.#askForWord();
    if (!rows.isComplete) {
      // Only the server knows what is wrong with it, or that two of its letters are one tile.
      const isWord = await position.split("word", word);
      return isWord && position.rows.draft.word === word && this.#enter();
    }
    const marked = typedMarks ? `${word}:${typedMarks}` : rows.writtenAt(rows.played.length);
    const turn = position.isPractice ? word : marked;
    this.#move(added(parameters, "turn", turn), { sent: draft(), shared: rows.shared.slice(1) });
  }

  /** Returns a turn that the server objects to, just after it was entered, to the row. */
  #takeBack(sent, { message }) {
    const parameters = withoutLast(this.#position.parameters, "turn");
    amend(parameters);
    this.#move(parameters, { ...sent, objection: message });
  }

  /** A dictionary that has no word of the usual length is played at one that it has. */
  async #findLength() {
    const { parameters, game, signal } = this.#position;
    if (["game", "length", "turn"].some((name) => parameters.has(name))) return;
    const { dictionary } = game.rules;
    const { value: length } = await attempt(ask("length", { dictionary }, signal));
    if (!length) return;
    amend(changed(parameters, { length }));
    await go("/", changed(parameters, { length }));
  }

  #toggleSpoilers() {
    this.#position.spoilerFree = !this.#position.spoilerFree;
    this.#screen.forgetAdvice();
    this.#position.update();
    this.#position.announce();
  }
}

/** The turn that is being entered, to carry it along. */
function draft() {
  const { text, coloured, marks, shared } = pending();
  return { text, coloured, marks, shared };
}
