// Giving up the account that this browser holds, without losing it.

import { get, send } from "./api.js";
import { choose, confirmed, copyable, tell } from "./controls.js";
import { h } from "./dom.js";
import { accountToken, forgetSecrets, keepCode, unsavedCode } from "./secrets.js";
import { checkCode, showSession } from "./session.js";
import { t } from "./texts.js";
import { accountLink, go, wayBack } from "./way-back.js";

/** Asks, with the recovery code in sight if this browser has the only copy, or else with the offer of a new one. */
export async function mayLeave(question, label) {
  await checkCode();
  const code = unsavedCode();
  if (code) return confirmed(question, [h("p", {}, t("recovery.unsaved")), copyable(t("recovery.code"), code)], label);
  const answer = await choose(question, t("account.sign_out_why"), [
    { label, value: "leave" },
    { label: t("recovery.lost"), note: t("recovery.renew_why"), value: "renew" },
  ]);
  if (answer !== "renew") return answer === "leave";
  await renewCode();
  return mayLeave(question, label);
}

export async function renewCode() {
  try {
    keepCode((await send("POST", "/v1/me/recovery-code")).recovery_code);
  } catch (problem) {
    if (problem.code === "offline") problem.message = t("recovery.unsure");
    throw problem;
  }
  tell(null);
  showSession();
}

export async function revoke(token) {
  const { current } = await get("/v1/me/tokens", token);
  await send("DELETE", `/v1/me/tokens/${current}`, undefined, token);
}

export async function signOut() {
  if (!(await mayLeave(t("account.sign_out_ask"), t("account.sign_out")))) return;
  await revoke(accountToken());
  forgetAccount();
}

export function forgetAccount() {
  forgetSecrets();
  go(wayBack() ? accountLink() : "/");
}
