// A game's review: how the words dwindled, and how much was skill and how much luck.

import { h, svg } from "../lib/dom.js";
import { number, t } from "../lib/texts.js";
import { meter, word } from "../parts/bars.js";

const CHART = { width: 320, height: 150, side: 24, top: 22, bottom: 28 };

export function reviewCard(review, game) {
  return h(
    "section.card.review",
    h("div.scores", score(t("skill"), review.skill), score(t("luck"), review.luck)),
    h("h2.label", t("chart_title")),
    chart([review.turns[0].before, ...review.turns.map((turn) => turn.after)]),
    table(review.turns, game.language),
    h("p.quiet", t("review_help")),
  );
}

function score(label, value) {
  return h("div.score", h("span.label", label), h("strong", number(value)), meter(value / 100));
}

/** On a scale of logarithms, as each turn divides the words. */
function chart(counts) {
  const { width, height, side, top, bottom } = CHART;
  const floor = height - bottom;
  const tallest = Math.log(Math.max(...counts, 2));
  const points = counts.map((count, turn) => ({
    x: side + (turn * (width - 2 * side)) / (counts.length - 1),
    y: floor - ((floor - top) * Math.log(Math.max(count, 1))) / tallest,
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const label = t("chart_label", { counts: counts.map((count) => number(count)).join("; ") });
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    svg("polygon.area", { points: `${side},${floor} ${line} ${width - side},${floor}` }),
    svg("line.axis", { x1: side, x2: width - side, y1: floor, y2: floor }),
    svg("polyline.line", { points: line }),
    points.map(({ x, y }, turn) => [
      svg("circle.point", { cx: x, cy: y, r: 3.5 }),
      svg("text.count", { x: turn ? x + 6 : x, y: y - 9 }, number(counts[turn])),
      svg("text.turn", { x, y: height - 8 }, turn ? number(turn) : t("chart_start")),
    ]),
  );
}

function table(turns, language) {
  const row = (turn) =>
    h(
      "tr",
      h("th", { scope: "row" }, word(turn.display, language)),
      h("td", word(turn.best_display || "–", language)),
      [turn.skill, turn.luck].map((value) => h("td.numeric", number(value))),
    );
  const headings = [
    [t("played"), t("best_guess")].map((text) => h("th", { scope: "col" }, text)),
    [t("skill"), t("luck")].map((text) => h("th.numeric", { scope: "col" }, text)),
  ];
  return h("table", h("thead", h("tr", headings)), h("tbody", turns.map(row)));
}
