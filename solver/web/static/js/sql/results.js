// A query's rows, a page at a time.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { iconButton, tool } from "../parts/controls.js";

const PAGE = 25;

export function resultCard(result) {
  const card = h("section.card.result");
  const total = result.rows.length;
  const hasFile = result.csv !== null;

  function showFrom(first) {
    const rows = result.rows.slice(first, first + PAGE);
    const range = { first: first + 1, last: first + rows.length, total };
    redraw(
      card,
      h(
        "div.heading",
        h("h2.label", t("result")),
        hasFile && tool("download", t("download"), () => download(result.csv)),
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
      result.more && h("p.notice", hasFile ? t("more_rows", { total }) : t("no_csv", { total })),
    );
  }

  showFrom(0);
  return card;
}

function download(csv) {
  // Without a byte-order mark, Excel reads the file in the system's code page.
  const href = URL.createObjectURL(new Blob(["\ufeff", csv], { type: "text/csv" }));
  h("a", { href, download: "result.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
