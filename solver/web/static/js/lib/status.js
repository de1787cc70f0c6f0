// What floats over any view: progress, what holds the server up, and words for screen readers.

import { h, redraw } from "./dom.js";

const progress = document.getElementById("progress");
const obstacle = document.getElementById("obstacle");
const obstacles = new Map();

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

/** Says why a request is held up. Without a `reason`, it no longer is. */
export function showObstacle(request, reason) {
  if (reason) obstacles.set(request, reason);
  else obstacles.delete(request);
  const [shown = ""] = obstacles.values();
  if (obstacle.textContent !== shown) redraw(obstacle, shown && h("div.toast.away", shown));
}
