// Lays a game of hangman out, from its paper and the server's advice.

import { h, redraw } from "../lib/dom.js";
import { percent, t } from "../lib/texts.js";
import { capitalWord, likelyBars, word } from "../parts/bars.js";
import { button, iconButton } from "../parts/controls.js";
import { capital, keyboard } from "../parts/keyboard.js";
import { meaningLinks } from "../parts/meanings.js";
import { notes, problemNotice } from "../parts/notices.js";
import { blanks, gallows } from "./gallows.js";
import { nudge, reviewCard } from "./practice.js";
import { setupCard } from "./setup.js";

// A long phrase's words combine in so many ways that the number says nothing.
const MOST_COUNTED = 1e9;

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
      state.paper
        ? h("div.play.hangman", title, this.#game(state))
        : h("div.narrow", title, setupCard(state, this.#actions), this.#problem),
    );
  }

  /** On its own, so that a form keeps its focus. */
  showProblem(problem) {
    redraw(this.#problem, problemNotice(problem));
    if (problem) this.#problem.scrollIntoView({ block: "nearest" });
  }

  #game(state) {
    const { paper, advice, review } = state;
    const actions = this.#actions;
    const face = paper.letter && capital(paper.letter, paper.language);
    return [
      h("div.top", toolbar(state, actions)),
      h(
        "div.table",
        // The advice stands above the blanks, where no length of phrase can push it out of sight.
        h(
          "div.beside",
          gallows(paper, actions.mend),
          paper.isOver
            ? outcome(state)
            : paper.places
              ? nudge(state, actions.nudge)
              : letterAdvice(state, face),
        ),
        blanks(paper, actions),
        !paper.isOver &&
          !paper.places &&
          h("div.how", h("p", face ? t("tap_blanks", { letter: face }) : "\u00a0")),
      ),
      h(
        "div.advice",
        { "aria-busy": !advice && !state.problem && "true" },
        review && reviewCard(state),
        advice &&
          !paper.places && [
            !paper.isOver && notes(advice.notes),
            advice.likely.length > 0 && !paper.isSolved && likelyCard(state),
            !paper.isOver && button("plain", t("wrong_call"), actions.wrongCall),
          ],
      ),
      h("div.dock", this.#problem, paper.isOver ? this.#again() : this.#turn(state, face)),
    ];
  }

  #again() {
    return h("div.buttons", button("primary", t("new_game"), this.#actions.restart));
  }

  #turn({ paper, advice }, face) {
    const { language, letter, positions, mending } = paper;
    const { enter, revert, choose } = this.#actions;
    const suggested = advice?.suggestions.map((each) => each.letter) ?? [];
    const told = positions.length
      ? t("letter_hit", { letter: face, count: positions.length })
      : t("letter_missed", { letter: face });
    const label = paper.places ? t("try_this", { letter: face }) : told;
    const attributesOf = (key) =>
      paper.markOf(key)
        ? { "data-mark": paper.markOf(key), "aria-disabled": "true" }
        : { "aria-pressed": `${key === letter}` };
    return [
      h(
        "div.buttons",
        mending && button("secondary", t("cancel"), revert),
        button("primary", face ? label : t("choose_letter"), face && enter, { key: "enter" }),
      ),
      keyboard(language.letters.length ? language.letters : suggested, language, {
        onLetter: choose,
        attributesOf,
      }),
    ];
  }
}

function toolbar({ parameters, categories, start, paper }, actions) {
  const isBegun = parameters.has("move") || paper.positions.length > 0;
  const category = categories.find(({ name }) => name === start.category);
  return h(
    "div.toolbar",
    h(
      "p.title",
      t("hangman"),
      h("span.tag", parameters.get("dictionary")),
      category && h("span.tag", category.label),
      paper.places && h("span.tag", t("practice")),
    ),
    iconButton("rules", t("rules"), { onclick: actions.adjust }),
    iconButton("undo", t("undo"), { disabled: !isBegun, onclick: actions.undo }),
    iconButton("restart", t("new_game"), { onclick: actions.restart }),
  );
}

function letterAdvice({ paper, advice }, face) {
  if (!face) return h("div.suggestion");
  const suggestions = (!paper.mending && advice?.suggestions) || [];
  const isBest = paper.letter === suggestions[0]?.letter;
  const chance = suggestions.find((each) => each.letter === paper.letter)?.probability;
  const winning = isBest ? advice.win_probability : null;
  const odds = winning !== null && { chance: percent(winning) };
  const title = paper.mending ? t("mending_letter") : isBest ? t("try_letter") : t("your_letter");
  return h(
    "section.suggestion",
    h("span.best.as-is", word(face, paper.language)),
    h(
      "div.facts",
      h("h2.label", title),
      chance !== undefined && h("span", t("chance_of_hit", { chance: percent(chance) })),
      odds &&
        h(
          "span",
          advice.unknown_probability === null ? t("if_listed", odds) : t("chance_of_winning", odds),
        ),
    ),
  );
}

function likelyCard({ paper, advice }) {
  const count = advice.candidates;
  const left = advice.parts.length > 1 ? t("phrases_left", { count }) : t("words_left", { count });
  return h(
    "section.card.likely",
    h(
      "div.heading",
      h("h2.label", t("likely_words")),
      count < MOST_COUNTED && h("span.quiet", left),
    ),
    likelyBars(advice.likely, paper.language),
  );
}

function outcome({ paper, advice }) {
  const answer = paper.answer || (paper.isSolved && (advice?.spellings.join(" / ") || advice?.word));
  return h(
    "section",
    h("h2.outcome", paper.isSolved ? t("solved") : t("out_of_lives")),
    answer && h("p.secret", capitalWord(answer, paper.language)),
    answer && meaningLinks(answer.split(" / "), paper.language),
  );
}
