// The games and dictionaries that there are, as the server last listed them.

import { ask } from "./server.js";
import { preferences } from "./storage.js";
import { locale } from "./texts.js";

let listed;

export function choices() {
  return listed;
}

/** Returns whether they have changed. */
export async function refreshChoices() {
  const before = JSON.stringify(listed);
  listed = await ask("choices");
  return JSON.stringify(listed) !== before;
}

/** A game's dictionary may be one that is loaded only when it is first asked for. */
export function dictionaryNames() {
  const wanted = listed.games.map((game) => game.dictionary);
  return [...new Set([...listed.dictionaries.map(({ name }) => name), ...wanted])];
}

/** The titles of the games that play with a dictionary, as one text. */
export function gamesWith(dictionary) {
  const games = listed.games.filter((game) => game.dictionary === dictionary);
  return games.map((game) => game.title).join(", ");
}

/** The one that was last played with, or else the reader's own. */
export function usualDictionary() {
  const names = listed.dictionaries.map(({ name }) => name);
  const { chosen, games } = listed;
  const wanted = [preferences.get("dictionary"), chosen?.dictionary, locale(), games[0].dictionary];
  return [...wanted, ...names].find((name) => names.includes(name)) ?? games[0].dictionary;
}
