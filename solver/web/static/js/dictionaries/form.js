// The form for a word list. Each field has the name of the ingest option that it sets.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { checkbox, field, form, submitButton } from "../parts/controls.js";

export function ingestForm({ megabytes, isTaken, onChange, onSubmit }) {
  const replace = checkbox(t("replace"), { name: "replace", value: "true" });
  const made = form(
    onSubmit,
    field(
      t("word_list"),
      { type: "file", name: "file", multiple: true, required: true, oninput: suggestName },
      t("word_list_help", { megabytes }),
    ),
    h(
      "div.columns",
      field(t("name"), { name: "name", required: true, maxlength: 64, dir: "auto" }),
      field(t("language_code"), { name: "lang", required: true, placeholder: "es" }),
    ),
    replace,
    h("details", h("summary", t("more_options")), h("div.stack", moreOptions())),
    submitButton(t("check_file")),
  );
  const askAboutReplacing = () => {
    const taken = isTaken(made.elements.name.value);
    replace.hidden = !taken;
    Object.assign(made.elements.replace, { required: taken, disabled: !taken });
  };
  made.addEventListener("input", askAboutReplacing);
  made.addEventListener("input", onChange);
  askAboutReplacing();
  return made;
}

function suggestName({ target }) {
  target.form.elements.name.value ||= target.files[0]?.name.split(".")[0] ?? "";
}

function moreOptions() {
  return [
    field(t("answers_file"), { type: "file", name: "answers" }),
    field(
      t("alphabet"),
      { name: "alphabet", placeholder: "a,b,c,ch,d", dir: "auto" },
      t("alphabet_help"),
    ),
    field(t("fold"), { name: "fold", placeholder: "áà=a,é=e" }),
    h(
      "div.columns",
      field(t("keep"), { name: "keep", placeholder: "ß'" }),
      field(t("tiles"), { name: "tiles", placeholder: "clusters" }),
    ),
    h(
      "div.columns",
      field(t("length"), { name: "length", type: "number", min: 1, max: 32, placeholder: "≤ 32" }),
      field(t("encoding"), { name: "encoding", placeholder: "utf-8" }),
    ),
    h(
      "div.columns",
      field(t("column"), { name: "column" }),
      field(t("count_column"), { name: "count_column" }),
    ),
    h(
      "div.columns",
      field(t("decimal"), { name: "decimal", placeholder: "point | comma" }),
      field(t("sheet"), { name: "sheet" }),
    ),
    h(
      "div.columns",
      field(t("source"), { name: "source" }),
      field(t("licence"), { name: "licence" }),
    ),
    checkbox(t("uniform"), { name: "uniform", value: "true" }),
  ];
}
