// Games as the rows of a list.

import { h } from "./dom.js";
import { hasFreeSeat, isMyMove, seatName, standing } from "./people.js";
import { keptDraft } from "./secrets.js";
import { session } from "./session.js";
import { termsOf } from "./terms.js";
import { language, listed, t } from "./texts.js";
import { seatClock, serverNow } from "./time.js";

const HOUR_MS = 3_600_000;

export const isOver = (game) => ["finished", "cancelled"].includes(game.status);

const awaitsMyWord = (game) => game.yet_to_agree.includes(game.you);

export const needsMe = (game) => isMyMove(game) || awaitsMyWord(game);

/** When waiting starts to cost: at the end of the turn's own time. A bank that is being spent counts as due soon. */
function dueAt(game) {
  const { deadline, bank_seconds } = game.seats[game.you] ?? {};
  const end = Date.parse(deadline ?? game.deadline) || Number.MAX_SAFE_INTEGER;
  return Math.min(end, Math.max(end - 1000 * (bank_seconds ?? 0), serverNow() + HOUR_MS));
}

/** Among equals, and among games with no clock, the older comes first. */
export const byUrgency = (one, other) =>
  Math.trunc((dueAt(one) - dueAt(other)) / 1000) ||
  (one.deadline ?? one.created_at).localeCompare(other.deadline ?? other.created_at);

export function gameList(games, ifEmpty) {
  const row = (game) => h("li", { "data-key": game.id }, gameLink(game));
  return games.length ? h("ul", { class: "games" }, games.map(row)) : h("p", { class: "dim" }, ifEmpty);
}

function playersOf(game) {
  const people = game.seats.filter((seat) => seat.player && !seat.bot).map((seat) => seatName(game, seat.seat));
  const bots = game.seats.filter((seat) => seat.bot).length;
  return listed(bots ? [...people, t("game.bots", { count: bots })] : people);
}

export const titleOf = (game) => (game.label ? h("bdi", {}, game.label) : playersOf(game) || t("game.untitled"));

function progressOf(game) {
  if (game.status === "playing") return t("game.round", game);
  const own = game.result?.standings.find(({ seat }) => seat === game.you);
  if (!own) return t("game.seats", { count: game.seats.length });
  const date = new Date(game.created_at).toLocaleDateString(language, { dateStyle: "medium" });
  return `${date} · ${t("home.result", { rank: own.rank, count: own.coins })}`;
}

/** The player's own, with its bank; or else the turn's time of whoever will run out first. */
function clockOf(game) {
  const own = game.seats[game.you];
  if (own?.deadline) return seatClock(own);
  return game.deadline && seatClock(game.seats.find(({ deadline }) => deadline === game.deadline) ?? game)[0];
}

export function gameLink(game) {
  const mayJoin = game.invited || (game.status === "lobby" && game.you === null);
  return h(
    "a",
    { href: `/games/${game.id}`, class: needsMe(game) && "due" },
    h(
      "span",
      {},
      h("b", {}, titleOf(game)),
      h(
        "small",
        {},
        [game.label && playersOf(game), progressOf(game)].filter(Boolean).join(" · "),
        game.arranged && [" · ", h("span", { class: "warning", title: t("game.arranged_hint") }, t("game.arranged"))],
      ),
    ),
    h("span", { class: "row" }, tags(game), clockOf(game)),
    game.seats[game.you]?.timeouts === 2 && h("small", { class: "terms-line warning" }, t("home.last_chance")),
    mayJoin && h("small", { class: "terms-line" }, termsOf(game).join(" · ")),
  );
}

function tags(game) {
  const away = game.waiting_for.filter((seat) => game.seats[seat].away_until);
  const remarks = [
    game.seats[game.you]?.resigned && t("home.resigned"),
    game.paused && !isOver(game) && t("clock.paused"),
    away.length > 0 && t("home.away"),
    game.status === "lobby" && game.you === null && !game.invited && !hasFreeSeat(game) && t("home.reserved"),
  ];
  const mustRegroup = isMyMove(game) && game.phase === "regroup";
  const hasUnread = game.last_message > (keptDraft(`talk:${game.id}:${session.me?.id}:read`) ?? 0);
  return [
    awaitsMyWord(game) && h("span", { class: "tag bright" }, t("home.takeback")),
    h("span", { class: isMyMove(game) ? "tag bright" : "tag" }, mustRegroup ? t("home.regroup") : standing(game)),
    hasUnread && h("span", { class: "tag gold" }, t("home.unread")),
    remarks.filter(Boolean).map((remark) => h("span", { class: "tag" }, remark)),
  ];
}
