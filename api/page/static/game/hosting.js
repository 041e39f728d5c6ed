// What a host may do with a seat, and who may stop and start the clock.

import { command } from "../api.js";
import { BOTS } from "../bots.js";
import { chooseContact, explainGone } from "../contacts.js";
import { button, choose, confirmed, field, tell } from "../controls.js";
import { h } from "../dom.js";
import { isUsingKey } from "../secrets.js";
import { session } from "../session.js";
import { t } from "../texts.js";

const LONGEST_REASON = 200;

export const isHost = (game) => game.host === session.me?.id && !isUsingKey();

const hostPlays = (game) => game.seats.some((seat) => seat.player === game.host);

const direct = (feed, order) => command(`${feed.path}/host`, order).finally(() => feed.reach());

/** A field for a dialog, and a function that adds to an order whatever was typed in it. */
function reasonField() {
  const input = h("input", { name: "reason", maxlength: LONGEST_REASON, autocomplete: "off" });
  const explained = (order) => (input.value.trim() ? { ...order, reason: input.value.trim() } : order);
  return [field(t("host.reason"), input, t("host.reason_hint")), explained];
}

const mayRule = (game) => isHost(game) && (game.status === "lobby" || (game.status === "playing" && !hostPlays(game)));

export function cancelButton(game, feed) {
  async function cancel() {
    const [reason, explained] = reasonField();
    if (await confirmed(t("lobby.cancel_ask"), reason, t("lobby.cancel")))
      await direct(feed, explained({ type: "cancel", version: game.version }));
  }
  return mayRule(game) ? button(t("lobby.cancel"), cancel, { class: "danger" }) : null;
}

/** Where the host plays, any player may end their pause. */
export function clockButton(game, feed) {
  if (game.status !== "playing" || game.turn_seconds === null) return null;
  if (!game.paused) return isHost(game) && button(t("clock.pause"), () => direct(feed, { type: "pause" }));
  const isPlaying = game.you !== null && !game.seats[game.you].resigned;
  const mayResume = isHost(game) || (isPlaying && hostPlays(game));
  return mayResume && button(t("clock.resume"), () => direct(feed, { type: "resume" }));
}

let asking = null; // {seat, holder, withdrawal}, while the host chooses what to do with a seat

const holderOf = (game, seat) => [game.status, seat.player, seat.bot, seat.reserved_for, seat.invited].join();

/** Each redraw comes here, and so closes a question about a seat that has changed. The server checks that too. */
export function seatButton(game, seat, feed) {
  if (asking?.seat === seat.seat && asking.holder !== holderOf(game, seat)) {
    asking.withdrawal.abort();
    tell(t("host.seat_changed"));
  }
  if (!mayRule(game) || seat.player === game.host || seat.resigned) return null;
  async function change() {
    const [reason, explained] = reasonField();
    asking = { seat: seat.seat, holder: holderOf(game, seat), withdrawal: new AbortController() };
    const order = await chooseOrder(game, seat, reason, asking.withdrawal.signal).finally(() => (asking = null));
    if (!order) return;
    const given = explained({ ...order, seat: seat.seat, version: game.version });
    await direct(feed, given).catch(explainGone(order.player ? [order.player] : []));
  }
  const label = t(seat.vacant ? "host.fill_seat" : "host.change_seat", seat);
  return button(t(seat.vacant ? "host.fill" : "host.change"), change, { "aria-label": label });
}

async function chooseOrder(game, seat, reason, signal) {
  const inPlay = game.status === "playing";
  const mayFree = !inPlay && (seat.player || seat.reserved_for);
  const choices = [
    mayFree && { label: t("host.free"), note: t("host.free_note"), value: { type: "free" } },
    { label: t(inPlay ? "host.replace" : "host.keep"), note: t("host.keep_note"), value: { type: "replace" } },
    ...BOTS.map((bot) => ({ label: t(`host.bot.${bot}`), value: { type: "replace", bot } })),
    inPlay && { label: t("host.forfeit"), note: t("host.forfeit_note"), value: { type: "forfeit" } },
  ];
  const text = [h("p", {}, seat.shown_name), reason];
  const order = await choose(t("host.seat", seat), text, choices.filter(Boolean), signal);
  if (order?.type !== "replace" || order.bot) return order;
  const taken = game.seats.flatMap((each) => [each.player, each.reserved_for]);
  const player = await chooseContact(taken, signal);
  return player && { ...order, player };
}
