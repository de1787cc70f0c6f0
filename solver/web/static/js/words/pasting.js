// What is pasted or picked in place of tapping: a row of squares, a share text, or a screenshot.

import { changed, only } from "../lib/parameters.js";
import { attempt, post, send } from "../lib/server.js";
import { t } from "../lib/texts.js";
import { GAME, RULES } from "./games.js";
import { split } from "./rows.js";

const SQUARE = /[🟠-🟫⬛⬜⚫⚪🔴🔵]|:\w+_(square|circle):/u;

export function hasSquares(text) {
  return SQUARE.test(text);
}

/** What is pending once the squares are read. Squares alone are for the word that is there. */
export async function readSquares(position, text) {
  const { rows, offered, parameters, signal } = position;
  const fields = changed(only(parameters, GAME), { text });
  const { value: shared, problem } = await attempt(post("share", fields, signal));
  if (problem) return position.update({ problem });
  if (shared) return { shared, coloured: null };
  const start = text.search(SQUARE);
  const word = split(text.slice(0, start))[0] || rows.draft.word || offered.join("");
  if (!word) return position.update({ problem: { message: t("word_first") } });
  const turn = [...rows.turns, `${word}:${text.slice(start).replace(/\s+/g, " ")}`];
  const read = await position.ask("boards", { turn });
  if (read?.fault) position.update({ problem: read.fault });
  if (!read || read.fault) return;
  const marks = split(read.turns.at(-1))[1].split(",");
  return { text: word, coloured: word, marks: marks.map((each) => (each === "-" ? null : each)) };
}

/** The turns that a screenshot shows, and the notes on them. */
export async function readPicture(position, file) {
  const fields = new FormData();
  for (const pair of only(position.parameters, RULES)) fields.append(...pair);
  fields.append("file", file);
  const { value, problem } = await attempt(send("picture", fields, position.signal));
  if (problem) position.update({ problem });
  return value;
}
