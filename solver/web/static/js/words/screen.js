// Lays a position of a word game out.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { button, submitButton } from "../parts/controls.js";
import { notes, retryNotice } from "../parts/notices.js";
import { likelyCard, refusedCard, suggestionCard } from "./advice.js";
import { boards, legend } from "./boards.js";
import { deadEnd } from "./dead-end.js";
import { Entry } from "./entry.js";
import { ideaCard, nudgeCard } from "./help.js";
import { outcome, reviewCard } from "./review.js";
import { toolbar } from "./toolbar.js";

export class Screen {
  #actions;
  #toolbar = h("div.top");
  #boards = h("div.table");
  #advice = h("div.advice");

  constructor(actions) {
    this.#actions = actions;
    this.entry = new Entry(actions);
    const parts = [this.#toolbar, this.#boards, this.entry.element, this.#advice];
    this.element = h("div.play", h("h1.unseen", t("words")), parts);
  }

  /** The last position stays, faded, until the next comes: a gap would make the page jump. */
  wait() {
    this.#boards.setAttribute("aria-busy", "true");
    this.#advice.setAttribute("aria-busy", "true");
  }

  draw(position) {
    this.#boards.removeAttribute("aria-busy");
    redraw(this.#toolbar, toolbar(position, this.#actions));
    this.drawTurn(position);
  }

  /** All that can change while a turn is being entered. */
  drawTurn(position) {
    const actions = this.#actions;
    this.entry.element.hidden = !position.game;
    if (!position.game) {
      redraw(this.#boards, retryNotice(position.problem, actions.retry));
      redraw(this.#advice);
      return;
    }
    const how = !position.isOver && h("div.how", h("p", t("tap_tiles")), legend());
    redraw(this.#boards, boards(position, actions), how);
    this.entry.draw(position, buttons(position, actions));
    if (position.isThinking) return;
    this.#advice.removeAttribute("aria-busy");
    redraw(this.#advice, cards(position, actions), refusedCard(position, actions));
  }

  showDraft() {
    this.element.querySelector(".draft")?.scrollIntoView({ block: "nearest" });
  }
}

function cards(position, actions) {
  const { game, advice, review, failure, spoilerFree } = position;
  if (position.isOver) {
    return [
      review ? reviewCard(review, game) : h("section.card", h("h2.outcome", outcome(game))),
      failure && deadEnd(position, actions),
      advice && !game.solved && !spoilerFree && likelyCard(position),
      notes(review?.notes ?? []),
    ];
  }
  if (failure) return deadEnd(position, actions);
  const idea = ideaCard(position, actions);
  return spoilerFree
    ? [notes(advice.spoiler_free_notes), idea, nudgeCard(position, actions)]
    : [
        notes(advice.notes),
        idea,
        suggestionCard(position, actions),
        likelyCard(position, actions.take),
      ];
}

function buttons({ rows, offered, isOver }, actions) {
  if (rows.isEdited) {
    return [button("secondary", t("cancel"), actions.revert), submitButton(t("save_colours"))];
  }
  if (isOver) return button("primary", t("new_game"), actions.restart);
  const offers = offered.length > 0 && !rows.draft.tiles.length;
  return submitButton(offers ? t("use_suggestion") : t("next_guess"));
}
