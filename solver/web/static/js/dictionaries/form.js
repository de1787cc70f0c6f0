// The form for a word list. Each field has the name of the ingest option that it sets.

import { choices, gamesWith } from "../lib/choices.js";
import { h } from "../lib/dom.js";
import { keep, kept, pending } from "../lib/state.js";
import { t } from "../lib/texts.js";
import { checkbox, field, form, menu, submitButton } from "../parts/controls.js";

// Files cannot be stored, so they last only until the page is reloaded.
const chosenFiles = new Map();

export function ingestForm(onChange, onSubmit) {
  const replace = checkbox("", { name: "replace", value: "true", required: true });
  const made = form(
    onSubmit,
    field(
      t("word_list"),
      { type: "file", name: "file", multiple: true, required: true, oninput: suggestName },
      t("word_list_help", { megabytes: choices().upload_megabytes }),
    ),
    h(
      "div.columns",
      field(t("name"), { name: "name", required: true, maxlength: 64, dir: "auto" }),
      field(t("language_code"), { name: "lang", required: true, placeholder: "es" }),
    ),
    checkbox(t("ignore_accents"), { name: "ignore_accents", value: "true" }),
    replace,
    h("details", h("summary", t("more_options")), h("div.stack", moreOptions())),
    submitButton(t("check_file")),
  );
  kept(made);
  for (const [name, files] of chosenFiles) made.elements[name].files = files;
  // An option that still holds must be in view.
  const more = made.querySelector("details");
  const isSet = (each) => (each.type === "checkbox" ? each.checked : each.value);
  more.open = [...more.querySelectorAll("input, select")].some(isSet);
  const askAboutReplacing = () => {
    const lost = whatIsReplaced(made.elements.name.value);
    replace.hidden = !lost;
    replace.lastChild.textContent = lost;
    Object.assign(made.elements.replace, { checked: false, disabled: !lost });
  };
  made.addEventListener("input", ({ target }) => {
    if (target.type === "file") chosenFiles.set(target.name, target.files);
    // The tick was for another file, or another dictionary.
    if (["file", "name"].includes(target.name)) askAboutReplacing();
    onChange();
  });
  askAboutReplacing();
  return made;
}

export function forgetFiles() {
  chosenFiles.clear();
}

/** What storing a list under this name does away with, in words. Empty if the name is free. */
export function whatIsReplaced(name) {
  const earlier = choices().dictionaries.find((each) => each.name === name);
  const games = gamesWith(name);
  return [
    earlier && t("replace_words", { name, count: earlier.word_count }),
    games && t("replace_in_games", { games }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A name that the user typed stays. One that came from another file does not. */
function suggestName({ target }) {
  const { name } = target.form.elements;
  if (name.value && name.value !== pending().suggested) return;
  name.value = target.files[0]?.name.split(".")[0] ?? "";
  keep({ name: name.value, suggested: name.value });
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
    h(
      "div.columns",
      field(t("member"), { name: "member" }),
      field(t("query"), { name: "query", placeholder: "SELECT … AS word FROM file" }),
    ),
    menu(t("acceptance"), "acceptance", [
      ["", t("acceptance_guessed")],
      ["sure", t("acceptance_sure")],
      ["estimated", t("acceptance_estimated")],
    ]),
    checkbox(t("uniform"), { name: "uniform", value: "true" }),
    checkbox(t("chances"), { name: "chances", value: "true" }),
  ];
}
