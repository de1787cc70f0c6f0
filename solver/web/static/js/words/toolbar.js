// Above the boards: which game, its rules, the spoiler-free mode, undo and a new game.

import { changed, go, only } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { prefer } from "../lib/preferences.js";
import { t } from "../lib/texts.js";
import { checkbox, field, form, iconButton, submitButton } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";

export const RULES = ["game", "dictionary", "length", "boards", "guesses", "hard"];

export function toolbar({ parameters, choices, game, spoilerFree }, actions) {
  const hasMoves = parameters.has("turn") || parameters.has("refused");
  return h(
    "div.toolbar",
    gamePicker(parameters, choices),
    iconButton("rules", t("rules"), {
      disabled: !game,
      onclick: () => openRules(parameters, game.rules),
    }),
    iconButton(spoilerFree ? "hidden" : "shown", t("spoiler_free"), {
      "aria-pressed": `${spoilerFree}`,
      onclick: actions.toggleSpoilers,
    }),
    iconButton("undo", t("undo"), { disabled: !hasMoves, onclick: () => undo(parameters) }),
    iconButton("restart", t("new_game"), { disabled: !hasMoves, onclick: actions.restart }),
  );
}

/** Takes back the last turn; or, before the first, the last refusal. */
function undo(parameters) {
  const name = parameters.has("turn") ? "turn" : "refused";
  go("/", changed(parameters, { [name]: parameters.getAll(name).slice(0, -1) }));
}

function play(parameters) {
  prefer("rules", `${only(parameters, RULES)}`);
  go("/", parameters);
}

function gamePicker(parameters, { games, dictionaries }) {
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
      onchange: (event) => play(new URLSearchParams(event.target.value)),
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

function openRules(parameters, rules) {
  const count = (label, name, min, max) =>
    field(label, { type: "number", name, min, max, value: rules[name], required: true });
  const apply = (values) => {
    dialog.close();
    play(withRules(parameters, rules, values));
  };
  const dialog = openDialog(
    t("rules"),
    form(
      apply,
      h(
        "div.columns",
        count(t("length"), "length", 3, 12),
        count(t("boards"), "boards", 1, 32),
        count(t("guesses"), "guesses", 1, 99),
      ),
      rules.hard_mode &&
        rules.boards === 1 &&
        checkbox(t("hard_mode"), { name: "hard", value: "1", checked: rules.hard }),
      h("small", t("rules_help")),
      submitButton(t("apply")),
    ),
  );
}

/** Only what was changed goes into the address. Turns of another shape cannot be kept. */
function withRules(parameters, rules, values) {
  const changes = { hard: values.get("boards") === "1" && values.get("hard") };
  for (const name of ["length", "boards", "guesses"]) {
    if (Number(values.get(name)) !== rules[name]) changes[name] = `${Number(values.get(name))}`;
  }
  const isReshaped = changes.length || changes.boards;
  return changed(isReshaped ? only(parameters, RULES) : parameters, changes);
}
