// Who is playing in this browser: signing up, and taking a seat.

import { forgetSignupLink, isKeyNeeded, signupKey, takeSignupLink } from "./admission.js";
import { Problem, command, get, randomHex, send } from "./api.js";
import { keepLobbyHead, keepReceipt } from "./audit/receipts.js";
import { button, copyable, field, tell } from "./controls.js";
import { h, patch } from "./dom.js";
import { accountToken, forgetCode, keepCode, keepToken, unsavedCode } from "./secrets.js";
import { language, t } from "./texts.js";

export const session = { me: null, keyNeeded: false };

addEventListener("hashchange", () => takeSignupLink() && location.reload());

export async function loadSession() {
  takeSignupLink();
  session.keyNeeded = !accountToken() && (await isKeyNeeded());
  session.me = accountToken() ? await get("/v1/me") : null;
  showSession();
  if (session.me) reportTimezone();
}

/** For the times in notices. Nothing on the page depends on it, so a failure is not worth a message. */
function reportTimezone() {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (timezone && timezone !== session.me.timezone) send("PATCH", "/v1/me", { timezone }).catch(() => {});
}

/** The recovery code stays in sight, on every screen, until its owner says that they have it. */
export function showSession() {
  const code = session.me && unsavedCode();
  function forget() {
    forgetCode();
    showSession();
  }
  const notice =
    code &&
    h(
      "section",
      { class: "recovery", "aria-label": t("recovery.title") },
      h("p", {}, h("b", {}, t("recovery.title")), " ", t("recovery.why")),
      copyable(t("recovery.code"), code),
      button(t("recovery.saved"), forget),
    );
  patch(document.querySelector("#recovery"), notice);
  patch(document.querySelector("#account"), session.me ? h("bdi", {}, session.me.name) : t("account.sign_in"));
}

/** Another device may have made a new code. With no answer, this one stays: it may be the only copy. */
export async function checkCode() {
  const code = session.me && unsavedCode();
  const verdict = code && (await send("POST", "/v1/me/recovery-code/check", { recovery_code: code }).catch(() => null));
  if (verdict?.valid !== false || unsavedCode() !== code) return;
  forgetCode();
  showSession();
  tell(t("recovery.replaced"));
}

addEventListener("storage", ({ key }) => key === "recovery" && showSession());
document.addEventListener("visibilitychange", () => document.hidden || checkCode());

export const nameInput = () => h("input", { name: "name", required: true, maxlength: 40, autocomplete: "nickname" });

/** What a form needs from someone who has no account yet. `ensureAccount` reads it. */
export const newcomerFields = () =>
  !session.me && [
    field(t("account.name"), nameInput()),
    h(
      "div",
      { class: "signup-key", hidden: !session.keyNeeded },
      field(t("account.key"), h("input", { name: "signup_key", autocomplete: "off" })),
    ),
  ];

export async function ensureAccount({ name, signup_key }) {
  if (!accountToken()) {
    signup_key = signupKey(signup_key);
    try {
      const account = { name: name?.trim() || t("account.guest"), lang: language, ...(signup_key && { signup_key }) };
      const made = await send("POST", "/v1/players", account);
      keepCode(made.recovery_code);
      keepToken(made.token);
      forgetSignupLink();
    } catch (problem) {
      if (problem.code !== "signup_closed") throw problem;
      forgetSignupLink();
      session.keyNeeded = true;
      for (const hidden of document.querySelectorAll(".signup-key")) hidden.hidden = false;
      document.querySelector(".signup-key input")?.focus();
      throw new Problem({ code: problem.code, detail: t("account.key_needed") });
    }
  }
  if (!session.me) await loadSession();
}

/** The player's date, not UTC's. */
export const localDate = (moment) => new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export function caveField() {
  const input = h("input", { type: "date", name: "last_cave_visit", max: localDate(new Date()) });
  return field(t("join.cave"), input, t("join.cave_hint"));
}

/** The lobby's signed head is kept before the entropy is made, so the server cannot fit its secret to it unseen. */
export async function takeSeat(id, { invite, last_cave_visit }) {
  const { events, receipt } = await get(`/v1/games/${id}/export`);
  if (!events[0].data.commitment || !receipt) throw new Error(t("join.no_commitment"));
  keepLobbyHead(id, receipt);
  const seating = { invite, last_cave_visit: last_cave_visit || null, entropy: randomHex() };
  const game = await command(`/v1/games/${id}/seats`, seating);
  // Once a game has started, a seat is taken with no entropy.
  if (!events.some(({ type }) => type === "game_started")) keepLobbyHead(id, receipt, seating.entropy);
  keepReceipt(game.receipt);
  return game;
}

/** For a game that was asked for with `play: false`: a request that also took the seat would precede the commitment. */
export async function takeOwnSeat(game, fields = {}) {
  if (!["lobby", "playing"].includes(game.status) || (game.you !== null && !game.invited_by)) return;
  try {
    await takeSeat(game.id, fields);
  } catch (problem) {
    if (problem.code !== "already_seated") throw problem; // by another tab
  }
}
