// The record of one game: its figures, the spread of guesses, the openers and the latest games.

import { choices } from "../lib/choices.js";
import { h, redraw } from "../lib/dom.js";
import { changed } from "../lib/parameters.js";
import { ask, attempt, send } from "../lib/server.js";
import { go } from "../lib/state.js";
import { dayName, number, percent, t } from "../lib/texts.js";
import { countBars } from "../parts/bars.js";
import { button, chips, iconButton } from "../parts/controls.js";
import { openForm } from "../parts/dialog.js";
import { problemNotice } from "../parts/notices.js";
import { openImport } from "./importing.js";

const MOST_OPENERS = 5;

export class RecordView {
  element = h("div.halves");

  async open(parameters, signal) {
    const { value: all = [], problem } = await attempt(ask("record", {}, signal));
    const stats = all.find(({ game }) => game === parameters.get("game")) ?? all[0];
    const games = all.map(({ game }) => [game, titleOf(game)]);
    const summary = h(
      "section.card",
      h("h1.label", t("record")),
      problemNotice(problem),
      !problem && !stats && h("p", t("empty_record")),
      !choices().is_recording && h("p.notice", t("record_off")),
      stats && [
        chips(t("game"), "game", games, stats.game, (game) => go("/record", { game })),
        totals(stats),
      ],
      button("secondary", t("import_games"), () => openImport(() => go("/record", parameters))),
    );
    redraw(
      this.element,
      h("div.stack", summary, stats && spreadCard(stats)),
      stats &&
        h(
          "div.stack",
          openersCard(stats),
          latestCard(stats, () => go("/record", parameters)),
        ),
    );
  }
}

function titleOf(name) {
  return choices().games.find((game) => game.name === name)?.title ?? name;
}

function figure(value, decimals) {
  return value === null ? "–" : number(value, decimals);
}

function totals(stats) {
  const figures = [
    [t("games"), number(stats.games)],
    [t("wins"), percent(stats.wins / stats.games)],
    [t("streak"), number(stats.streak)],
    [t("best_streak"), number(stats.best_streak)],
    [t("average"), figure(stats.average, 2)],
    [`${t("skill")} · ${t("luck")}`, `${figure(stats.skill)} · ${figure(stats.luck)}`],
  ];
  return h(
    "dl.totals",
    figures.map(([label, text]) => h("div", h("dt.label", label), h("dd", text))),
  );
}

function spreadCard({ games, wins, distribution, latest }) {
  const { boards, guess_limit: guesses } = latest[0];
  const taken = Object.keys(distribution).map(Number);
  const [least, most] = [Math.min(boards, ...taken), Math.max(guesses, ...taken)];
  const won = Array.from({ length: most - least + 1 }, (_, at) => [
    least + at,
    distribution[least + at] ?? 0,
  ]);
  return h(
    "section.card.spread",
    h("h2.label", t("spread")),
    countBars([...won, [t("lost"), games - wins]]),
  );
}

function openersCard({ openers }) {
  const row = ({ opener, games, wins, average }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("bdi", opener)),
      [number(games), number(wins), figure(average, 2)].map((text) => h("td.numeric", text)),
    );
  const headings = [t("games"), t("wins"), t("average")].map((text) =>
    h("th.numeric", { scope: "col" }, text),
  );
  return h(
    "section.card",
    h(
      "table",
      h("thead", h("tr", h("th", { scope: "col" }, t("first_word")), headings)),
      h("tbody", openers.slice(0, MOST_OPENERS).map(row)),
    ),
  );
}

function latestCard({ latest }, onChange) {
  const item = (played) => {
    const { id, day, secrets, won, turns } = played;
    const answers = secrets.map((secret) => secret ?? "?").join(", ");
    const title = t("remove_played", { day: dayName(day), answers });
    const remove = () =>
      send("delete-played", changed({}, { id, day, turn: turns })).then(onChange);
    const onclick = () => openForm(title, h("p", t("remove_played_help")), t("remove"), remove);
    return h(
      "li.played",
      h("span.quiet", dayName(day)),
      h("bdi", answers),
      h("span.figure", won ? t("guess_count", { count: turns.length }) : t("lost")),
      iconButton("close", title, { onclick }),
    );
  };
  return h("section.card", h("h2.label", t("latest_games")), h("ul.listing", latest.map(item)));
}
