// Which game is played: the one that the address names, or else the one that was last played.

import { choices } from "../lib/choices.js";
import { only } from "../lib/parameters.js";
import { preferences } from "../lib/storage.js";
import { locale } from "../lib/texts.js";

export const RULES = ["game", "dictionary", "length", "boards", "guesses", "hard"];
export const GAME = [...RULES, "strategy", "turn", "refused"];

/** Notes the game for the next visit. One that is not over is taken up again on the same day. */
export function notePlayed(parameters, isOver = false) {
  const game = `${isOver ? only(parameters, RULES) : parameters}`;
  preferences.set("played", { game, day: new Date().toDateString() });
}

export function withGame(parameters) {
  if (parameters.has("game") || parameters.has("dictionary")) return parameters;
  const played = preferences.get("played");
  const last = new URLSearchParams(played?.game ?? "");
  if (`${parameters}` === "" && exists(last)) {
    return played.day === new Date().toDateString() ? last : only(last, RULES);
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
