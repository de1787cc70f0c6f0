// Each game keeps its place for the day, even if the tab is closed.

import { preferences } from "./storage.js";
import { today } from "./texts.js";

export function keepPlace(game, parameters) {
  preferences.set(`place ${game}`, parameters && { address: `${parameters}`, day: today() });
}

export function placeOf(game) {
  const place = preferences.get(`place ${game}`);
  return place?.day === today() ? new URLSearchParams(place.address) : null;
}
