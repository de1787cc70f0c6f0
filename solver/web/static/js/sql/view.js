// The query behind the board, to edit and run.

import { HANGMAN } from "../hangman/view.js";
import { changed, only } from "../lib/address.js";
import { h, redraw } from "../lib/dom.js";
import { ask, attempt, send } from "../lib/server.js";
import { announce } from "../lib/status.js";
import { t } from "../lib/texts.js";
import { button, form, submitButton, VERBATIM } from "../parts/controls.js";
import { problemNotice } from "../parts/notices.js";
import { GAME } from "../words/view.js";
import { queryProblem } from "./problem.js";
import { examplesCard, schemaCard } from "./reference.js";
import { resultCard } from "./results.js";

export class SqlView {
  /** The game whose query was last put in the editor. */
  #game;
  #isRunning = false;
  #editor = h("textarea.editor", {
    ...VERBATIM,
    id: "query",
    dir: "ltr",
    oninput: () => this.#fit(),
    onkeydown: (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#run();
    },
  });
  #problem = h("div", { id: "query-problem" });
  #boards = h("div.chips");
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
          h("div", h("label.label", { for: "query" }, t("query")), h("p.quiet", t("query_help"))),
          this.#editor,
          this.#problem,
          h("div.heading", this.#boards, submitButton(t("run"))),
        ),
      ),
      this.#result,
    ),
    this.#reference,
  );

  async open(parameters, signal) {
    // Coming back with the same game keeps whatever was written since.
    if (`${this.#game}` !== `${parameters}`) await this.#loadBoard(parameters, null, signal);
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

  async #loadBoard(game, board, signal) {
    const asked = game.has("pattern")
      ? ask("gallows-query", only(game, HANGMAN), signal)
      : ask("board-query", changed(only(game, GAME), { board }), signal);
    const { value, problem } = await attempt(asked);
    this.#game = game;
    this.#showProblem(problem);
    if (!value) return;
    this.#write(value.query);
    const load = (at) => () => this.#loadBoard(game, at + 1);
    const label = (at) => (value.boards > 1 ? t("board", { board: at + 1 }) : t("board_query"));
    redraw(
      this.#boards,
      Array.from({ length: value.boards }, (_, at) => button("plain", label(at), load(at))),
    );
  }

  #tryExample(query) {
    this.#write(query);
    scrollTo({ top: 0 });
    this.#run();
  }

  #write(query) {
    this.#editor.value = query;
    this.#fit();
    redraw(this.#result);
  }

  #fit() {
    this.#editor.style.height = "auto";
    this.#editor.style.height = `${this.#editor.scrollHeight + 4}px`;
  }

  async #run() {
    if (this.#isRunning) return;
    const query = this.#editor.value;
    this.#isRunning = this.#result.inert = true;
    const { value, problem } = await attempt(send("rows", new URLSearchParams({ query })));
    this.#isRunning = this.#result.inert = false;
    this.#showProblem(problem);
    redraw(this.#result, value && resultCard(value, () => this.#download(query)));
    if (value) announce(this.#result.querySelector(".pager").textContent);
  }

  async #download(query) {
    const body = new URLSearchParams({ query, format: "csv" });
    const { value: file, problem } = await attempt(send("sql", body));
    this.#showProblem(problem);
    if (!file) return;
    const href = URL.createObjectURL(file);
    h("a", { href, download: "result.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  #showProblem(problem) {
    redraw(this.#problem, queryProblem(problem));
    this.#editor.setAttribute("aria-invalid", Boolean(problem));
    this.#editor.setAttribute("aria-describedby", "query-problem");
    if (problem) this.#problem.scrollIntoView({ block: "nearest" });
  }
}
