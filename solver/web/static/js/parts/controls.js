// Buttons and form fields, each with its label.

import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** For fields that take words or code, which a phone should not correct. */
export const VERBATIM = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};

export function button(kind, label, onclick, attributes = {}) {
  return h(`button.button.${kind}`, { type: "button", key: label, onclick, ...attributes }, label);
}

/** A plain button with a drawing before its label. */
export function tool(name, label, onclick) {
  return h("button.button.plain", { type: "button", key: label, onclick }, icon(name), label);
}

export function iconButton(name, label, attributes) {
  const named = { type: "button", key: label, title: label, "aria-label": label };
  return h("button.icon-button", { ...named, ...attributes }, icon(name));
}

export function field(label, attributes, help) {
  const input = h("input", { ...VERBATIM, key: attributes.name, ...attributes });
  return h("label.field", h("span.label", label), input, help && h("small", help));
}

/** One choice among many [value, label] pairs. */
export function menu(label, name, choices, chosen, onChoice = () => {}) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  const attributes = { name, key: name, onchange: (event) => onChoice(event.target.value) };
  return h("label.field", h("span.label", label), h("select", attributes, choices.map(option)));
}

export function checkbox(label, attributes) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), h("span", label));
}

/** One choice among a few [value, label] pairs. */
export function chips(legend, name, choices, chosen, onChoice) {
  const chip = ([value, label]) => {
    const radio = { type: "radio", name, value, key: `${name} ${value}` };
    const onchange = () => onChoice(value);
    const input = h("input", { ...radio, checked: value === chosen, onchange });
    return h("label.chip", input, h("span", label));
  };
  return h("fieldset", h("legend.label", legend), h("div.chips", choices.map(chip)));
}

/** A form that is handled here, and never sent by the browser. */
export function form(onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(new FormData(event.target));
  };
  return h("form", { onsubmit }, children);
}

export function submitButton(label) {
  return h("button.button.primary", { type: "submit", key: "submit" }, label);
}
