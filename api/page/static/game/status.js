// The bar above the board: whose move it is, the round and the clock.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { isMyMove, seatName, standing } from "../people.js";
import { isUsingKey } from "../secrets.js";
import { t } from "../texts.js";
import { dated, seatClock, serverNow } from "../time.js";
import { clockButton } from "./hosting.js";
import { playingAs } from "./mail-key.js";

const tag = (text, attributes) => h("span", { class: "tag", ...attributes }, text);

/** `game` is the moment that is shown. `shortcut` is a button to whatever most needs the player next. */
export function statusBar(feed, game, shortcut, showRules) {
  const { past, now } = feed;
  const hasLeft = now.game.seats[now.game.you]?.resigned && !now.game.result;
  return h(
    "div",
    { class: !past && isMyMove(game) ? "status mine" : "status", "data-key": "status" },
    h(
      "h1",
      { tabindex: -1, "aria-live": "polite" },
      past ? t("replay") : game.result ? t("status.over") : standing(game),
    ),
    h(
      "div",
      { class: "facts" },
      h(
        "div",
        { class: "times" },
        now.game.first_seat !== null && tag(t("game.round", { ...game, round: Math.max(game.round, 1) })),
        !past && clock(game, feed),
      ),
      hasLeft && tag(t("status.left"), { class: "tag bright" }),
      isUsingKey() && now.game.you !== null && tag(playingAs(now.game), { class: "tag gold" }),
      game.open_coins && tag(t("status.open_coins")),
      game.arranged && tag(t("game.arranged"), { title: t("game.arranged_hint") }),
      game.label && h("bdi", { class: "dim" }, game.label),
    ),
    h("div", { class: "shortcuts" }, shortcut, button(t("rules"), showRules, { "aria-haspopup": "dialog" })),
  );
}

/** The player's own clock if it runs, or else the one that will run out first. */
function clock(game, feed) {
  if (game.paused) return [tag(t("clock.paused")), clockButton(game, feed)];
  const timed = game.seats.filter(({ deadline }) => deadline);
  const seat = timed.find(({ seat }) => seat === game.you) ?? timed.find(({ deadline }) => deadline === game.deadline);
  if (!seat) return null;
  const isAway = seat.away_until && new Date(seat.away_until) > serverNow();
  return isAway
    ? tag(t("clock.holiday", { name: seatName(game, seat.seat), date: dated(seat.away_until) }))
    : seatClock(seat);
}
