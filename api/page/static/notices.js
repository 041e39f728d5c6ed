// Where a player is told that it is their turn: on a device, by mail, or in a chat.

import { get, send } from "./api.js";
import { button, checkbox, confirmed, copyable, field, form, panel, select, submit } from "./controls.js";
import { h } from "./dom.js";
import { isWorthNotices, loadHooks, pushPanel, wayToNotices } from "./push.js";
import { t } from "./texts.js";
import { dated, rest } from "./time.js";

const MAIL = "/v1/me/email";
const HOOKS = "/v1/me/webhooks";
const FORMATS = { discord: "Discord", slack: "Slack", json: "JSON" };
const MAIL_SWITCHES = ["notices", "keys", "replies", "sign_in"];
const WATCH_SECONDS = [1, 1, 2, 2, 4, 5, 5, 10, 10, 20];

let newHook = null; // its secret is given only once
const watched = new Set(); // the channels on which an attempt is awaited

/** Sends something, and shows how it went as soon as the channel's `lastAttempt` is a new one. */
async function watch(channel, start, lastAttempt, refresh) {
  const before = await lastAttempt();
  await start();
  watched.add(channel);
  await refresh();
  // Not awaited, so that the form can be used again meanwhile.
  (async () => {
    for (const seconds of WATCH_SECONDS) {
      await rest(seconds);
      const now = await lastAttempt();
      if (now && now.at !== before?.at) break;
    }
    watched.delete(channel);
    await refresh();
  })();
}

function attemptLine(channel, attempt) {
  const line = (text, style) => h("small", { role: "status", class: style }, text);
  if (watched.has(channel)) return line(t("attempt.waiting"));
  if (!attempt) return line(t("attempt.none"));
  const time = dated(attempt.at);
  if (attempt.outcome === "delivered") return line(t("attempt.delivered", { time }));
  const reason = t(`outcome.${attempt.outcome}`) + (attempt.code ? ` (${attempt.code})` : "");
  return line(t("attempt.failed", { time, reason }), "warning");
}

function mailState({ address, confirmed, notices, bouncing, last_attempt }) {
  if (!address) return t("mail.off");
  if (bouncing) return t("mail.bouncing", { address });
  if (confirmed) return t(notices ? "mail.on" : "mail.stopped", { address });
  return t(last_attempt?.outcome === "delivered" ? "mail.written" : "mail.unconfirmed", { address });
}

/** For the first screen: no notice can bring this news. */
export async function noticeWarning(games, refresh) {
  const [{ address, available, bouncing, confirmed, notices }, hooks] = await Promise.all([get(MAIL), loadHooks()]);
  if (bouncing) return h("a", { class: "panel warning", href: "/account" }, t("mail.bounced", { address }));
  const tellsOfTurns = ({ disabled, types }) => !disabled && types.includes("your_turn");
  if ((available && confirmed && notices) || hooks.some(tellsOfTurns) || !games.some(isWorthNotices)) return null;
  return h(
    "div",
    { class: "panel" },
    h("p", { class: "warning" }, t("home.untold")),
    wayToNotices(refresh),
    h("a", { href: "/account" }, t(available ? "home.other_notices" : "home.chat_notices")),
  );
}

export async function mailPanel(refresh) {
  const mailbox = await get(MAIL);
  const { address, pending, available } = mailbox;
  if (!available) return panel("mail", t("mail.title"), h("p", { class: "dim" }, t("mail.unavailable")));
  const lastAttempt = async () => (await get(MAIL)).last_attempt;
  const test = () => watch("mail", () => send("POST", `${MAIL}/test`), lastAttempt, refresh);
  async function save(fields) {
    const put = () => send("PUT", MAIL, fields);
    if (!mailbox.confirmed || fields.address !== address) return watch("mail", put, lastAttempt, refresh);
    await put().then(refresh); // no mail goes out, but notices are switched on
    document.querySelector(".switches").reset();
  }
  async function keep() {
    await save({ address });
    document.querySelector(".mail [name=address]").value = address;
  }
  async function remove() {
    if (await confirmed(t("mail.remove_ask"), t("mail.remove_why"), t("mail.remove")))
      await send("DELETE", MAIL).then(refresh);
  }
  async function flip({ target }) {
    try {
      await send("PATCH", MAIL, { [target.name]: target.checked });
    } catch (problem) {
      target.checked = !target.checked;
      throw problem;
    }
    await refresh();
  }
  const toggle = (name) => checkbox(t(`mail_switch.${name}`), { name, checked: mailbox[name], onchange: flip });
  return panel(
    "mail",
    t("mail.title"),
    h("p", { class: mailbox.bouncing ? "warning" : "dim", role: "status" }, mailState(mailbox)),
    pending && h("p", { role: "status" }, t("mail.pending", { address, pending })),
    pending && button(t("mail.keep"), keep),
    address && attemptLine("mail", mailbox.last_attempt),
    mailbox.confirmed && h("form", { class: "switches" }, MAIL_SWITCHES.map(toggle), h("small", {}, t("mail.shared"))),
    form(
      save,
      field(
        t("mail.address"),
        h("input", { type: "email", name: "address", value: address, required: true, autocomplete: "email" }),
      ),
      h(
        "div",
        { class: "row" },
        submit(t("mail.save")),
        mailbox.confirmed && button(t("mail.test"), test, { disabled: watched.has("mail") }),
        address && button(t("mail.remove"), remove),
      ),
    ),
  );
}

export async function hookPanels(refresh) {
  const hooks = await loadHooks();
  const testing = ({ id, last_attempt }) => [attemptLine(id, last_attempt), testButton(id, refresh)];
  const chats = hooks.filter(({ format }) => format !== "push");
  return { push: await pushPanel(hooks, testing, refresh), chat: chatPanel(chats, refresh) };
}

function chatPanel(webhooks, refresh) {
  async function add(fields) {
    newHook = await send("POST", HOOKS, fields);
    document.querySelector(".chat form").reset();
    await refresh();
  }
  return panel(
    "chat",
    t("chat.title"),
    h("p", { class: "dim" }, t("chat.hint")),
    webhooks.length > 0 &&
      h(
        "ul",
        { class: "entries" },
        webhooks.map((hook) => hookRow(hook, refresh)),
      ),
    form(
      add,
      field(t("chat.url"), h("input", { type: "url", name: "url", required: true, placeholder: "https://" })),
      field(t("chat.format"), select({ name: "format" }, Object.entries(FORMATS))),
      submit(t("chat.add")),
    ),
  );
}

function testButton(id, refresh) {
  const lastAttempt = async () => (await get(HOOKS)).webhooks.find((hook) => hook.id === id)?.last_attempt;
  const test = () => watch(id, () => send("POST", `${HOOKS}/${id}/test`), lastAttempt, refresh);
  return button(t("chat.test"), test, { disabled: watched.has(id) });
}

function hookRow({ id, url, format, app, disabled, duplicate, last_attempt }, refresh) {
  return h(
    "li",
    { class: "stack", "data-key": id },
    h(
      "div",
      {},
      h("b", {}, FORMATS[format]),
      " ",
      new URL(url).host,
      app && h("small", {}, t("chat.app", { app: app.origin ?? app.name })),
      disabled && h("small", { class: "warning" }, t("chat.disabled")),
      duplicate && h("small", { class: "warning" }, t("chat.duplicate")),
      attemptLine(id, last_attempt),
    ),
    id === newHook?.id &&
      format === "json" && [h("small", {}, t("chat.secret_hint")), copyable(t("chat.secret"), newHook.secret)],
    h(
      "div",
      { class: "row" },
      testButton(id, refresh),
      button(t("chat.remove"), () => send("DELETE", `${HOOKS}/${id}`).then(refresh)),
    ),
  );
}
