// A second tap or Enter comes before the eye has seen what the button has turned into. So where a
// button does something that counts, a repeat with nothing in between is dropped.

const COUNTS = ".button, .correction, .length, .mending";
// A double tap takes up to half a second.
const REPEAT_MS = 650;

let last;

export function dropRepeats() {
  const listeners = { click: onClick, keydown: onKey, input: forget, paste: forget };
  for (const [kind, listener] of Object.entries(listeners)) {
    document.addEventListener(kind, listener, { capture: true });
  }
}

function onClick(event) {
  const button = event.target.closest(COUNTS);
  if (!button) return forget();
  // Enter clicks a button too, and has been looked at already.
  if (last?.isKey && !event.detail) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { x, y } = last ?? {};
  const isSamePlace = !event.detail || (x >= left && x <= right && y >= top && y <= bottom);
  if (isSoon(event) && isSamePlace) drop(event);
  else last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
}

function onKey(event) {
  if (event.key !== "Enter" || event.target.matches("textarea, .key, .icon-button")) forget();
  else if (event.repeat || (isSoon(event) && last.isKey)) drop(event);
  else last = { time: event.timeStamp, isKey: true };
}

function isSoon(event) {
  return last && event.timeStamp - last.time < REPEAT_MS;
}

function forget() {
  last = null;
}

function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}
