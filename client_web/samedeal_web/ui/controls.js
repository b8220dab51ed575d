/** Buttons, choices, switches and fields. Every screen is made from these. */

import { Withdrawn } from "../lib/intent.js";
import { h, withSpokenWords } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf, toast } from "./notices.js";
import { guardTaps } from "./tap-guard.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** @typedef {{ label: string, go: () => unknown, icon?: IconName }} Action */

/**
 * @typedef {object} Look
 * @property {"primary" | "danger" | "plain" | "quiet" | "tool" | "row"} [kind]
 * @property {IconName} [icon]
 */

/**
 * While an async action runs, more presses do nothing. If it fails, a toast says why.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Look} [look]
 */
export function button(label, action, look = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${look.kind ?? "plain"}` },
    look.icon && icon(look.icon),
    h("span", { class: "label" }, label),
  );
  element.addEventListener("click", () => perform(element, action));
  return element;
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function linkButton(label, href, look = {}) {
  return h(
    "a",
    { href, class: `button ${look.kind ?? "plain"}` },
    look.icon && icon(look.icon),
    h("span", { class: "label" }, label),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 */
export function iconLink(name, label, href) {
  return h("a", { href, class: "icon-button", "aria-label": label, title: label }, icon(name));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const props = { type: "button", class: "icon-button", "aria-label": label, title: label };
  const element = h("button", props, icon(name));
  element.addEventListener("click", () => perform(element, action));
  return element;
}

/**
 * @param {HTMLElement} element Made by `button` or `linkButton`.
 * @param {string} label
 */
export function relabel(element, label) {
  const text = element.querySelector(".label");
  if (text && text.textContent !== label) text.textContent = label;
}

/**
 * Gives a button's label words around it that only a screen reader hears.
 * @param {HTMLElement} element Made by `button`.
 * @param {(label: Element) => (Node | string)[]} sentence
 */
export function explainLabel(element, sentence) {
  const label = element.querySelector(".label");
  if (label) element.append(...withSpokenWords(sentence(label)));
}

/**
 * As `relabel`, for a button that now does something else.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function repurpose(element, label) {
  if (element.querySelector(".label")?.textContent === label) return;
  relabel(element, label);
  guardTaps(element);
}

/**
 * Unlike `disabled`, this lets the button keep the focus.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Radio buttons in a row.
 * @param {string} legend
 * @param {readonly { value: string, label: Child }[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {"segments" | "swatches" | "tiles" | "badges"} [kind]
 */
export function choice(legend, options, chosen, choose, kind = "segments") {
  const labels = options.map(({ value, label }) => {
    const checked = value === chosen;
    const onchange = () => choose(value);
    const input = h("input", { type: "radio", name: legend, value, checked, onchange });
    return h("label", {}, input, h("span", { class: "option" }, label));
  });
  const row = h("div", { class: "options" }, ...labels);
  return h("fieldset", { class: `choice ${kind}` }, h("legend", {}, legend), row);
}

/**
 * A drop-down list, for choices that are too many or too long for a row.
 * @param {string} label
 * @param {readonly { value: string, label: string }[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function dropDown(label, options, chosen, choose) {
  const items = options.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const select = h("select", { "aria-label": label }, ...items);
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @param {string} [note]
 */
export function toggle(label, checked, change, note) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  const text = h("span", {}, label, note && h("small", {}, note));
  return h("label", { class: "toggle" }, text, input);
}

/**
 * @param {string} label
 * @param {import("./dom.js").Props} [props]
 */
export function field(label, props) {
  const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...props });
  return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
}

/**
 * A form that shows why its action failed, and keeps what was typed.
 * @param {Child[]} content
 * @param {string} label
 * @param {() => unknown} action
 */
export function form(content, label, action) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { type: "submit", class: "button primary" }, label);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    perform(submit, action, (message) => {
      problem.append(message);
      guardTaps(submit);
    });
  };
  return h("form", { class: "stack", onsubmit }, ...content, problem, submit);
}

/**
 * @param {HTMLElement} element
 * @param {() => unknown} action
 * @param {(message: string) => void} report
 */
async function perform(element, action, report = toast) {
  if (element.matches('[aria-disabled="true"], [aria-busy="true"]')) return;
  try {
    const outcome = action();
    if (outcome instanceof Promise) element.setAttribute("aria-busy", "true");
    await outcome;
  } catch (error) {
    if (!(error instanceof Withdrawn)) report(messageOf(error));
  } finally {
    element.removeAttribute("aria-busy");
  }
}
