// The bar at the top: the views, and the settings for language and theme.

import { h } from "./lib/dom.js";
import { lastAddress, lastGame, link } from "./lib/state.js";
import { preferences } from "./lib/storage.js";
import { locale, LOCALES, t } from "./lib/texts.js";
import { chips, iconButton } from "./parts/controls.js";
import { openDialog } from "./parts/dialog.js";
import { icon } from "./parts/icons.js";

export function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

function theme() {
  return preferences.get("theme") ?? "auto";
}

export function header(views, onLocale) {
  const tabs = Object.entries(views).map(([path, view]) => tab(path, view));
  return h(
    "div.bar",
    h("span.brand", h("img", { src: "/static/icon.svg", alt: "" }), h("span", "word-solver")),
    h("nav", tabs),
    iconButton("settings", t("settings"), { onclick: () => openSettings(onLocale) }),
  );
}

function tab(path, view) {
  const current = path === location.pathname;
  // The SQL view opens on the query of the game that was last on screen.
  const parameters = () => (path === "/sql" ? lastGame() : lastAddress(path));
  const attributes = { key: path, "aria-current": current && "page" };
  return link(path, parameters, attributes, icon(view.icon), view.title());
}

function openSettings(onLocale) {
  const themes = { auto: t("theme_auto"), light: t("theme_light"), dark: t("theme_dark") };
  const dialog = openDialog(
    t("settings"),
    chips(t("language"), "locale", Object.entries(LOCALES), locale(), async (chosen) => {
      preferences.set("locale", chosen);
      await onLocale();
      if (!dialog.open) return;
      dialog.close();
      openSettings(onLocale);
    }),
    chips(t("theme"), "theme", Object.entries(themes), theme(), (chosen) => {
      preferences.set("theme", chosen);
      applyTheme();
    }),
  );
}
