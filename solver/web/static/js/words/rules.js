// The sheet that changes a game's rules, and keeps them as a game of the player's own.

import { choices, refreshChoices } from "../lib/choices.js";
import { h } from "../lib/dom.js";
import { changed, only } from "../lib/parameters.js";
import { ask, send } from "../lib/server.js";
import { t } from "../lib/texts.js";
import { button, checkbox, field } from "../parts/controls.js";
import { openForm } from "../parts/dialog.js";
import { noteOwnRules, RULES } from "./games.js";

// An empty value would stand for those of the solver's settings.
const NO_OPENER = "-";

export function openRules({ parameters, game }, actions) {
  const { rules } = game;
  const count = (label, name, min, max) =>
    field(label, { type: "number", name, min, max, value: rules[name], required: true });
  const remove = removalButton(parameters, actions, () => dialog.close());
  const replace = checkbox("", { name: "replace", value: "true" });
  replace.hidden = true;
  const askAboutReplacing = ({ target }) => {
    const name = target.value.trim();
    replace.hidden = !isOwn(name);
    replace.lastChild.textContent = t("replace_rules", { name });
    replace.firstChild.checked = !replace.hidden && name === parameters.get("game");
  };
  const [usualColours] = rules.colours.split(" ");
  const fields = [
    h(
      "div.columns",
      count(t("length"), "length", 3, 12),
      count(t("boards"), "boards", 1, 32),
      count(t("guesses"), "guesses", 1, 99),
    ),
    h("small", t("rules_help")),
    rules.hard_mode && checkbox(t("hard_mode"), { name: "hard", value: "1", checked: rules.hard }),
    field(
      t("own_openers"),
      { name: "opener", value: game.openers.join(", "), dir: "auto" },
      t("own_openers_help"),
    ),
    field(
      t("game_colours"),
      { name: "colours", value: parameters.get("colours") ?? "", placeholder: usualColours },
      t("game_colours_help", { example: "red,yellow,blue" }),
    ),
    field(
      t("own_game"),
      { name: "name", maxlength: 64, oninput: askAboutReplacing },
      t("own_game_help"),
    ),
    replace,
    remove,
  ];
  const dialog = openForm(t("rules"), fields, t("apply"), (values) =>
    apply(only(parameters, RULES), game, values, actions),
  );
}

/** Only what was changed goes into the address. Turns of another shape cannot be kept. */
async function apply(parameters, { rules, openers }, values, actions) {
  let changes = { hard: values.get("hard"), colours: values.get("colours").trim() };
  for (const name of ["length", "boards", "guesses"]) {
    if (Number(values.get(name)) !== rules[name]) changes[name] = `${Number(values.get(name))}`;
  }
  // Otherwise each further board would bring a guess that the sheet does not show.
  if (changes.boards) changes.guesses = `${Number(values.get("guesses"))}`;
  const isReshaped = changes.length || changes.boards;
  const opener = values.get("opener").trim();
  if (opener !== openers.join(", ")) changes.opener = opener.replace(/[\s,]+/g, ",") || NO_OPENER;
  else if (isReshaped) changes.opener = null;
  await ask("boards", changed(parameters, changes)); // The sheet shows any objection.
  const name = values.get("name").trim();
  if (name) {
    const replace = values.get("replace");
    const { game } = await send("add-game", changed(parameters, { ...changes, name, replace }));
    await refreshChoices();
    const kept = { dictionary: null, length: null, boards: null, guesses: null, colours: null };
    changes = { ...changes, game, ...kept };
  }
  noteOwnRules(changed(parameters, changes));
  if (isReshaped) actions.start(changed(parameters, changes));
  else actions.adjust(changes);
}

function isOwn(name) {
  return choices().games.some((each) => each.is_own && each.name === name);
}

/** For a game of the player's own. It needs nothing of the game, whose dictionary may be gone. */
export function removalButton(parameters, actions, onClick = () => {}) {
  const name = parameters.get("game");
  const remove = async () => {
    const { dictionary } = await send("remove-game", { name });
    await refreshChoices();
    noteOwnRules(new URLSearchParams({ game: name }));
    const { dictionaries, games } = choices();
    const isLeft = dictionaries.some((each) => each.name === dictionary);
    actions.start(new URLSearchParams(isLeft ? { dictionary } : { game: games[0].name }));
  };
  const confirm = () => {
    onClick();
    openForm(t("remove_named", { name }), h("p", t("remove_game_help")), t("remove"), remove);
  };
  return isOwn(name) && button("plain", t("remove_named", { name }), confirm);
}
