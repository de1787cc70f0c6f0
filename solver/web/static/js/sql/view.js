// The query behind the board, to edit and run.
//
// What is pending is the `query`, whether it `isEdited`, the `board` whose query it is, if any,
// the `game` whose query was last offered, and the user's `earlier` queries, which an example or a
// board's query has taken the place of.

import { HANGMAN } from "../hangman/view.js";
import { h, redraw } from "../lib/dom.js";
import { changed, only } from "../lib/parameters.js";
import { ask, attempt, send } from "../lib/server.js";
import { keep, pending } from "../lib/state.js";
import { announce } from "../lib/status.js";
import { t } from "../lib/texts.js";
import { button, form, submitButton, VERBATIM } from "../parts/controls.js";
import { problemNotice } from "../parts/notices.js";
import { GAME } from "../words/games.js";
import { queryProblem } from "./problem.js";
import { examplesCard, schemaCard } from "./reference.js";
import { resultCard } from "./results.js";

const MOST_EARLIER = 10;

export class SqlView {
  /** Aborting it stops the query that is running. */
  #running;
  #editor = h("textarea.editor", {
    ...VERBATIM,
    id: "query",
    dir: "ltr",
    oninput: () => {
      keep({ query: this.#editor.value, isEdited: true, board: null });
      this.#drawPending();
    },
    onkeydown: (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#run();
    },
  });
  #problem = h("div", { id: "query-problem" });
  #origin = h("p.quiet");
  #boards = h("div.chips");
  #button = h("div.running", submitButton(t("run")));
  #earlier = h("div.earlier");
  #result = h("div");
  #reference = h("div.stack");
  element = h(
    "div.sql",
    h("h1.unseen", t("sql")),
    h(
      "div.stack",
      h(
        "section.card",
        form(
          () => this.#run(),
          h("div", h("label.label", { for: "query" }, t("query")), this.#origin),
          this.#editor,
          this.#problem,
          h("div.heading", this.#boards, this.#button),
          this.#earlier,
        ),
      ),
      this.#result,
    ),
    this.#reference,
  );

  async open(game, signal) {
    this.#drawPending();
    const offer = await this.#boardQuery(game, null, signal);
    const { isEdited, game: offered } = pending();
    if (offer && !isEdited && offered !== `${game}`) this.#write(offer.query, { board: `${game}` });
    keep({ game: `${game}` });
    this.#drawPending();
    const load = (at) => async () =>
      this.#write((await this.#boardQuery(game, at + 1, signal))?.query, { board: `${game}` });
    const label = (at) => (offer.boards > 1 ? t("board", { board: at + 1 }) : t("board_query"));
    const choice = (_, at) => button("plain", label(at), load(at));
    redraw(this.#boards, Array.from({ length: offer?.boards ?? 0 }, choice));
    const [examples, schema] = await Promise.all([
      ask("cookbook", {}, signal),
      attempt(ask("schema", {}, signal)),
    ]);
    redraw(
      this.#reference,
      examplesCard(examples, (query) => this.#tryExample(query)),
      schema.value ? schemaCard(schema.value) : problemNotice(schema.problem),
    );
  }

  async #boardQuery(game, board, signal) {
    const asked = game.has("pattern")
      ? ask("gallows-query", only(game, HANGMAN), signal)
      : ask("board-query", changed(only(game, GAME), { board }), signal);
    const { value, problem } = await attempt(asked);
    if (problem && !pending().isEdited) this.#showProblem(problem);
    return value;
  }

  #tryExample(query) {
    this.#write(query);
    scrollTo({ top: 0 });
    this.#run();
  }

  /** Puts a query in the editor. One that the user had edited joins the earlier ones. */
  #write(query, { isOwn = false, board = null } = {}) {
    if (query === undefined) return;
    const { query: replaced, isEdited, earlier = [] } = pending();
    const own = new Set(
      [isEdited && replaced, ...earlier].filter((each) => each && each !== query),
    );
    keep({ query, isEdited: isOwn, board, earlier: [...own].slice(0, MOST_EARLIER) });
    this.#stop();
    this.#showProblem(null);
    redraw(this.#result);
    this.#drawPending();
  }

  #drawPending() {
    const { query = "", earlier = [], isEdited, board, game } = pending();
    const other = isEdited ? t("own_query_help") : t("other_query_help");
    this.#origin.textContent = board === game ? t("query_help") : other;
    if (this.#editor.value !== query) this.#editor.value = query;
    this.#fit();
    const choice = (text) =>
      h(
        "li",
        h(
          "button.example",
          { type: "button", onclick: () => this.#write(text, { isOwn: true }) },
          h("code", text),
        ),
      );
    redraw(
      this.#earlier,
      earlier.length > 0 && [
        h("h2.label", t("earlier_queries")),
        h("ul.listing", earlier.map(choice)),
      ],
    );
  }

  #fit() {
    this.#editor.style.height = "auto";
    this.#editor.style.height = `${this.#editor.scrollHeight + 4}px`;
  }

  async #run() {
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    this.#showProblem(null);
    this.#result.inert = true;
    redraw(
      this.#button,
      button("secondary", t("stop"), () => this.#giveUp(), { key: "submit" }),
    );
    const { value, problem } = await attempt(send("rows", { query: this.#editor.value }, signal));
    this.#stop();
    this.#showProblem(problem);
    redraw(this.#result, value && resultCard(value));
    if (value) announce(this.#result.querySelector(".pager").textContent);
  }

  /** The rows that are still shown are those of an earlier query. */
  #giveUp() {
    this.#stop();
    redraw(this.#result, h("p.notice", { role: "status" }, t("query_stopped")));
  }

  #stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = null;
    this.#result.inert = false;
    redraw(this.#button, submitButton(t("run")));
  }

  #showProblem(problem) {
    redraw(this.#problem, queryProblem(problem));
    this.#editor.setAttribute("aria-invalid", Boolean(problem));
    this.#editor.setAttribute("aria-describedby", "query-problem");
    if (problem) this.#problem.scrollIntoView({ block: "nearest" });
  }
}
