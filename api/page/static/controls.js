// Buttons, forms, messages and questions.

import { h, patch } from "./dom.js";
import { t } from "./texts.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

let fading = null;

/** A problem stays until it is closed, or until the next move. Good news goes after some `seconds`. */
export function tell(text, seconds) {
  clearTimeout(fading);
  if (seconds) fading = setTimeout(() => tell(null), seconds * 1000);
  const close = h("button", { class: "quiet", "aria-label": t("close"), onclick: () => tell(null) }, "×");
  patch(document.querySelector("#message"), text && h("p", { class: "message" }, h("span", {}, text), close));
}

export function button(label, onclick, attributes = {}) {
  // A button that is truly disabled would drop the keyboard's focus.
  const { disabled = false, ...others } = attributes;
  const state = disabled ? { "aria-disabled": true } : { onclick };
  return h("button", { type: "button", "data-key": typeof label === "string" && label, ...state, ...others }, label);
}

export const submit = (label, attributes = {}) => h("button", { class: "primary", ...attributes }, label);

export const panel = (name, title, ...children) =>
  h("section", { class: `panel ${name}`, "data-key": name, "aria-label": title }, h("h2", {}, title), children);

export const field = (label, control, hint) =>
  h("div", { class: "field" }, h("label", {}, h("span", {}, label), control), hint && h("small", {}, hint));

export const checkbox = (label, attributes) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes }), label);

/** `options` are [value, label] pairs. */
export const select = (attributes, options, chosen) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** `handle` gets the fields by name, and is not run again until it is done. */
export function form(handle, ...children) {
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.sending) return;
    element.sending = true;
    tell(null);
    try {
      await handle(Object.fromEntries(new FormData(element)));
    } finally {
      element.sending = false;
    }
  }
  return h("form", { onsubmit }, children);
}

/** A link or a code, with a button that copies it. */
export function copyable(label, value) {
  async function copy({ currentTarget }) {
    getSelection().selectAllChildren(currentTarget.previousSibling);
    // Browsers offer the clipboard only over HTTPS, and friends may well play without it.
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    tell(copied || document.execCommand("copy") ? t("copy.done") : t("copy.by_hand"), 4);
  }
  return h(
    "div",
    { class: "copyable", role: "group", "aria-label": label },
    h("code", {}, value),
    button(t("copy"), copy),
  );
}

/** `content(answer)` fills it. The result is what `answer` was called with, or undefined if it was closed. */
function modal(attributes, content, signal) {
  return new Promise((resolve) => {
    if (document.querySelector("dialog")) return resolve(undefined);
    function answer(value) {
      dialog.close();
      dialog.remove();
      resolve(value);
    }
    const dialog = h("dialog", attributes, content(answer));
    dialog.addEventListener("close", () => answer(undefined));
    signal?.addEventListener("abort", () => answer(undefined));
    document.body.append(dialog);
    dialog.showModal();
  });
}

function inDialog(title, content, signal) {
  const cancel = (answer) => button(t("cancel"), () => answer(undefined), { autofocus: true });
  return modal({ "aria-label": title }, (answer) => [h("h2", {}, title), content(answer), cancel(answer)], signal);
}

/** Something to read. It may be long, so the way out is at its top. */
export const inform = (title, content) =>
  modal({ class: "reading", "aria-label": title }, (answer) => [
    h(
      "header",
      { class: "spread" },
      h("h2", {}, title),
      button(t("close"), () => answer(undefined)),
    ),
    content(answer),
  ]);

/** `text` is a string, or elements. `choices` are `{label, note, value}`. A `signal` withdraws the question. */
export const choose = (title, text, choices, signal) =>
  inDialog(
    title,
    (answer) => [
      typeof text === "string" ? h("p", {}, text) : text,
      choices.map(({ label, note, value }) =>
        button([h("b", {}, label), note && h("small", {}, note)], () => answer(value), { class: "choice" }),
      ),
    ],
    signal,
  );

export const confirmed = (title, text, label, signal) => choose(title, text, [{ label, value: true }], signal);

/** The second half of a double tap would land on whatever the first put there. Only `data-repeat` controls take it. */
export function ignoreDoubleTaps() {
  let last = null;
  function onClick(event) {
    const control = event.target.closest("button, [role=button]");
    if (!control) return;
    const isNear = (earlier) => Math.hypot(event.x - earlier.x, event.y - earlier.y) < DOUBLE_TAP_PIXELS;
    const isSame = last && (event.detail ? isNear(last.event) : control === last.control);
    if (isSame && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control.hasAttribute("data-repeat") ? null : { event, control };
    }
  }
  function onKey(event) {
    if (event.repeat && event.key === "Enter" && !event.target.hasAttribute("data-repeat")) event.preventDefault();
  }
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
