// Who won, by a record's own account. The record may hold anything.

import { listed, t } from "../texts.js";

/** @typedef {{ seq: number, type: string, at: string, seat: number | null, data: Record<string, any> }} LogEvent */
/** @typedef {{ game: string, events: LogEvent[], names: Record<string, string> }} Export */

const SEATINGS = ["player_joined", "player_replaced", "seat_reassigned", "invitation_declined"];

/**
 * Isolated, so that a name's direction cannot move the words around it.
 * @param {{ player?: string, bot?: string | null }} sitter
 * @param {Record<string, string>} names
 * @returns {string}
 */
export function nameOf({ player, bot }, names) {
  if (bot) return t("audit.rolls.bot");
  return typeof player === "string" && Object.hasOwn(names, player) ? `\u2068${names[player]}\u2069` : t("seat.gone");
}

/**
 * @param {Export} exported
 * @returns {string}
 */
export function outcomeOf({ game, events, names }) {
  const winners = events.find((event) => event?.type === "game_scored")?.data?.winners;
  if (!Array.isArray(winners) || !winners.length || !winners.every(Number.isInteger)) {
    return t("audit.outcome.no_winner", { game });
  }
  const named = winners.map((seat) => {
    const seating = events.findLast((event) => SEATINGS.includes(event?.type) && event.seat === seat);
    const sitter = seating?.type === "invitation_declined" ? { bot: "greedy" } : (seating?.data ?? {});
    return t("audit.outcome.seat", { name: nameOf(sitter, names), seat });
  });
  return t("audit.outcome.winner", { game, winners: listed(named) });
}
