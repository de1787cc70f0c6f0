// Adding the games of a file to the record. They are checked first, and added by a second tap.

import { choices } from "../lib/choices.js";
import { h, redraw } from "../lib/dom.js";
import { attempt, send } from "../lib/server.js";
import { t } from "../lib/texts.js";
import { button, field, form, menu, submitButton } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { notes, problemNotice } from "../parts/notices.js";

export function openImport(onAdded) {
  const outcome = h("div.stack", { role: "status" });
  const run = async (isDry) => {
    const values = new FormData(fields);
    values.set("dry_run", isDry);
    dialog.inert = true;
    const { value: report, problem } = await attempt(send("import-games", values));
    dialog.inert = false;
    if (problem) return redraw(outcome, problemNotice(problem));
    if (!isDry) {
      dialog.close();
      return onAdded();
    }
    const { read, added, present } = report;
    redraw(
      outcome,
      h("p", t("import_counts", { added, present, skipped: read - added - present })),
      notes(report.notes),
      added > 0 && [
        button("primary", t("add_games", { count: added }), () => run(false)),
        h("small", t("answers_will_count", { count: 2 })),
      ],
    );
    outcome.scrollIntoView({ block: "nearest" });
  };
  const games = choices().games.map(({ name, title }) => [name, title]);
  const fields = form(
    () => run(true),
    field(t("games_file"), { type: "file", name: "file", required: true }, t("games_file_help")),
    menu(t("game"), "game", [["", t("as_in_file")], ...games], ""),
    h(
      "details",
      h("summary", t("more_options")),
      h(
        "div.stack",
        ["query", "sheet", "member", "encoding"].map((name) => field(t(name), { name })),
      ),
    ),
    submitButton(t("check_games")),
  );
  fields.addEventListener("input", () => redraw(outcome));
  const dialog = openDialog(t("import_games"), fields, outcome);
}
