// A sheet over the page, which Escape, its button or a tap outside closes.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { attempt } from "../lib/server.js";
import { form, iconButton, submitButton } from "./controls.js";
import { problemNotice } from "./notices.js";

export function openDialog(title, ...content) {
  const close = iconButton("close", t("close"), { onclick: () => dialog.close() });
  let isPressedOutside = false;
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      // A selection that is dragged out of the sheet also ends in a click beside it.
      onpointerdown: (event) => (isPressedOutside = event.target === dialog),
      onclick: (event) => isPressedOutside && event.target === dialog && dialog.close(),
    },
    h("div.sheet", h("div.heading", h("h2", title), close), content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A sheet with a form. It stays open, and says why, if the server objects to `act(values)`. */
export function openForm(title, content, label, act) {
  const objection = h("div.objection");
  const submit = async (values) => {
    fields.inert = true;
    const { problem } = await attempt(Promise.resolve(act(values)));
    fields.inert = false;
    if (problem) redraw(objection, problemNotice(problem));
    else dialog.close();
  };
  const fields = form(submit, content, objection, submitButton(label));
  const dialog = openDialog(title, fields);
  return dialog;
}
