// The page's state, which is all that the user has entered. Views draw it, and keep none of it.
//
// What is done, such as a game's moves, is in the address, so that Back and links work. What the
// user is in the middle of, such as a half-coloured row or an edited query, is `pending` at that
// address. Both change at once on a tap, and never wait for the server.

import { h } from "./dom.js";
import { changed } from "./parameters.js";
import { session } from "./storage.js";

// It stays in the address, so that a link also works on another device.
const token = new URLSearchParams(location.search).get("token");
let navigated;

export function currentParameters() {
  return changed(location.search, { token: null });
}

export function pending() {
  return session.get(pendingKey()) ?? {};
}

/** Changes some of what is pending. */
export function keep(changes) {
  session.set(pendingKey(), { ...pending(), ...changes });
}

/** For a view that is no game, whether it is shown or not. */
export function forgetPending(path) {
  session.set(`pending ${path} `, null);
}

/** Shows another address. With `fresh`, that is all that is pending there. */
export function go(path, parameters, fresh) {
  const address = written(path, parameters);
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  if (fresh) session.set(pendingKey(), fresh);
  remember();
  return navigated();
}

/** Goes on in the same game. What was pending is used up, unless it is `carried` along. */
export function move(parameters, carried = {}) {
  session.set(pendingKey(), null);
  return go(location.pathname, parameters, carried);
}

/** Writes the same place in another way, without showing it anew. */
export function amend(parameters) {
  const [key, held] = [pendingKey(), session.get(pendingKey())];
  history.replaceState(null, "", written(location.pathname, parameters));
  session.set(key, null);
  if (held) session.set(pendingKey(), held);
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

/** The parameters with which a view was last shown. */
export function lastAddress(path) {
  return new URLSearchParams(session.get(`address ${path}`) ?? "");
}

export function lastGame() {
  return new URLSearchParams(session.get("game") ?? "");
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

/** Fills a form's text fields and menus from what is pending, and keeps what is typed in them. */
export function kept(form) {
  const fields = [...form.elements].filter(
    ({ name, type }) => name && !["file", "checkbox"].includes(type),
  );
  for (const field of fields) field.value = pending()[field.name] ?? field.value;
  form.addEventListener("input", ({ target }) => {
    if (fields.includes(target)) keep({ [target.name]: target.value });
  });
  return form;
}

function isGame() {
  const { pathname } = location;
  return pathname === "/" || (pathname === "/hangman" && currentParameters().has("pattern"));
}

/** Each position of a game has its own, and any other view has one. */
function pendingKey() {
  return `pending ${location.pathname} ${isGame() ? currentParameters() : ""}`;
}

function remember() {
  session.set(`address ${location.pathname}`, `${currentParameters()}`);
  if (isGame()) session.set("game", `${currentParameters()}`);
}

function written(path, parameters) {
  // Turns are easier to read with their colons and commas as they are.
  const query = `${changed(parameters, { token })}`.replace(/%3A|%2C/g, decodeURIComponent);
  return query ? `${path}?${query}` : path;
}
