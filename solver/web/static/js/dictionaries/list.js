// The dictionaries that there are: playing with one, removing it, and restoring a bundled one.

import { choices, gamesWith } from "../lib/choices.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/server.js";
import { link } from "../lib/state.js";
import { languageName, t } from "../lib/texts.js";
import { button } from "../parts/controls.js";
import { openForm } from "../parts/dialog.js";
import { changed } from "../lib/parameters.js";
import { noteOwnRules } from "../words/games.js";

/** `onChange` is called once one has been removed or restored. */
export function dictionaryList(onChange) {
  const { dictionaries, bundled } = choices();
  const absent = bundled.filter((name) => !dictionaries.some((each) => each.name === name));
  return [...dictionaries, ...absent.map((name) => ({ name }))].map((each) =>
    entry(each, onChange),
  );
}

export function playLink(name, kind, length) {
  const attributes = { class: `button ${kind}`, "aria-label": t("play_with", { name }) };
  const parameters = { dictionary: name, ...(length && length !== 5 && { length }) };
  const made = link("/", () => parameters, attributes, t("play"));
  if (parameters.length) made.addEventListener("click", () => noteOwnRules(changed(parameters, {})));
  return made;
}

function entry(dictionary, onChange) {
  const { name, language, word_count: words, answer_count: answers, source, bundled } = dictionary;
  const isLoaded = words !== undefined;
  const counts = [
    isLoaded && t("word_count", { count: words }),
    answers && t("answer_count", { count: answers }),
  ];
  const action = (label, named, confirm) =>
    button("plain", label, () => confirm(dictionary, onChange), {
      key: named,
      "aria-label": named,
    });
  return h(
    "div.dictionary",
    h(
      "div",
      h("h2", h("bdi", name), isLoaded && h("span.quiet", languageName(language))),
      h("p", counts.filter(Boolean).join(" · ")),
      h("p.quiet", !isLoaded ? t("not_loaded") : bundled ? t("bundled") : h("bdi", source)),
      h(
        "div.chips",
        isLoaded && action(t("remove"), t("remove_named", { name }), confirmRemoval),
        !bundled &&
          choices().bundled.includes(name) &&
          action(t("restore"), t("restore_named", { name }), confirmRestoring),
      ),
    ),
    isLoaded && playLink(name, "secondary"),
  );
}

function confirmRemoval({ name, word_count: count, bundled }, onChange) {
  const games = gamesWith(name);
  const told = [
    t("remove_help", { name, count }),
    games && t("remove_in_games", { games }),
    bundled ? t("can_be_restored") : t("cannot_be_undone"),
  ];
  openForm(t("remove_named", { name }), h("p", told.filter(Boolean).join(" ")), t("remove"), () =>
    send("remove", { name }).then(onChange),
  );
}

function confirmRestoring({ name, word_count: count }, onChange) {
  const isOwn = count !== undefined;
  const told = isOwn ? t("restore_replaces", { name, count }) : t("restore_help", { name });
  openForm(t("restore_named", { name }), h("p", told), t("restore"), () =>
    send("restore", { name, replace: isOwn }).then(onChange),
  );
}
