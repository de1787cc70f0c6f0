// Starts the page, and shows the view that the address names.

import { DictionariesView } from "./dictionaries/view.js";
import { FindView } from "./find/view.js";
import { HangmanView } from "./hangman/view.js";
import { applyTheme, header } from "./header.js";
import { choices, refreshChoices } from "./lib/choices.js";
import { redraw } from "./lib/dom.js";
import { dropRepeats } from "./lib/repeats.js";
import { ask, Problem } from "./lib/server.js";
import { currentParameters, onNavigation } from "./lib/state.js";
import { announce } from "./lib/status.js";
import { t, useTexts } from "./lib/texts.js";
import { problemNotice } from "./parts/notices.js";
import { RecordView } from "./record/view.js";
import { SqlView } from "./sql/view.js";
import { WordsView } from "./words/view.js";

// A view has an `element` and `open(parameters, signal)`, and may have `onKey` and `onPaste`.
const VIEWS = {
  "/": { View: WordsView, icon: "tiles", title: () => t("words") },
  "/hangman": { View: HangmanView, icon: "gallows", title: () => t("hangman") },
  "/find": { View: FindView, icon: "search", title: () => t("find") },
  "/record": { View: RecordView, icon: "chart", title: () => t("record") },
  "/sql": { View: SqlView, icon: "table", title: () => t("sql") },
  "/dictionaries": { View: DictionariesView, icon: "book", title: () => t("dictionaries") },
};

const main = document.getElementById("main");
// Views are kept, so that what the server told them is still there on coming back.
const made = new Map();
let shown;
let visit = new AbortController();

async function start() {
  useTexts(await ask("texts"));
  redraw(document.getElementById("header"), header(VIEWS, start));
  if (!choices()) await refreshChoices();
  made.clear();
  await show();
}

async function show() {
  if (!choices()) return;
  visit.abort();
  visit = new AbortController();
  const path = location.pathname;
  if (!made.has(path)) made.set(path, new VIEWS[path].View());
  shown = made.get(path);
  document.title = `${VIEWS[path].title()} · word-solver`;
  redraw(document.getElementById("header"), header(VIEWS, start));
  announce("");
  if (!main.contains(shown.element)) {
    // Another program may have added a game or a dictionary meanwhile.
    if (main.dataset.view) refreshChoices().then((isNews) => isNews && show());
    main.dataset.view = path;
    main.replaceChildren(shown.element);
    scrollTo(0, 0);
  }
  try {
    await shown.open(currentParameters(), visit.signal);
  } catch (error) {
    // Firefox would log it, although it is handled below.
    if (error.name !== "AbortError") throw error;
  }
}

function forView(handle) {
  return (event) => {
    if (!document.querySelector("dialog[open]")) handle(event);
  };
}

addEventListener(
  "keydown",
  forView((event) => shown?.onKey?.(event)),
);
addEventListener(
  "paste",
  forView((event) => shown?.onPaste?.(event)),
);
addEventListener("unhandledrejection", (event) => {
  // Work that the player has moved on from is dropped, which is no fault.
  if (event.reason?.name === "AbortError") event.preventDefault();
  if (event.reason instanceof Problem) {
    event.preventDefault();
    main.replaceChildren(problemNotice(event.reason));
  }
});
// A sheet is about what was behind it.
addEventListener("popstate", () => document.querySelector("dialog[open]")?.close());
dropRepeats();
onNavigation(show);
applyTheme();
start();
