// Signing in, with the recovery code or by mail.

import { get, send } from "./api.js";
import { field, form, panel, submit, tell } from "./controls.js";
import { h, patch } from "./dom.js";
import { accountToken, forgetCode, keepToken } from "./secrets.js";
import { session } from "./session.js";
import { mayLeave, revoke } from "./sign-out.js";
import { keepLanguage, t } from "./texts.js";
import { go, keepWayBack, takeKeptWayBack, wayBack } from "./way-back.js";

// The first that matches counts: most browsers also claim to be those after them.
const BROWSERS = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = { Android: "Android", iPhone: "iPhone", iPad: "iPad", Windows: "Windows", Mac: "Mac", Linux: "Linux" };

function deviceName() {
  const found = (names) => Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  return [found(BROWSERS), found(SYSTEMS)].filter(Boolean).join(", ") || t("devices.browser");
}

/** The account that the browser holds is given up only once the other has let us in. */
async function signIn(path, proof, destination) {
  if (session.me && !(await mayLeave(t("account.switch_ask", session.me), t("account.switch")))) return;
  const issued = await send("POST", path, { ...proof, name: deviceName() });
  const former = accountToken();
  if (issued.player !== session.me?.id) forgetCode();
  keepToken(issued.token);
  if (former) await revoke(former).catch(() => {}); // it can still be signed out from another device
  keepLanguage((await get("/v1/me")).lang);
  go(destination());
}

export function signInForms() {
  const code = h("input", {
    name: "recovery_code",
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const destination = () => wayBack() ?? (location.pathname === "/account" ? "/account" : "/");
  const byCode = (proof) => signIn("/v1/tokens", proof, destination);
  return h(
    "div",
    { class: "stack" },
    form(byCode, field(t("recovery.code"), code, t("recovery.hint")), submit(t("account.sign_in"))),
    h("details", {}, h("summary", {}, t("sign_in.by_mail")), mailForm(askForLink)),
  );
}

export async function askForLink({ address }) {
  await send("POST", "/v1/sign-in", { address });
  keepWayBack();
  tell(t("sign_in.asked", { address }));
}

export function mailForm(ask) {
  const address = h("input", { type: "email", name: "address", required: true, autocomplete: "email" });
  return form(ask, field(t("sign_in.address"), address, t("sign_in.hint")), submit(t("sign_in.ask")));
}

export function signInOffer() {
  const summary = session.me ? t("account.not_you", session.me) : t("account.have_one");
  return h("details", { "data-key": "sign-in" }, h("summary", {}, summary), signInForms());
}

/** Where a mail's link leads. It waits for a press, since mail scanners open links, and the code works once. */
export function showSignIn(main) {
  const code = new URLSearchParams(location.hash.slice(1)).get("code") ?? history.state?.code;
  history.replaceState({ code }, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  async function enter() {
    try {
      await signIn("/v1/sign-in/token", { code }, () => takeKeptWayBack() ?? "/");
    } catch (problem) {
      if (problem.code !== "wrong_sign_in_code") throw problem;
      draw(t("sign_in.again"), h("p", { role: "alert" }, t("sign_in.spent")), signInForms());
    }
  }
  function draw(title, ...content) {
    patch(
      main,
      h("div", { class: "stack narrow" }, h("h1", {}, t("account.sign_in")), panel("sign-in", title, content)),
    );
  }
  document.title = `${t("account.sign_in")} · Underground`;
  if (code) draw(t("sign_in.title"), h("p", {}, t("sign_in.why")), form(enter, submit(t("sign_in.enter"))));
  else draw(t("account.have_one"), signInForms());
}
