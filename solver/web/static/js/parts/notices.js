// What went wrong, and what else is worth knowing.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { button } from "./controls.js";

export function problemNotice(problem) {
  return problem && h("p.notice.problem", { role: "alert" }, problem.message);
}

/** For a problem that may pass, as when another program holds the database. */
export function retryNotice(problem, onRetry) {
  const mayPass = /busy|failed/.test(problem.code);
  return [problemNotice(problem), mayPass && button("secondary", t("try_again"), onRetry)];
}

export function notes(sentences) {
  return sentences.map((sentence) => h("p.notice", sentence));
}
