// The frame round every screen. Each screen has an address of its own, and is a page load of its own.

import { showAccount } from "./account.js";
import { send } from "./api.js";
import { showConsent } from "./consent.js";
import { button, ignoreDoubleTaps, tell } from "./controls.js";
import { h, patch } from "./dom.js";
import { showGame } from "./game/screen.js";
import { showHome } from "./home.js";
import { forgetOrder } from "./new-game.js";
import { finishOpening } from "./offline.js";
import { endUnwantedPush } from "./push.js";
import { checkCode, loadSession, session } from "./session.js";
import { showSignIn } from "./sign-in.js";
import { LANGUAGES, keepLanguage, language, t } from "./texts.js";
import { accountLink } from "./way-back.js";

const SCREENS = {
  games: showGame,
  account: showAccount,
  "sign-in": showSignIn,
  oauth: showConsent,
  leagues: async (main, id) => (await import("./league/screen.js")).leagueScreen(main, id),
  players: async (main, id) => (await import("./profile.js")).showProfile(main, id),
  verify: async (main) => (await import("./audit/screen.js")).verifyScreen(main),
};

async function switchTo(other) {
  keepLanguage(other);
  if (session.me) await send("PATCH", "/v1/me", { lang: other });
  location.reload();
}

function showFrame() {
  document.documentElement.lang = language;
  const others = Object.entries(LANGUAGES).filter(([code]) => code !== language);
  patch(
    document.querySelector("nav"),
    others.map(([code, name]) => button(name, () => switchTo(code), { class: "quiet", lang: code })),
    h("a", { id: "account", href: "/account" }),
  );
  patch(
    document.querySelector("footer"),
    h("p", {}, t("footer")),
    h("a", { href: "/verify" }, t("footer.verify")),
    " · ",
    h("a", { href: "/docs" }, t("footer.api")),
  );
}

const linkAccount = () => document.querySelector("#account").setAttribute("href", accountLink());

// Whatever a handler throws is told to the player here, so that no handler has to.
addEventListener("unhandledrejection", (event) => {
  tell(event.reason.message);
  if (event.reason.code) event.preventDefault();
});
addEventListener("hashchange", linkAccount);
ignoreDoubleTaps();
showFrame();
tell(sessionStorage.getItem("message"));

const main = document.querySelector("main");
const [, screen, id] = location.pathname.split("/");
if (screen === "games") forgetOrder();
try {
  await loadSession();
  sessionStorage.removeItem("message");
  checkCode();
  endUnwantedPush();
  await (SCREENS[screen] ?? showHome)(main, id);
  linkAccount(); // only now: the screen may have taken a secret out of the address
} catch (problem) {
  const home = h("a", { class: "button primary", href: "/" }, t("home.back"));
  patch(main, h("section", { class: "panel narrow" }, h("h1", {}, t("failed")), h("p", {}, problem.message), home));
}
main.setAttribute("aria-busy", false);
finishOpening();
