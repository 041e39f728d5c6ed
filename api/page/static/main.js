// The frame round every screen. Each screen has an address of its own, and is a page load of its own.

import { showAccount } from "./account.js";
import { send } from "./api.js";
import { button, ignoreDoubleTaps, tell } from "./controls.js";
import { h, patch } from "./dom.js";
import { showGame } from "./game/screen.js";
import { showHome } from "./home.js";
import { loadSession, session } from "./session.js";
import { LANGUAGES, keepLanguage, language, t } from "./texts.js";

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
  patch(document.querySelector("footer"), t("footer"), " ", h("a", { href: "/docs" }, t("footer.api")));
}

// Whatever a handler throws is told to the player here, so that no handler has to.
addEventListener("unhandledrejection", (event) => {
  tell(event.reason.message);
  if (event.reason.code) event.preventDefault();
});
ignoreDoubleTaps();
showFrame();
tell(sessionStorage.getItem("message"));

const main = document.querySelector("main");
const [, screen, id] = location.pathname.split("/");
try {
  await loadSession();
  sessionStorage.removeItem("message");
  await ({ games: showGame, account: showAccount }[screen] ?? showHome)(main, id);
} catch (problem) {
  const home = h("a", { class: "button primary", href: "/" }, t("home.back"));
  patch(main, h("section", { class: "panel narrow" }, h("h1", {}, t("failed")), h("p", {}, problem.message), home));
}
main.setAttribute("aria-busy", false);
