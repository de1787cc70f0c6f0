// What is wrong with a query, with the place marked.

import { h } from "../lib/dom.js";
import { problemNotice } from "../parts/notices.js";

// DuckDB quotes the line and points under it with a caret, which a narrow screen would displace.
const POINTER = /\s*\n(LINE \d+: .*)\n( *)\^\s*/;

export function queryProblem(problem) {
  const [pointer, line, indent] = problem?.message.match(POINTER) ?? [];
  if (!pointer) return problemNotice(problem);
  const [, fault, rest] = line.slice(indent.length).match(/^(\w+|.?)(.*)/);
  return h(
    "p.notice.problem",
    { role: "alert" },
    problem.message.replace(pointer, "\n").trim(),
    h("code", line.slice(0, indent.length), h("mark", fault), rest),
  );
}
