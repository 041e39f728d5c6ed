// Every device, app and mailed key that can act for the player.

import { get, send } from "./api.js";
import { button, confirmed, panel } from "./controls.js";
import { h } from "./dom.js";
import { signOut } from "./sign-out.js";
import { listed, t } from "./texts.js";
import { dated } from "./time.js";

export async function devicesPanel(refresh) {
  const { tokens, current, ended } = await get("/v1/me/tokens");
  const used = (token) => token.last_used_at ?? token.created_at;
  tokens.sort((one, other) => (other.id === current) - (one.id === current) || used(other).localeCompare(used(one)));
  const tokensOf = (token) => tokens.filter((other) => other === token || (token.app && other.app === token.app));
  const rows = (some) =>
    h(
      "ul",
      { class: "entries" },
      some
        .filter((token) => tokensOf(token)[0] === token)
        .map((token) => row(tokensOf(token), token.id === current, refresh)),
    );
  const keys = tokens.filter((token) => token.kind === "mail");
  return panel(
    "devices",
    t("devices.title"),
    rows(tokens.filter((token) => token.kind !== "mail")),
    keys.length > 0 && h("details", {}, h("summary", {}, t("devices.keys", { count: keys.length })), rows(keys)),
    ended.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("devices.ended", { count: ended.length })),
        h("ul", { class: "entries" }, ended.map(endedRow)),
      ),
    h("small", {}, t("devices.hint")),
  );
}

/** An app goes by its origin: it chooses its own name. */
function titleOf({ kind, origin, name }) {
  if (kind === "mail") return t("devices.key");
  return origin ?? (name === "first" ? t("devices.first") : name);
}

const auditFold = (ids) => h("details", { class: "dim" }, h("summary", {}, t("devices.audit")), h("code", {}, ids));

function endedRow(token) {
  return h(
    "li",
    { "data-key": token.id },
    h(
      "div",
      {},
      h("b", {}, titleOf(token)),
      token.by_operator && h("small", {}, t("devices.by_operator")),
      h("small", {}, t("devices.ended_at", { time: dated(token.ended_at) })),
      token.last_used_at && h("small", {}, t("devices.used", { time: dated(token.last_used_at) })),
      h("small", {}, t("devices.added", { time: dated(token.created_at) })),
      auditFold(token.id),
    ),
  );
}

function row(tokens, isCurrent, refresh) {
  const token = { ...tokens[0], scopes: tokens.flatMap(({ scopes }) => scopes) };
  const { id, kind, name, game, expires_at, last_used_at } = token;
  const title = titleOf(token);
  const ids = tokens.map((each) => each.id).join(" ");
  async function revoke() {
    if (!(await confirmed(t("devices.revoke_ask", { name: title }), t("devices.revoke_why"), t("account.sign_out"))))
      return;
    await send("DELETE", `/v1/me/tokens/${id}`).finally(refresh);
  }
  const times = [
    last_used_at ? t("devices.used", { time: dated(last_used_at) }) : t("devices.unused"),
    expires_at && t("devices.expires", { time: dated(expires_at) }),
  ];
  return h(
    "li",
    { class: "spread", "data-key": id },
    h(
      "div",
      {},
      h("b", {}, title),
      isCurrent && [" ", h("span", { class: "tag gold" }, t("devices.current"))],
      token.by_operator && h("small", {}, t("devices.by_operator")),
      kind === "app" && h("small", {}, t("devices.app", { name })),
      h("small", {}, rightsOf(token), game && [" ", h("a", { href: `/games/${game}` }, t("devices.game"))]),
      h("small", {}, times.filter(Boolean).join(" ")),
      h("small", {}, t("devices.added", { time: dated(token.created_at) })),
      auditFold(ids),
    ),
    isCurrent
      ? button(t("account.sign_out"), signOut)
      : button(t("account.sign_out"), revoke, { "aria-label": t("devices.revoke", { name: title }) }),
  );
}

function rightsOf({ scopes, game }) {
  if (scopes.includes("account") && !game) return t("devices.everything");
  const verbs = scopes.includes("host") ? ["play", "host"] : scopes.includes("play") ? ["play"] : [];
  return t("devices.may", { rights: listed(["read", ...verbs].map((scope) => t(`right.${scope}`))) });
}
