// Above the boards: which game, its rules, the spoiler-free mode, undo and a new game.

import { choices } from "../lib/choices.js";
import { h, redraw } from "../lib/dom.js";
import { pending } from "../lib/state.js";
import { t } from "../lib/texts.js";
import { iconButton } from "../parts/controls.js";
import { openRules } from "./rules.js";

export class Toolbar {
  #actions;
  #picker = h("div.picking");
  #buttons = h("div.tools");
  element = h("div.top", h("div.toolbar", this.#picker, this.#buttons));

  constructor(actions) {
    this.#actions = actions;
  }

  draw(position) {
    const { parameters, game, spoilerFree } = position;
    const actions = this.#actions;
    // Drawing the menu again would close it under the player's finger.
    const [picker, drawn] = [gamePicker(parameters, actions.pick), this.#picker.firstChild];
    if (!drawn?.isEqualNode(picker) || drawn.value !== picker.value) redraw(this.#picker, picker);
    const { text, shared, mended } = pending();
    const isBegun =
      parameters.has("turn") || parameters.has("refused") || text || mended || shared?.length;
    redraw(
      this.#buttons,
      iconButton("rules", t("rules"), {
        disabled: !game,
        onclick: () => openRules(position, actions),
      }),
      iconButton(spoilerFree ? "hidden" : "shown", t("spoiler_free"), {
        "aria-pressed": `${spoilerFree}`,
        onclick: actions.toggleSpoilers,
      }),
      iconButton("undo", t("undo"), { disabled: !isBegun, onclick: actions.undo }),
      iconButton("restart", t("new_game"), {
        disabled: !isBegun && !parameters.has("practice") && !parameters.has("green"),
        onclick: actions.restart,
      }),
    );
  }
}

function gamePicker(parameters, onPick) {
  const { games, dictionaries } = choices();
  const by = parameters.has("dictionary") ? "dictionary" : "game";
  const option = (kind, name, label) => {
    const selected = kind === by && name === parameters.get(kind);
    return h("option", { value: new URLSearchParams({ [kind]: name }), selected }, label);
  };
  return h(
    "select.picker",
    {
      key: "game",
      "aria-label": t("game"),
      onchange: (event) => onPick(new URLSearchParams(event.target.value)),
    },
    h(
      "optgroup",
      { label: t("games") },
      games.map(({ name, title }) => option("game", name, title)),
    ),
    h(
      "optgroup",
      { label: t("dictionaries") },
      dictionaries.map(({ name }) => option("dictionary", name, name)),
    ),
  );
}
