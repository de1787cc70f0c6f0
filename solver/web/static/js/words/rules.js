// The sheet that changes a game's rules, and keeps them as a game of the player's own.

import { choices, refreshChoices } from "../lib/choices.js";
import { h } from "../lib/dom.js";
import { changed, only } from "../lib/parameters.js";
import { ask, send } from "../lib/server.js";
import { t } from "../lib/texts.js";
import { button, checkbox, field } from "../parts/controls.js";
import { openForm } from "../parts/dialog.js";
import { noteOpeners, RULES } from "./games.js";

// An empty value would stand for those of the solver's settings.
const NO_OPENER = "-";

export function openRules({ parameters, game }, actions) {
  const { rules } = game;
  const count = (label, name, min, max) =>
    field(label, { type: "number", name, min, max, value: rules[name], required: true });
  const isOwn = choices().games.some((each) => each.is_own && each.name === parameters.get("game"));
  const remove = () => {
    dialog.close();
    confirmRemoval(rules, actions);
  };
  const fields = [
    h(
      "div.columns",
      count(t("length"), "length", 3, 12),
      count(t("boards"), "boards", 1, 32),
      count(t("guesses"), "guesses", 1, 99),
    ),
    h("small", t("rules_help")),
    rules.hard_mode &&
      rules.boards === 1 &&
      checkbox(t("hard_mode"), { name: "hard", value: "1", checked: rules.hard }),
    field(
      t("own_openers"),
      { name: "opener", value: game.openers.join(", "), dir: "auto" },
      t("own_openers_help"),
    ),
    field(t("own_game"), { name: "name", maxlength: 64 }, t("own_game_help")),
    isOwn && button("plain", t("remove_named", { name: rules.game }), remove),
  ];
  const dialog = openForm(t("rules"), fields, t("apply"), (values) =>
    apply(only(parameters, RULES), game, values, actions),
  );
}

/** Only what was changed goes into the address. Turns of another shape cannot be kept. */
async function apply(parameters, { rules, openers }, values, actions) {
  let changes = { hard: values.get("boards") === "1" && values.get("hard") };
  for (const name of ["length", "boards", "guesses"]) {
    if (Number(values.get(name)) !== rules[name]) changes[name] = `${Number(values.get(name))}`;
  }
  const isReshaped = changes.length || changes.boards;
  const opener = values.get("opener").trim();
  if (opener !== openers.join(", ")) changes.opener = opener.replace(/[\s,]+/g, ",") || NO_OPENER;
  else if (isReshaped) changes.opener = null;
  await ask("boards", changed(parameters, changes)); // The sheet shows any objection.
  const name = values.get("name").trim();
  if (name) {
    const { game } = await send("add-game", changed(parameters, { ...changes, name }));
    await refreshChoices();
    changes = { ...changes, game, dictionary: null, length: null, boards: null, guesses: null };
  }
  noteOpeners(changed(parameters, changes));
  if (isReshaped) actions.start(changed(parameters, changes));
  else actions.adjust(changes);
}

function confirmRemoval({ game: name, dictionary }, actions) {
  openForm(t("remove_named", { name }), h("p", t("remove_game_help")), t("remove"), async () => {
    await send("remove-game", { name });
    await refreshChoices();
    actions.start(new URLSearchParams({ dictionary }));
  });
}
