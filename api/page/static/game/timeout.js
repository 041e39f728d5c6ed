// Tells a player that their time ran out, and what was done for them.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { lastSeen, stillStanding } from "./history.js";
import { ownName, recall, remember } from "./memory.js";

/** It stays until it is closed, or until the player ends a turn, so the board does not move in the middle of one. */
export function timeoutNotice({ now: { game, story }, events }, redraw) {
  const name = ownName("timeout", game);
  const expiry = stillStanding(events).findLast(({ type, seat }) => type === "clock_expired" && seat === game.you);
  if (!expiry || expiry.seq <= Math.max(lastSeen(events, game.you), recall(name))) return null;
  const wasForced = ({ seq, seat }) => seq > expiry.seq && seat === game.you && events[seq - 1]?.data.by === "clock";
  const deeds = story.chapters.flatMap(({ lines }) => lines).filter(wasForced);
  function close() {
    remember(name, expiry.seq);
    redraw();
  }
  return h(
    "section",
    { class: "panel timeout", "data-key": "timeout", "aria-label": t("timeout.title") },
    h(
      "div",
      { class: "spread" },
      h("h2", {}, h("span", { role: "alert" }, t("timeout.title"))),
      button(t("close"), close),
    ),
    game.seats[game.you].timeouts === 2 && h("p", { class: "warning" }, t("timeout.last_chance")),
    h(
      "ul",
      {},
      deeds.map(({ text }) => h("li", {}, text)),
    ),
  );
}
