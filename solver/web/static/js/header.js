// The bar at the top: the views, and the settings for language and theme.

import { lastAddress, link, paramsOfLastGame } from "./lib/address.js";
import { h } from "./lib/dom.js";
import { prefer, preference } from "./lib/preferences.js";
import { locale, LOCALES, t } from "./lib/texts.js";
import { chips, iconButton } from "./parts/controls.js";
import { openDialog } from "./parts/dialog.js";

export function applyTheme() {
  document.documentElement.dataset.theme = preference("theme") ?? "auto";
}

export function header(views, onLocale) {
  const tabs = Object.entries(views).map(([path, view]) => tab(path, view.title()));
  return h(
    "div.bar",
    h("span.brand", h("img", { src: "/static/icon.svg", alt: "" }), h("span", "word-solver")),
    h("nav", tabs),
    iconButton("settings", t("settings"), { onclick: () => openSettings(onLocale) }),
  );
}

function tab(path, title) {
  const current = path === location.pathname;
  // The SQL view opens on the query of the game that was last on screen.
  const parameters = () => (path === "/sql" ? paramsOfLastGame() : lastAddress(path));
  return link(path, parameters, { key: path, "aria-current": current && "page" }, title);
}

function openSettings(onLocale) {
  const themes = { auto: t("theme_auto"), light: t("theme_light"), dark: t("theme_dark") };
  const dialog = openDialog(
    t("settings"),
    chips(t("language"), "locale", Object.entries(LOCALES), locale(), async (chosen) => {
      prefer("locale", chosen);
      await onLocale();
      if (!dialog.open) return;
      dialog.close();
      openSettings(onLocale);
    }),
    chips(t("theme"), "theme", Object.entries(themes), preference("theme") ?? "auto", (chosen) => {
      prefer("theme", chosen);
      applyTheme();
    }),
  );
}
