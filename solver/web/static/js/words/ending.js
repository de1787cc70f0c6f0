// The end of a game: how it went, the record, and the answer if it was not found.

import { choices } from "../lib/choices.js";
import { h } from "../lib/dom.js";
import { kept, link } from "../lib/state.js";
import { dayName, t, today } from "../lib/texts.js";
import { word } from "../parts/bars.js";
import { button, field, form } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { meaningLinks } from "../parts/meanings.js";
import { problemNotice } from "../parts/notices.js";

export function outcome({ openBoards, played }) {
  return openBoards.length ? t("out_of_guesses") : t("solved_in", { count: played.length });
}

export function endingCard(position, actions) {
  const { game, parameters, savedRows, standing, notSaved, advice } = position;
  const spelt = advice?.boards.map(({ spellings }) => spellings) ?? [];
  const isLost = savedRows.openBoards.length > 0;
  const told = game.secrets.length ? game.secrets : parameters.getAll("secret");
  const saved = standing?.is_current ? standing.saved.secrets : [];
  const answers = told.length ? told : savedRows.openBoards.flatMap((at) => saved[at] ?? []);
  return h(
    "section.card.ending",
    h("h2.outcome", outcome(savedRows)),
    !isLost &&
      spelt.some((each) => each.length > 1) &&
      answerLine(
        spelt.map((each) => each.join(" / ")),
        game.language,
      ),
    isLost && answers.length > 0 && answerLine(answers, game.language),
    isLost && !game.secrets.length && answerForm(game, savedRows, answers, actions),
    meaningLinks([...spelt.flat(), ...(isLost ? answers : [])], game.language),
    standing && recordLines(standing, game.rules.boards, actions.save),
    problemNotice(notSaved),
  );
}

/** What the record holds of this game, and the one button that changes it. */
function recordLines({ saved, is_current, others, has_answers, stats }, count, save) {
  const held = saved && [
    is_current
      ? t("saved", { wins: stats.wins, games: stats.games, streak: stats.streak })
      : t("saved_otherwise"),
    saved.day !== today() && ` ${t("saved_under", { day: dayName(saved.day) })}`,
    is_current && has_answers && saved.secrets.some(Boolean) && ` ${t("answers_count", { count })}`,
    " ",
    link("/record", () => ({ game: stats.game }), {}, t("see_record")),
  ];
  if (is_current || !choices().is_recording) return held && h("p", held);
  const act = () =>
    saved ? save({ day: saved.day }) : others.length ? askToReplace(others, save) : save();
  return [
    held && h("p", held),
    button("primary", saved ? t("save_in_place") : t("save_game"), act, { key: "save" }),
    has_answers && h("small", t("answers_will_count", { count })),
  ];
}

function askToReplace(others, save) {
  const answers = others.flatMap(({ secrets }) => secrets.map((secret) => secret ?? "?"));
  const choice = (kind, label, replace) =>
    button(kind, label, () => {
      dialog.close();
      save({ replace });
    });
  const dialog = openDialog(
    t("another_game"),
    h("p", t("another_game_help", { answers: answers.join(", ") })),
    choice("primary", t("replace_game"), "true"),
    choice("secondary", t("keep_both"), "false"),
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
  const submit = h("button.button.secondary", { key: "answer" }, t("use_answer"));
  return kept(form(tell, h("div.words", openBoards.map(line)), submit));
}
