// What to call a seat, and what a game is waiting for. Both a game and its summary will do.

import { listed, t } from "./texts.js";

export function seatName(game, number) {
  const plain = (seat) => seat.name ?? t(seat.player ? "seat.gone" : "seat.free");
  const name = plain(game.seats[number]);
  const isShared = game.seats.some((seat) => seat.seat !== number && seat.player && plain(seat) === name);
  return isShared ? t("seat.numbered", { name, seat: number }) : name;
}

export const isMyMove = (game) => game.waiting_for.includes(game.you);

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
