// The end of a game: how it went, the record, and the answer if it was not found.

import { h } from "../lib/dom.js";
import { kept, link, pending } from "../lib/state.js";
import { t } from "../lib/texts.js";
import { word } from "../parts/bars.js";
import { button, field, form } from "../parts/controls.js";
import { problemNotice } from "../parts/notices.js";
import { isRecordable } from "./record.js";

export function outcome({ openBoards, played }) {
  return openBoards.length ? t("out_of_guesses") : t("solved_in", { count: played.length });
}

export function endingCard({ game, parameters, savedRows, notSaved }, actions) {
  const { stats } = pending().recorded ?? {};
  const isLost = savedRows.openBoards.length > 0;
  const answers = game.secrets.length ? game.secrets : parameters.getAll("secret");
  return h(
    "section.card.ending",
    h("h2.outcome", outcome(savedRows)),
    isLost && answers.length > 0 && answerLine(answers, game.language),
    isLost && !game.secrets.length && answerForm(game, savedRows, answers, actions),
    stats &&
      h(
        "p",
        t("saved", { wins: stats.wins, games: stats.games, streak: stats.streak }),
        " ",
        link("/record", () => ({ game: stats.game }), {}, t("see_record")),
      ),
    isRecordable(parameters) && !pending().day && button("secondary", t("save_game"), actions.save),
    problemNotice(notSaved),
  );
}

export function answerLine(answers, language) {
  const shown = answers.map((answer, at) => [at > 0 && ", ", word(answer, language)]);
  return h("p", t("answer_is", { count: answers.length }), " ", h("strong", shown));
}

function answerForm({ rules }, { openBoards }, answers, actions) {
  const line = (board, at) =>
    field(rules.boards > 1 ? t("answer_of_board", { board: board + 1 }) : t("what_answer"), {
      name: `answer ${board}`,
      value: answers[at],
      required: true,
      dir: "auto",
    });
  const tell = (values) => actions.tellAnswers([...values.values()].map((text) => text.trim()));
  const submit = h("button.button.secondary", { key: "answer" }, t("save_answer"));
  return kept(form(tell, h("div.words", openBoards.map(line)), submit));
}
