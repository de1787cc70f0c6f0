// Which game is played: the one that the address names, or else the one that was last played.

import { choices } from "../lib/choices.js";
import { changed, only } from "../lib/parameters.js";
import { keepPlace, placeOf } from "../lib/places.js";
import { preferences } from "../lib/storage.js";
import { locale } from "../lib/texts.js";

export const RULES = "game dictionary length boards guesses hard colours opener".split(" ");
export const GAME = [...RULES, "green", "strategy", "practice", "turn", "refused", "secret"];

/** What the list of games calls it. */
function nameOf(parameters) {
  return only(parameters, ["game", "dictionary"]);
}

/** Notes the game for the next visit, and its place for today. */
export function notePlayed(parameters) {
  preferences.set("played", { game: `${nameOf(parameters)}` });
  keepPlace(nameOf(parameters), parameters);
}

/** The rules that the player has set. Those that came with a link are not noted. */
export function noteOwnRules(rules) {
  preferences.set(`openers ${nameOf(rules)}`, rules.get("opener"));
  preferences.set(`rules ${nameOf(rules)}`, `${changed(only(rules, RULES), { opener: null })}`);
}

export function withOwnRules(parameters) {
  const name = nameOf(parameters);
  const opener = preferences.get(`openers ${name}`);
  return changed(preferences.get(`rules ${name}`) ?? name, { opener });
}

/** Where this game was left today, or else its start. */
export function resumed(parameters) {
  return placeOf(nameOf(parameters)) ?? withOwnRules(parameters);
}

export function withGame(parameters) {
  if (parameters.has("game") || parameters.has("dictionary")) return parameters;
  const last = new URLSearchParams(preferences.get("played")?.game ?? "");
  if (`${parameters}` === "" && exists(last)) return resumed(last);
  const { games, chosen } = choices();
  const local = locale() === "tr" && !parameters.has("turn") && "wordle-tr";
  return new URLSearchParams([["game", chosen?.game ?? (local || games[0].name)], ...parameters]);
}

function exists(parameters) {
  const { games, dictionaries } = choices();
  const [kind, listed] = parameters.has("dictionary")
    ? ["dictionary", dictionaries]
    : ["game", games];
  return listed.some(({ name }) => name === parameters.get(kind));
}
