// Building elements. A string always becomes a text node, so nothing can be taken for markup.

/** An element such as h("p.note", { lang: "pt" }, "text"). The attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

// A button that is replaced while the mouse is down on it gets no click, so its redrawing waits.
let pressed;
const waiting = new Map();
addEventListener(
  "mousedown",
  (event) => (pressed = !event.button && event.target.closest("button")),
);
addEventListener("mouseup", () => {
  pressed = null;
  setTimeout(() => waiting.forEach((children, container) => redraw(container, children)));
});

/** Replaces the children. The focus stays on the element with the same `key`, or nearby. */
export function redraw(container, ...children) {
  if (pressed && container.contains(pressed)) return void waiting.set(container, children);
  waiting.delete(container);
  const focused = container.contains(document.activeElement) && document.activeElement;
  container.replaceChildren(...present(children));
  if (!focused) return;
  const same = `[key="${CSS.escape(focused.getAttribute("key"))}"]:not(:disabled)`;
  const successor = container.querySelector(same);
  if (!successor) container.tabIndex = -1;
  (successor ?? container).focus({ preventScroll: true });
}

/** Whether a key or a paste belongs to the control that has the focus. */
export function isInField(event) {
  return event.target.matches?.("input, select, textarea");
}

/** Whether a key means "play the turn". On a tile it does, and Space changes the tile. */
export function isEnter(event) {
  return event.key === "Enter" && !event.target.matches("a, button:not(.tile)");
}

/** Whether a key is a plain character. Some layouts type letters with AltGr. */
export function isTyping(event) {
  const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  const character = [...event.key].length === 1 || ["Dead", "Process"].includes(event.key);
  return character && event.key !== " " && !shortcut;
}

function filled(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}
