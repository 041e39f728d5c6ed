// What lies round the board: the seats, and the cards in play.

import { panel } from "../controls.js";
import { h } from "../dom.js";
import { departure, playerLink, seatName } from "../people.js";
import { listed, t } from "../texts.js";
import { dated, duration, serverNow } from "../time.js";
import { cardText, comboName } from "./cards.js";
import { seatButton } from "./hosting.js";
import { pieceIcon, seatIcon } from "./picture.js";

export function seatsPanel(game, feed) {
  return h(
    "section",
    { class: "seats", "data-key": "seats", "aria-label": t("seats.title") },
    game.seats.map((seat) => seatCard(game, seat, feed)),
  );
}

function seatCard(game, seat, feed) {
  const isMoving = game.waiting_for.includes(seat.seat);
  const notes = [
    isMoving && t("seat.moving"),
    seat.seat === game.you && t("seat.you"),
    seat.resigned && t(`seat.left.${departure(feed.events, seat.seat)}`),
    seat.invited && t("seat.invited"),
    seat.vacant && t("seat.vacant"),
    seat.timeouts > 0 && t("seat.timeouts", { count: seat.timeouts }),
    seat.marked.length > 0 && t("seat.marked", { names: listed(seat.marked.map((other) => seatName(game, other))) }),
  ];
  return h(
    "article",
    { class: isMoving ? "panel seat moving" : "panel seat" },
    h(
      "header",
      {},
      seatIcon(seat.seat),
      h("h3", {}, playerLink(seat), h("small", {}, notes.filter(Boolean).join(" · "))),
      seat.coins !== null && h("span", { class: "tag gold" }, t("seat.coins", { count: seat.coins })),
    ),
    !feed.past && game.status === "playing" && !seat.resigned && timeNotes(seat),
    seat.active && race(game, seat.active),
    seat.declined && race(game, seat.declined, seatIcon(seat.seat, true)),
    !seat.active && !seat.declined && h("small", {}, t("seat.no_race")),
    !feed.past && h("div", { class: "row seat-controls" }, seatButton(game, seat, feed)),
  );
}

export const awayNote = (seat) => t("seat.away", { time: dated(seat.away_until) });

function timeNotes(seat) {
  const notes = [seat.bank_seconds !== null && !seat.bot && bankNote(seat), seat.away_until && awayNote(seat)];
  return (
    notes.some(Boolean) && h("small", { class: "seat-time", "data-key": "time" }, notes.filter(Boolean).join(" · "))
  );
}

/** A bank is charged only once its clock stops. Until then, no more is left of it than the time to the deadline. */
function bankNote({ bank_seconds, deadline }) {
  const left = Math.min(bank_seconds, deadline ? Math.floor((new Date(deadline) - serverNow()) / 1000) : Infinity);
  return left > 0 ? t("seat.bank", { time: duration(left) }) : t("seat.bank_empty");
}

function race(game, force, declinedIcon) {
  const facts = [
    declinedIcon && t("seat.declined"),
    t("seat.regions", { count: game.regions.filter((region) => region.race === force.race).length }),
    force.hand > 0 && t("seat.hand", { count: force.hand }),
    force.hammers > 0 && t("seat.hammers", { count: force.hammers }),
  ];
  return h(
    "details",
    { open: !declinedIcon, "data-key": `${force.race} ${Boolean(declinedIcon)}` },
    h("summary", {}, h("b", {}, declinedIcon, comboName(force)), h("small", {}, facts.filter(Boolean).join(" · "))),
    cardText(force.race),
    cardText(force.power),
  );
}

/** The cards of a region's finds and figures. */
export const piecesIn = (game, region) =>
  [...region.finds, ...region.figures].map((id) =>
    h(
      "li",
      { class: "piece" },
      pieceIcon(id),
      h("div", {}, cardText(id), id === "stonehedge" && cardText(game.stonehedge), h("small", {}, t("region", region))),
    ),
  );

export function findsPanel(game) {
  const pieces = game.regions.flatMap((region) => piecesIn(game, region));
  return pieces.length > 0 && panel("finds", t("finds.title"), h("ul", { class: "pieces" }, pieces));
}
