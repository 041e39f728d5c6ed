// Where a player is told that it is their turn: by mail, or in a chat.

import { get, send } from "./api.js";
import { button, copyable, field, form, panel, select, submit } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./texts.js";

const FORMATS = { discord: "Discord", slack: "Slack", json: "JSON" };

let newHook = null; // its secret is given only once

export async function mailPanel(refresh) {
  const { address, confirmed, available } = await get("/v1/me/email");
  if (!available) return panel("mail", t("mail.title"), h("p", { class: "dim" }, t("mail.unavailable")));
  const save = (fields) => send("PUT", "/v1/me/email", fields).then(refresh);
  const stop = () => send("DELETE", "/v1/me/email").then(refresh);
  const state = address ? t(confirmed ? "mail.on" : "mail.unconfirmed", { address }) : t("mail.off");
  return panel(
    "mail",
    t("mail.title"),
    h("p", { class: "dim", role: "status" }, state),
    form(
      save,
      field(
        t("mail.address"),
        h("input", { type: "email", name: "address", value: address, required: true, autocomplete: "email" }),
      ),
      h("div", { class: "row" }, submit(t("mail.save")), address && button(t("mail.stop"), stop)),
    ),
  );
}

export async function chatPanel(refresh) {
  const { webhooks } = await get("/v1/me/webhooks");
  async function add(fields) {
    newHook = await send("POST", "/v1/me/webhooks", fields);
    document.querySelector(".chat form").reset();
    await refresh();
  }
  const hookRow = ({ id, url, format, disabled }) =>
    h(
      "li",
      { "data-key": id },
      h(
        "div",
        { class: "spread" },
        h(
          "span",
          {},
          h("b", {}, FORMATS[format]),
          " ",
          new URL(url).host,
          disabled && h("small", {}, t("chat.disabled")),
        ),
        button(t("chat.remove"), () => send("DELETE", `/v1/me/webhooks/${id}`).then(refresh)),
      ),
      id === newHook?.id &&
        format === "json" && [h("small", {}, t("chat.secret_hint")), copyable(t("chat.secret"), newHook.secret)],
    );
  return panel(
    "chat",
    t("chat.title"),
    h("p", { class: "dim" }, t("chat.hint")),
    webhooks.length > 0 && h("ul", { class: "stack" }, webhooks.map(hookRow)),
    form(
      add,
      field(t("chat.url"), h("input", { type: "url", name: "url", required: true, placeholder: "https://" })),
      field(t("chat.format"), select({ name: "format" }, Object.entries(FORMATS))),
      submit(t("chat.add")),
    ),
  );
}
