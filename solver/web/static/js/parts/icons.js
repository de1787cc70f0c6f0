// Line drawings on a grid of 24.

import { svg } from "../lib/dom.js";

const EYE = "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12z";
const PUPIL = "M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
const PATHS = {
  settings: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  rules:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  shown: EYE + PUPIL,
  hidden: `${EYE}${PUPIL}M4 20 20 4`,
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  restart: "M12 5v14M5 12h14",
  keyboard:
    "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14.5h8",
  erase: "M9 6h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H9l-6-6zM12 9.5l5 5m0-5-5 5",
  close: "M6 6l12 12M18 6 6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  tiles:
    "M4 4h6.5v6.5H4zM13.5 13.5H20V20h-6.5zM4 13.5h6.5V20H4zM13.5 7.2a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0",
  gallows: "M3 20h9M7 20V4h10v4M14.5 10.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M17 13v5",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
  chart: "M5 20v-7M12 20V4M19 20V9",
  table: "M4 5h16v14H4zM4 10h16M10 10v9",
  book: "M5 18V6a2 2 0 0 1 2-2h12v12H7a2 2 0 0 0 0 4h12",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.1",
  target: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
};

export function icon(name) {
  const drawing = svg("path", { d: PATHS[name] });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
}
