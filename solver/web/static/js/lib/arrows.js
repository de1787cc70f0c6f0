// A grid of buttons is one stop for the Tab key, and the arrow keys move inside it.

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** `first` picks the button at which Tab arrives. */
export function withArrows(grid, rowSelector, first = (rows) => rows[0]?.[0]) {
  const rows = [...grid.querySelectorAll(rowSelector)]
    .map((row) => [...row.querySelectorAll("button")])
    .filter((buttons) => buttons.length);
  const stopAt = (stop) => rows.flat().forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  stopAt(first(rows));
  grid.addEventListener("focusin", (event) => {
    if (rows.flat().includes(event.target)) stopAt(event.target);
  });
  grid.addEventListener("keydown", (event) => {
    const at = rows.findIndex((buttons) => buttons.includes(event.target));
    if (at < 0 || !STEPS[event.key] || event.altKey) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    const along = getComputedStyle(event.target).direction === "rtl" ? -right : right;
    const row = rows[at + down] ?? [];
    row[Math.min(rows[at].indexOf(event.target) + along, row.length - 1)]?.focus();
  });
  return grid;
}
