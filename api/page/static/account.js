// The account screen: the name, the standing order, holidays, notices, devices, and leaving.

import { send } from "./api.js";
import { blocksPanel, loadBlocks } from "./blocks.js";
import { button, confirmed, field, form, panel, select, submit, tell } from "./controls.js";
import { devicesPanel } from "./devices.js";
import { h, patch } from "./dom.js";
import { holidayPanel } from "./holidays.js";
import { hookPanels, mailPanel } from "./notices.js";
import { ensureAccount, loadSession, newcomerFields, session } from "./session.js";
import { signInForms, signInOffer } from "./sign-in.js";
import { forgetAccount, renewCode } from "./sign-out.js";
import { t } from "./texts.js";
import { go, wayBack } from "./way-back.js";

export async function showAccount(main) {
  document.title = `${t("account.title")} · Underground`;
  const refresh = () => showAccount(main);
  const panels = session.me ? await settings(refresh) : entrances(refresh);
  patch(main, h("div", { class: "stack narrow" }, h("h1", {}, t("account.title")), panels));
}

async function settings(refresh) {
  const [holidays, mail, { push, chat }, devices] = await Promise.all([
    holidayPanel(refresh),
    mailPanel(refresh),
    hookPanels(refresh),
    devicesPanel(refresh),
    loadBlocks(),
  ]);
  return [profile(refresh), holidays, push, mail, chat, recovery(), devices, blocksPanel(refresh), leaving()];
}

function entrances(refresh) {
  const signUp = (fields) => ensureAccount(fields).then(() => (wayBack() ? go(wayBack()) : refresh()));
  return [
    panel("sign-in", t("account.sign_in"), signInForms()),
    panel("sign-up", t("account.new"), form(signUp, newcomerFields(), submit(t("account.create")))),
  ];
}

function profile(refresh) {
  const shown = session.me;
  const { name, regroup } = shown;
  // Only what was changed here is sent: another device may have changed the rest.
  async function save(fields) {
    const changes = Object.entries(fields).filter(([setting, value]) => value !== shown[setting]);
    await send("PATCH", "/v1/me", Object.fromEntries(changes));
    await loadSession();
    await refresh();
    document.querySelector(".profile form").reset();
    tell(t("saved"), 4);
  }
  const orders = ["ask", "auto"].map((order) => [order, t(`order.${order}`)]);
  return panel(
    "profile",
    t("account.profile"),
    form(
      save,
      field(t("account.name"), h("input", { name: "name", value: name, required: true, maxlength: 40 })),
      field(t("account.order"), select({ name: "regroup" }, orders, regroup), t("account.order_hint")),
      submit(t("save")),
    ),
    h("a", { href: `/players/${session.me.id}` }, t("home.record")),
  );
}

function recovery() {
  async function renew() {
    if (!(await confirmed(t("recovery.renew_ask"), t("recovery.renew_why"), t("recovery.renew")))) return;
    await renewCode();
    document.querySelector("#recovery button").focus();
  }
  return panel(
    "way-in",
    t("recovery.panel"),
    h("p", { class: "dim" }, t("recovery.about")),
    button(t("recovery.renew"), renew),
  );
}

function leaving() {
  async function remove() {
    if (!(await confirmed(t("account.delete_ask"), t("account.delete_why"), t("account.delete")))) return;
    await send("DELETE", "/v1/me");
    forgetAccount();
  }
  return panel(
    "leaving",
    t("account.leaving"),
    signInOffer(),
    button(t("account.delete"), remove, { class: "danger" }),
  );
}
