// The end of a game: the standings, and how they were decided.

import { get } from "../api.js";
import { auditPanel } from "../audit/panel.js";
import { panel } from "../controls.js";
import { h, patch } from "../dom.js";
import { departure, playerLink, seatName, standing } from "../people.js";
import { isUsingKey } from "../secrets.js";
import { session } from "../session.js";
import { t } from "../texts.js";
import { rest } from "../time.js";
import { coinsFigure } from "./chart.js";
import { table } from "./figures.js";
import { seatIcon } from "./picture.js";

const REMATCH_POLL_SECONDS = 10;

let offer = null; // of a rematch, once the page has begun to look for one

const offerText = () =>
  offer.status === "lobby"
    ? t(offer.asked_by ? "rematch.theirs" : "rematch.mine", { name: offer.asked_by })
    : offer.status === "playing" && t("rematch.begun");

function rematchNote(game) {
  async function follow() {
    for (; ; await rest(REMATCH_POLL_SECONDS)) {
      if (!document.hidden) offer = await get(`/v1/games/${game.id}/rematch`).catch(() => offer);
      for (const note of document.querySelectorAll(".rematch-note")) patch(note, offerText());
    }
  }
  const people = new Set([game.host, ...game.seats.filter((seat) => !seat.bot).map((seat) => seat.player)]);
  if (!people.has(session.me?.id) || people.size < 2 || isUsingKey()) return null;
  if (!offer) {
    offer = {};
    follow();
  }
  return h("p", { class: "rematch-note", role: "status", "data-key": "rematch" }, offerText());
}

/** Whoever left ranks last, however many coins they had. */
function reason(game, events) {
  const { standings, decided_by } = game.result;
  const [winner] = standings;
  const leavers = standings.filter(({ resigned }) => resigned);
  const left = ({ seat }) => t(`result.left.${departure(events, seat)}`, { name: seatName(game, seat) });
  if (decided_by === "resignation") return leavers.map(left).join(" ");
  const richer = leavers.filter(({ coins }) => coins >= winner.coins);
  if (!richer.length) return t(`decided.${decided_by}`, winner);
  return [t(`decided.${decided_by}_of_stayers`, winner), ...richer.map(left)].join(" ");
}

export function resultPanel(game, scores, opening, events, extras) {
  const { standings } = game.result;
  const rows = standings.map(({ rank, seat, coins, tokens, resigned }) => [
    rank,
    h(
      "span",
      { class: "who" },
      seatIcon(seat),
      h("span", {}, playerLink(game.seats[seat]), resigned && h("small", {}, t(`seat.left.${departure(events, seat)}`))),
    ),
    coins,
    tokens,
  ]);
  const headings = [t("result.rank"), t("result.player"), t("result.coins"), t("result.tokens")];
  return panel(
    "result",
    standing(game),
    h(
      "div",
      { class: "stack" },
      h("p", {}, reason(game, events)),
      table(t("result.standings"), headings, rows),
      h(
        "div",
        { class: "buttons" },
        h("a", { class: "button primary", href: `#at=${opening}` }, t("replay.watch")),
        h("a", { class: "button", href: `/v1/games/${game.id}/export`, download: true }, t("export")),
      ),
      rematchNote(game),
      extras,
    ),
    coinsFigure(game, scores, events),
    auditPanel(game.id),
  );
}
