// What an ingest did, or would do.

import { h } from "../lib/dom.js";
import { number, t } from "../lib/texts.js";
import { countBars } from "../parts/bars.js";
import { notes } from "../parts/notices.js";

export function reportCard(title, report, action) {
  const counts = [
    [t("entries_read"), report.read],
    [t("words_kept"), report.stored],
    [t("duplicates"), report.duplicates],
    [t("skipped"), report.skipped],
  ];
  return h(
    "section.card.report",
    h("h2.outcome", title),
    h(
      "dl.totals",
      counts.map(([label, count]) => h("div", h("dt.label", label), h("dd", number(count)))),
    ),
    h(
      "dl.details",
      details(report).map(([label, ...value]) => [h("dt.label", label), h("dd", value)]),
    ),
    notes(report.notes),
    action,
  );
}

function details(report) {
  const weights = {
    counts: t("weights_counts"),
    chances: t("weights_chances"),
    wordfreq: t("weights_wordfreq"),
    export: t("weights_export"),
    answers: t("weights_answers"),
    equal: t("weights_equal"),
  };
  const acceptance = {
    sure: t("acceptance_sure"),
    estimated: t("acceptance_estimated"),
    export: t("weights_export"),
  };
  return [
    [t("word_list"), report.files.map(howRead)],
    [t("language"), `${report.language_name ?? "?"} (${report.language})`],
    report.answers > 0 && [t("answers_file"), t("answer_count", { count: report.answers })],
    [
      report.alphabet_inferred ? t("inferred_alphabet") : t("alphabet"),
      h("bdi.letters", report.alphabet),
    ],
    [t("weights"), weights[report.weights] ?? report.weights],
    [t("acceptance"), acceptance[report.acceptance]],
    report.skipped > 0 && [t("skipped"), report.skipped_by_reason.map(reason)],
    report.changed > 0 && [t("respelt"), report.changed_by_rule.map(change)],
    [t("by_length"), countBars(Object.entries(report.lengths))],
  ].filter(Boolean);
}

function howRead({ file, format, encoding, column, count_column: counts }) {
  const how = [
    format,
    encoding,
    column && column !== "all" && t("words_column", { column }),
    counts && t("counts_column", { column: counts }),
  ];
  return h("p", h("bdi", file), " ", h("span.quiet", how.filter(Boolean).join("; ")));
}

function reason({ reason: why, count, examples }) {
  // Each word keeps its direction to itself, so that an arrow leads from the old to the new.
  const example = (text) => text.split(/( → )/).map((part) => h("bdi", part));
  const listed = examples.flatMap((text, at) => [at > 0 && ", ", example(text)]);
  return h("p", `${why}: ${number(count)} `, h("span.quiet", listed));
}

function change({ rule, count, examples, merged }) {
  const line = reason({ reason: rule, count, examples });
  return [line, merged > 0 && h("p.quiet", t("merged", { count: merged }))];
}
