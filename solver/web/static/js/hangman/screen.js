// Lays a game of hangman out, from the state that view.js keeps.

import { h, redraw } from "../lib/dom.js";
import { percent, t } from "../lib/texts.js";
import { likelyBars, word } from "../parts/bars.js";
import { button, iconButton } from "../parts/controls.js";
import { capital, keyboard } from "../parts/keyboard.js";
import { notes, problemNotice } from "../parts/notices.js";
import { blanks, gallows } from "./gallows.js";
import { setupCard } from "./setup.js";

export class Screen {
  #actions;
  #problem = h("div");
  element = h("div");

  constructor(actions) {
    this.#actions = actions;
  }

  draw(state) {
    const title = h("h1.unseen", t("hangman"));
    this.showProblem(state.problem);
    redraw(
      this.element,
      state.game
        ? h("div.play", title, this.#game(state))
        : h("div.narrow", title, setupCard(state, this.#actions.start), this.#problem),
    );
  }

  /** On its own, so that a form keeps what was typed in it. */
  showProblem(problem) {
    redraw(this.#problem, problemNotice(problem));
  }

  #game(state) {
    const { game, advice, letter } = state;
    const isOver = game.solved || game.lost;
    const face = letter && capital(letter, game.language);
    return [
      h("div.top", toolbar(state, this.#actions)),
      h(
        "div.table",
        gallows(game),
        blanks(state, this.#actions.tap),
        !isOver && h("div.how", h("p", face ? t("tap_blanks", { letter: face }) : "\u00a0")),
      ),
      h(
        "div.advice",
        isOver ? outcomeCard(state) : advice && [notes(advice.notes), letterCard(state)],
        !game.solved && advice?.likely.length > 0 && likelyCard(state),
      ),
      h("div.dock", this.#problem, isOver ? this.#again() : this.#turn(state, face)),
    ];
  }

  #again() {
    return h("div.buttons", button("primary", t("new_game"), this.#actions.restart));
  }

  #turn({ game, advice, letter, chosen }, face) {
    const suggested = advice?.suggestions.map((each) => each.letter) ?? [];
    const letters = game.language.letters.length ? game.language.letters : suggested;
    const label = chosen.size
      ? t("letter_hit", { letter: face, count: chosen.size })
      : t("letter_missed", { letter: face });
    const shown = new Set(game.cells.map((cell) => cell.text));
    const attributesOf = (key) => {
      const mark = shown.has(key) ? "G" : game.missed.includes(key) && "B";
      return mark
        ? { "data-mark": mark, "aria-disabled": "true" }
        : { "aria-pressed": `${key === letter}` };
    };
    return [
      h(
        "div.buttons",
        button("primary", face ? label : t("working"), this.#actions.enter, { key: "enter" }),
      ),
      keyboard(letters, game.language, { onLetter: this.#actions.choose, attributesOf }),
    ];
  }
}

function toolbar({ parameters, categories }, actions) {
  const category = categories.find(({ name }) => name === parameters.get("category"));
  return h(
    "div.toolbar",
    h(
      "p.title",
      t("hangman"),
      h("span.tag", parameters.get("dictionary")),
      category && h("span.tag", category.label),
    ),
    iconButton("undo", t("undo"), { disabled: !parameters.has("move"), onclick: actions.undo }),
    iconButton("restart", t("new_game"), { onclick: actions.restart }),
  );
}

function letterCard({ game, advice, letter }) {
  if (!letter) return null;
  const isBest = letter === advice.suggestions[0]?.letter;
  const chance = advice.suggestions.find((each) => each.letter === letter)?.probability;
  const winning = isBest ? advice.win_probability : null;
  return h(
    "section.card.suggestion",
    h("h2.label", isBest ? t("try_letter") : t("your_letter")),
    h(
      "div.headline",
      h("span.best", word(capital(letter, game.language), game.language)),
      h(
        "p.facts",
        chance !== undefined && h("span", t("chance_of_hit", { chance: percent(chance) })),
        winning !== null && h("span", t("chance_of_winning", { chance: percent(winning) })),
      ),
    ),
  );
}

function likelyCard({ game, advice }) {
  const count = advice.candidates;
  const left = advice.parts.length > 1 ? t("phrases_left", { count }) : t("words_left", { count });
  return h(
    "section.card.likely",
    h("div.heading", h("h2.label", t("likely_words")), h("span.quiet", left)),
    likelyBars(advice.likely, game.language),
  );
}

function outcomeCard({ game, advice }) {
  return h(
    "section.card",
    h("h2.outcome", game.solved ? t("solved") : t("out_of_lives")),
    game.solved && advice?.word && h("p.best", word(advice.word, game.language)),
  );
}
