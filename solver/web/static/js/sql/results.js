// A query's rows, a page at a time.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

const PAGE = 25;

export function resultCard(result, onDownload) {
  const card = h("section.card.result");
  const total = result.rows.length;
  const download = { type: "button", key: "download", onclick: onDownload };

  function showFrom(first) {
    const rows = result.rows.slice(first, first + PAGE);
    const range = { first: first + 1, last: first + rows.length, total };
    redraw(
      card,
      h(
        "div.heading",
        h("h2.label", t("result")),
        h("button.button.plain", download, icon("download"), t("download")),
      ),
      table(result, rows),
      h(
        "div.pager",
        h("p.quiet", total ? t("rows_shown", range) : t("no_rows")),
        total > PAGE && [
          iconButton("previous", t("previous_page"), {
            disabled: !first,
            onclick: () => showFrom(first - PAGE),
          }),
          iconButton("next", t("next_page"), {
            disabled: range.last === total,
            onclick: () => showFrom(first + PAGE),
          }),
        ],
      ),
      result.more && h("p.notice", t("more_rows", { total })),
    );
  }

  showFrom(0);
  return card;
}

function table({ columns, numeric }, rows) {
  const kind = (tag, at) => (numeric[at] ? `${tag}.numeric` : tag);
  const cell = (text, at) =>
    h(kind("td", at), text === null ? h("span.null", "NULL") : h("bdi", text));
  return h(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-label": t("result") },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          columns.map((name, at) => h(kind("th", at), { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) => h("tr", row.map(cell))),
      ),
    ),
  );
}
