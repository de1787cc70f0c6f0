// Lays a position of a word game out.

import { h, redraw } from "../lib/dom.js";
import { pending } from "../lib/state.js";
import { t } from "../lib/texts.js";
import { button, submitButton, tool } from "../parts/controls.js";
import { notes, problemNotice, retryNotice } from "../parts/notices.js";
import { likelyCard, refusedCard, suggestionCard } from "./advice.js";
import { boards, legend } from "./boards.js";
import { answerLine, endingCard } from "./ending.js";
import { Entry } from "./entry.js";
import { ideaCard, nudgeCard } from "./help.js";
import { deadEnd, doubtCards, faultCard, openWords, readAsButton, typoNotices } from "./mending.js";
import { reviewCard } from "./review.js";
import { removalButton } from "./rules.js";
import { Toolbar } from "./toolbar.js";

export class Screen {
  #actions;
  #toolbar;
  #boards = h("div.table");
  #advice = h("div.advice");
  #picker = h("input", {
    type: "file",
    accept: "image/*",
    hidden: true,
    onchange: ({ target }) => {
      if (target.files[0]) this.#actions.readPicture(target.files[0]);
      target.value = ""; // So that the same file can be picked again.
    },
  });

  constructor(actions) {
    this.#actions = actions;
    this.#toolbar = new Toolbar(actions);
    this.entry = new Entry(actions);
    const parts = [this.#toolbar.element, this.#boards, this.entry.element, this.#advice];
    this.element = h("div.play", h("h1.unseen", t("words")), parts, this.#picker);
  }

  /** The last advice stays, faded, until the next comes: a gap would make the page jump. */
  wait() {
    this.#boards.setAttribute("aria-busy", "true");
    this.#advice.setAttribute("aria-busy", "true");
  }

  forgetAdvice() {
    redraw(this.#advice);
  }

  draw(position) {
    const { game, problem } = position;
    const actions = this.#actions;
    this.#toolbar.draw(position);
    if (!game && !problem) return;
    this.#boards.removeAttribute("aria-busy");
    this.entry.element.hidden = !game;
    if (!game) {
      const removal = removalButton(position.parameters, actions);
      redraw(this.#boards, retryNotice(problem, actions.retry), removal);
      return this.forgetAdvice();
    }
    const { rows } = position;
    redraw(this.#boards, boards(position, rows, actions), this.#underBoards(position, rows));
    this.entry.draw(game, rows, dockNotice(position, rows, actions), buttons(position, rows, actions));
    // The advice is about the turns as they were saved. Taking it away would move the tiles.
    this.#advice.inert = rows.isEdited;
    if (position.isThinking) return;
    this.#advice.removeAttribute("aria-busy");
    redraw(this.#advice, cards(position, actions), refusedCard(position, actions));
  }

  showDraft() {
    this.element.querySelector(".draft")?.scrollIntoView({ block: "nearest" });
  }

  /** On a phone, what ends a game or holds it up would be below the boards, out of sight. */
  showOutcome({ signal }) {
    if (signal.aborted) return;
    this.#advice.querySelector(".dead-end, .ending")?.scrollIntoView({ block: "nearest" });
  }

  #underBoards({ game, isPractice }, rows) {
    const { respell, togglePractice, giveUp } = this.#actions;
    const isBegun = rows.played.length > 0;
    if (isPractice) {
      const { hasGivenUp } = pending();
      return h(
        "div.how",
        hasGivenUp
          ? answerLine(game.secrets, game.language)
          : !isBegun && h("p", t("practice_help")),
        h(
          "div.chips",
          !rows.isOver && !hasGivenUp && tool("shown", t("show_answer"), giveUp),
          tool("close", t("stop_practice"), togglePractice),
        ),
      );
    }
    return h(
      "div.how",
      !isBegun && h("p", t("tap_tiles")),
      !rows.isOver && legend(),
      h(
        "div.chips",
        tool("picture", t("screenshot"), () => this.#picker.click()),
        isBegun
          ? tool("pencil", t("mend_word"), () => openWords(rows, game.language, respell))
          : tool("target", t("practice"), togglePractice),
      ),
    );
  }
}

function cards(position, actions) {
  const rows = position.savedRows;
  const { advice, reviews, fault, failure, spoilerFree, isPractice } = position;
  if (fault) return !rows.missing && faultCard(position, actions);
  const remarks = [
    notes((!pending().mended && pending().notes) || []),
    !spoilerFree && !isPractice && typoNotices(position, actions),
  ];
  if (rows.isOver) {
    const review = spoilerFree ? reviews?.spoiler_free : reviews?.full;
    const isUnknown =
      rows.openBoards.length > 0 && !isPractice && !position.parameters.has("secret");
    return [
      notes(review?.notes ?? []),
      endingCard(position, actions),
      remarks,
      failure && deadEnd(position, actions),
      advice && isUnknown && !spoilerFree && likelyCard(position),
      review && reviewCard(review, position.game),
    ];
  }
  if (failure) return [deadEnd(position, actions), remarks];
  const idea = ideaCard(position, rows, actions);
  remarks.push(doubtCards(position, actions));
  return spoilerFree
    ? [remarks, notes(advice.spoiler_free_notes), idea, nudgeCard(position, actions)]
    : [
        remarks,
        notes(advice.notes),
        idea,
        suggestionCard(position, actions),
        likelyCard(position, actions.take),
      ];
}

/** What the player must see before pressing the main button. */
function dockNotice({ problem }, { missing, shared, played, isEdited }, actions) {
  const { objection, notes: doubts } = pending();
  if (problem) return h("div.offer", problemNotice(problem), readAsButton(problem, actions));
  if (objection) return problemNotice({ message: objection });
  const asking = (text) => h("p.notice", { role: "status" }, text);
  if (missing)
    return asking(t("colours_wanted", { board: missing.board + 1, turn: missing.at + 1 }));
  if (isEdited) return doubts && asking(doubts.join(" "));
  return (
    shared.length > 0 && asking(t("word_wanted", { turn: played.length + 1, count: shared.length }))
  );
}

function buttons({ offered }, rows, actions) {
  const cancel = rows.isEdited && button("secondary", t("cancel"), actions.revert);
  if (rows.missing) return [cancel, submitButton(t("row_is_grey"))];
  if (rows.isEdited) return [cancel, submitButton(t("save_colours"))];
  if (rows.isOver) return button("primary", t("new_game"), actions.restart);
  return submitButton(
    offered.length > 0 && !rows.draft.word ? t("use_suggestion") : t("next_guess"),
  );
}
