// What floats over any view: progress, a server that is away, and words for screen readers.

import { h } from "./dom.js";
import { t } from "./texts.js";

const progress = document.getElementById("progress");
const unreachable = document.getElementById("unreachable");

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** `share` is null while it is not known how much is done. */
export function showProgress(doing, share) {
  if (!progress.firstChild) {
    progress.append(h("div.toast", h("span"), h("div.meter", h("span"))));
  }
  const [words, meter] = progress.firstChild.children;
  if (words.textContent !== doing) words.textContent = doing;
  meter.classList.toggle("endless", share === null);
  meter.style.setProperty("--share", share ?? 0.35);
}

export function hideProgress() {
  progress.replaceChildren();
}

export function showReachable(reachable) {
  if (reachable) unreachable.replaceChildren();
  else if (!unreachable.firstChild) unreachable.append(h("div.toast.away", t("unreachable")));
}
