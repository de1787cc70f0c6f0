// A sheet over the page, which Escape, its button or a tap outside closes.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { iconButton } from "./controls.js";

export function openDialog(title, ...content) {
  const close = iconButton("close", t("close"), { onclick: () => dialog.close() });
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    h("div.sheet", h("div.heading", h("h2", title), close), content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
