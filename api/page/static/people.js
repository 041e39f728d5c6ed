// What to call a seat, and what a game is waiting for. Both a game and its summary will do.

import { button, copyable } from "./controls.js";
import { h } from "./dom.js";
import { listed, t } from "./texts.js";

export const seatName = (game, number) => game.seats[number].shown_name;

/** The name of a seat, a member or a standing. A person's leads to their record. */
export const playerLink = ({ player, name, bot = null, shown_name }) =>
  player && name && !bot ? h("a", { class: "player", href: `/players/${player}` }, shown_name) : shown_name;

export function shareable(url) {
  const share = () => navigator.share({ title: "Underground", url }).catch(() => {}); // closing the sheet rejects
  return [copyable(t("invite.link"), url), navigator.share && button(t("invite.share"), share, { class: "primary" })];
}

/** Whether a seat that plays no more left by its `player`'s choice, by the `host`'s ruling or by the `clock`. */
export function departure(events, seat) {
  const isLeaving = (event) =>
    event.type === "action_taken" && event.seat === seat && event.data.action.type === "resign";
  const by = events.find(isLeaving)?.data.by;
  return ["host", "clock"].includes(by) ? by : "player";
}

export const isMyMove = (game) => game.waiting_for.includes(game.you);

export const hasFreeSeat = (game) => game.seats.some((seat) => !seat.player && !seat.reserved_for);

export function standing(game) {
  const names = (seats) => listed(seats.map((seat) => seatName(game, seat)));
  switch (game.status) {
    case "lobby":
      return t("status.lobby", { count: game.seats.filter((seat) => !seat.player).length });
    case "playing":
      return isMyMove(game) ? t("status.yours") : t("status.waiting", { names: names(game.waiting_for) });
    case "finished":
      return t("status.won", { names: names(game.result.winners), count: game.result.winners.length });
    default:
      return t(`status.${game.status}`);
  }
}
