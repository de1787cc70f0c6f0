// The page's texts, which the server has worded for its language, and numbers and days in it.

import { preferences } from "./storage.js";

export const LOCALES = { en: "English", pt: "Português", tr: "Türkçe" };

// What may be needed before the others have been fetched.
let texts = {
  unreachable: ["The solver cannot be reached."],
  not_sent: [""],
  working: ["Working"],
};

let languageNames;

export function locale() {
  const wanted = [
    preferences.get("locale"),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return wanted.find((code) => Object.hasOwn(LOCALES, code)) ?? "en";
}

export function useTexts(worded) {
  texts = worded;
  languageNames = new Intl.DisplayNames(locale(), { type: "language" });
  document.documentElement.lang = locale();
}

/** A text with its fields filled in. One that depends on a count has forms for 0, 1 and more. */
export function t(code, fields = {}) {
  const forms = texts[code];
  const form = forms[Math.min(fields.count ?? 0, forms.length - 1)];
  return form.replace(/{(\w+)}/g, (_, name) =>
    typeof fields[name] === "number" ? number(fields[name]) : fields[name],
  );
}

export function number(value, decimals = 0) {
  return value.toLocaleString(locale(), { maximumFractionDigits: decimals });
}

/** The reader's own day, as in 2031-05-20. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayName(day) {
  return new Date(day).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}

/** Never 0% for what is possible, nor 100% for what is not certain. */
export function percent(share) {
  if (share > 0 && share < 0.001) return `<${percent(0.001)}`;
  if (share > 0.999 && share < 1 - 1e-9) return `>${percent(0.999)}`;
  const maximumFractionDigits = share < 0.1 || share > 0.99 ? 1 : 0;
  return share.toLocaleString(locale(), { style: "percent", maximumFractionDigits });
}

/** A dictionary's language as a `lang` attribute. Its code may be one that its user made up. */
export function languageTag({ code }) {
  return code.length <= 3 && languageName(code) !== code ? code : null;
}

/** What the reader calls a language, or else its code. */
export function languageName(code) {
  try {
    return languageNames.of(code);
  } catch {
    return code;
  }
}
