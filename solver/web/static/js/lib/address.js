// The address holds the game, so reloading, going back and sharing a link all work.

import { h } from "./dom.js";

// It stays in the address, so that a link also works on another device.
const token = new URLSearchParams(location.search).get("token");
const visited = new Map();
let lastGame = new URLSearchParams();
let navigated;

export function currentParameters() {
  const parameters = new URLSearchParams(location.search);
  parameters.delete("token");
  return parameters;
}

/** A copy with some parameters changed. A list repeats one, and an empty value removes it. */
export function changed(parameters, changes) {
  const copy = new URLSearchParams(parameters);
  for (const [name, values] of Object.entries(changes)) {
    copy.delete(name);
    for (const value of [values].flat()) if (value) copy.append(name, value);
  }
  return copy;
}

/** A copy with only the named parameters. Apps that share links add some of their own. */
export function only(parameters, names) {
  return new URLSearchParams([...parameters].filter(([name]) => names.includes(name)));
}

export function go(path, parameters) {
  const address = written(path, parameters);
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  remember();
  return navigated();
}

/** Rewrites the address in place, without showing it anew. */
export function amend(parameters) {
  history.replaceState(null, "", written(location.pathname, parameters));
  remember();
}

export function onNavigation(show) {
  navigated = show;
  remember();
  addEventListener("popstate", () => {
    remember();
    show();
  });
}

export function lastAddress(path) {
  return visited.get(path) ?? new URLSearchParams();
}

export function paramsOfLastGame() {
  return lastGame;
}

/** A link within the page. `parameters` is a function, as they may change before it is followed. */
export function link(path, parameters, attributes, ...children) {
  const onclick = (event) => {
    event.currentTarget.href = written(path, parameters());
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path, parameters());
  };
  return h("a", { href: written(path, parameters()), onclick, ...attributes }, children);
}

function remember() {
  const parameters = currentParameters();
  visited.set(location.pathname, parameters);
  const isGame = location.pathname === "/hangman" ? parameters.has("pattern") : `${parameters}`;
  if (isGame) lastGame = parameters;
}

function written(path, parameters) {
  // Turns are easier to read with their colons and commas as they are.
  const query = `${changed(parameters, { token })}`.replace(/%3A|%2C/g, decodeURIComponent);
  return query ? `${path}?${query}` : path;
}
