// A league's games, round by round, the latest first.

import { panel } from "../controls.js";
import { h } from "../dom.js";
import { isMyMove, standing } from "../people.js";
import { listed, t } from "../texts.js";
import { organises } from "./members.js";
import { removeRoundButton } from "./organising.js";

export function tablesPanel(league, refresh) {
  const numbers = [...new Set(league.games.map((game) => game.league_round))].sort((one, other) => other - one);
  function round(number) {
    const games = league.games.filter((game) => game.league_round === number);
    return h(
      "div",
      { class: "stack", "data-key": `round ${number}` },
      h(
        "div",
        { class: "spread" },
        h("h3", {}, number ? t("league.round", { number }) : t("league.single_games")),
        number && organises(league) && removeRoundButton(league, number, refresh),
      ),
      h("ul", { class: "games" }, games.map(tableRow)),
    );
  }
  const rounds = numbers.length ? numbers.map(round) : h("p", { class: "dim" }, t("league.no_games"));
  return panel("tables", t("league.tables"), rounds);
}

function tableRow(game) {
  const isInvited = game.invited && game.status === "lobby";
  const callsMe = isMyMove(game) || isInvited;
  const awaited = game.seats.filter((seat) => seat.invited && seat.reserved_for).map((seat) => seat.shown_name);
  const isPartlyFilled = awaited.length > 0 && awaited.length < game.seats.length;
  return h(
    "li",
    { "data-key": game.id },
    h(
      "a",
      { href: `/games/${game.id}`, class: callsMe && "due" },
      h(
        "span",
        {},
        listed(game.seats.map((seat) => seat.shown_name)),
        isPartlyFilled && h("small", {}, t("league.awaited", { names: listed(awaited) })),
      ),
      h(
        "span",
        { class: "row" },
        h("span", { class: callsMe ? "tag bright" : "tag" }, isInvited ? t("invitation.title") : standing(game)),
        game.arranged && h("span", { class: "tag gold" }, t("game.arranged")),
      ),
    ),
  );
}
