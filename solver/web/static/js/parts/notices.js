// What went wrong, and what else is worth knowing.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { button } from "./controls.js";

export function problemNotice(problem) {
  return problem && h("p.notice.problem", { role: "alert" }, problem.message);
}

/** A failure may pass, unlike a fault in what was asked. */
export function retryNotice(problem, onRetry) {
  const mayPass = /failed/.test(problem.code);
  return [problemNotice(problem), mayPass && button("secondary", t("try_again"), onRetry)];
}

export function notes(sentences) {
  return sentences.map((sentence) => h("p.notice", sentence));
}
