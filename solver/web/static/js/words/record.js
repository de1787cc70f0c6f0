// Keeps the record in step with the game on the screen.
//
// Each move notes its `day` in what is pending. So a game that ends by a move is saved, and
// one that is only opened from a link or a bookmark is not.

import { choices } from "../lib/choices.js";
import { changed, withoutLast } from "../lib/parameters.js";
import { attempt, post } from "../lib/server.js";
import { keep, pending } from "../lib/state.js";
import { today } from "../lib/texts.js";

// Writes go one at a time, in order, and go on when the player leaves the game.
let last = Promise.resolve();

export function isRecordable(parameters) {
  return choices().is_recording && !parameters.has("practice");
}

/** What names the position's game in the record, if it ended here by a move. */
export function entryOf(position) {
  const { game, parameters } = position;
  const { day } = pending();
  if (!(day && game && isRecordable(parameters) && position.savedRows.isOver)) return null;
  const turn = parameters.getAll("turn").slice(0, game.rules.guesses);
  return { dictionary: game.rules.dictionary, day, turn };
}

export function save({ parameters }) {
  return inTurn("save", changed(parameters, { day: pending().day }));
}

/** Back from a game's end may be on the way out, so only a move from there undoes its saving. */
export function noteStepBack(from, to) {
  const before = withoutLast(changed(from.parameters, { secret: null }), "turn");
  if (from.entry && before.has("turn") && `${before}` === `${to.parameters}`)
    keep({ undone: from.entry });
}

/**
 * For a move away from a position: takes the game out of the record, if it had ended today.
 * Returns the move's day. A game of an earlier day stays as it was saved, and so gets none.
 */
export function leave(position) {
  const entry = entryOf(position) ?? pending().undone;
  if (entry?.day === today()) inTurn("delete-played", changed({}, entry));
  return !entry || entry.day === today() ? today() : null;
}

function inTurn(name, fields) {
  return (last = last.then(() => attempt(post(name, fields))));
}
