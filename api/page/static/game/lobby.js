// A game that is waiting for players: joining it, inviting others, and leaving.

import { command, send } from "../api.js";
import { button, confirmed, copyable, form, panel, submit } from "../controls.js";
import { h } from "../dom.js";
import { seatName } from "../people.js";
import { caveField, ensureAccount, newcomerFields, session, signInOffer, takeSeat } from "../session.js";
import { t } from "../texts.js";
import { duration } from "../time.js";
import { seatIcon } from "./picture.js";
import { fragment } from "./replay.js";

export function lobbyPanels(game, feed) {
  return [game.you === null && joining(game, feed), inviting(game), seating(game, feed)];
}

const isHost = (game) => game.host === session.me?.id;

function joining(game, feed) {
  const invite = fragment("invite");
  const isExpected =
    game.public || isHost(game) || game.seats.some((seat) => seat.reserved_for && seat.reserved_for === session.me?.id);
  async function join(fields) {
    await ensureAccount(fields);
    await takeSeat(game.id, { ...fields, invite });
    history.replaceState(null, "", location.pathname);
    await feed.reach();
  }
  const entrance = form(join, newcomerFields({ required: true }), caveField(), submit(t("join")));
  return panel(
    "join",
    t("join.title"),
    invite || isExpected ? entrance : h("p", {}, t("join.no_invite")),
    signInOffer(),
  );
}

function inviting(game) {
  const url = game.invite_url;
  const share = () => navigator.share({ title: "Underground", url }).catch(() => {}); // closing the sheet rejects
  return (
    url &&
    panel(
      "invite",
      t("invite.title"),
      h("p", { class: "dim" }, t("invite.hint")),
      copyable(t("invite.link"), url),
      navigator.share && button(t("invite.share"), share, { class: "primary" }),
    )
  );
}

function seating(game, feed) {
  async function leave() {
    await send("DELETE", `${feed.path}/seats/me`);
    location.assign("/");
  }
  async function cancel() {
    if (!(await confirmed(t("lobby.cancel_ask"), null, t("lobby.cancel")))) return;
    await command(`${feed.path}/host`, { type: "cancel" });
    await feed.reach();
  }
  const seatRow = ({ seat, player, reserved_for }) =>
    h(
      "li",
      { class: player ? "who" : "who dim" },
      seatIcon(seat, !player),
      h("span", {}, !player && reserved_for ? t("seat.reserved") : seatName(game, seat)),
      seat === game.you && h("span", { class: "tag" }, t("seat.you")),
    );
  const terms = [
    t("lobby.rounds", { count: game.rounds }),
    t("lobby.market", { count: game.market_size }),
    game.turn_seconds ? t("lobby.clock", { time: duration(game.turn_seconds) }) : t("new.no_clock"),
  ];
  return panel(
    "lobby",
    t("seats.title"),
    h("ul", { class: "stack" }, game.seats.map(seatRow)),
    h("p", { class: "dim" }, terms.join(" · ")),
    h("small", { class: "commitment" }, t("lobby.commitment"), " ", h("code", {}, feed.events[0].data.commitment)),
    h(
      "div",
      { class: "row" },
      game.you !== null && button(t("lobby.leave"), leave),
      isHost(game) && button(t("lobby.cancel"), cancel, { class: "danger" }),
    ),
  );
}
