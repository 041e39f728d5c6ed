// What a game was made with, in words. Both a game and its summary will do.

import { t } from "./texts.js";
import { duration } from "./time.js";

const SLOW_TURN_SECONDS = 12 * 3600;

/** With slow turns, a wait for each defender would add days to a game. */
export const regroupFor = (turnSeconds) => (turnSeconds >= SLOW_TURN_SECONDS ? "auto" : "ask");

const clockTerms = (game) => [
  t("lobby.clock", { time: duration(game.turn_seconds) }),
  game.bank_seconds ? t("terms.bank", { time: duration(game.bank_seconds) }) : t("terms.no_bank"),
  t(`terms.timeout.${game.on_timeout}`),
  t(game.holidays ? "terms.holidays" : "terms.no_holidays"),
];

export const termsOf = (game) => [
  ...(game.turn_seconds ? clockTerms(game) : [t("new.no_clock")]),
  t(game.takebacks ? "terms.takebacks" : "terms.no_takebacks"),
  t(game.open_coins ? "terms.open_coins" : "terms.hidden_coins"),
  ...(game.regroup === "auto" ? [t("terms.regroup")] : []),
  t("lobby.rounds", { count: game.rounds }),
  t("lobby.market", { count: game.market_size }),
];
