// Keeps the record in step with the game on the screen.
//
// Each move notes its `day` in what is pending. So a game that ends by a move is saved, and
// one that is only opened from a link or a bookmark is not.

import { choices } from "../lib/choices.js";
import { changed } from "../lib/parameters.js";
import { attempt, post } from "../lib/server.js";
import { pending } from "../lib/state.js";
import { today } from "../lib/texts.js";

// Writes go one at a time, in order, and go on when the player leaves the game.
let last = Promise.resolve();

export function isForRecord({ game, parameters, savedRows }) {
  const isRecorded = choices().is_recording && !parameters.has("practice");
  return Boolean(isRecorded && game && pending().day && savedRows.isOver);
}

export function save({ parameters }) {
  return inTurn("save", changed(parameters, { day: pending().day }));
}

/**
 * For a move away from a position: takes the game out of the record, if it ended there today.
 * Returns the move's day. A game of an earlier day stays as it was saved, and so gets none.
 */
export function leave(position) {
  if (!position.game || !isForRecord(position)) return today();
  if (pending().day !== today()) return null;
  const { dictionary, guesses } = position.game.rules;
  const turn = position.savedRows.turns.slice(0, guesses);
  inTurn("delete-played", changed({}, { dictionary, day: today(), turn }));
  return today();
}

function inTurn(name, fields) {
  return (last = last.then(() => attempt(post(name, fields))));
}
