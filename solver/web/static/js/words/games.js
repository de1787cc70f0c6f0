// Which game is played: the one that the address names, or else the one that was last played.

import { choices } from "../lib/choices.js";
import { changed, only } from "../lib/parameters.js";
import { preferences } from "../lib/storage.js";
import { locale, today } from "../lib/texts.js";

export const RULES = ["game", "dictionary", "length", "boards", "guesses", "hard", "opener"];
export const GAME = [...RULES, "strategy", "practice", "turn", "refused", "secret"];

/** Notes the game for the next visit. One that is not over is taken up again on the same day. */
export function notePlayed(parameters, isOver = false) {
  const game = `${isOver ? only(parameters, RULES) : parameters}`;
  preferences.set("played", { game, day: today() });
}

/** A game that is picked from the list has the openers that were last set for it here. */
export function withOwnOpeners(picked) {
  return changed(picked, { opener: preferences.get(`openers ${picked}`) });
}

export function noteOpeners(rules) {
  if (rules.has("length") || rules.has("boards") || rules.has("guesses")) return;
  preferences.set(`openers ${only(rules, ["game", "dictionary"])}`, rules.get("opener"));
}

export function withGame(parameters) {
  if (parameters.has("game") || parameters.has("dictionary")) return parameters;
  const played = preferences.get("played");
  const last = new URLSearchParams(played?.game ?? "");
  if (`${parameters}` === "" && exists(last)) {
    return played.day === today() ? last : only(last, RULES);
  }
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
