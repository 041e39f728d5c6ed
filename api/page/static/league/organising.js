// What only a league's organiser sees: seating a round, and deleting a league that was never played.

import { command, send } from "../api.js";
import { button, checkbox, confirmed, field, form, panel, select, submit, tell } from "../controls.js";
import { h } from "../dom.js";
import { regroupFor } from "../terms.js";
import { t } from "../texts.js";
import { duration } from "../time.js";

const DAY = 86400;
const CLOCK_SECONDS = [600, 3600, DAY, 3 * DAY, 7 * DAY];
const TABLE_SIZES = [2, 3, 4, 5];
const PLAYER_ID = /^[a-z2-7]{20}$/;
const TICKED = "player:";

export function seatingPanel(league, refresh) {
  async function seat(fields) {
    const ticked = Object.keys(fields).filter((name) => name.startsWith(TICKED));
    const typed = fields.newcomers.split(/[\s,;]+/).filter(Boolean);
    const wrong = typed.find((id) => !PLAYER_ID.test(id));
    if (wrong) return tell(t("league.not_an_id", { text: wrong }));
    const players = [...new Set([...ticked.map((name) => name.slice(TICKED.length)), ...typed])];
    if (players.length < 2) return tell(t("league.too_few"));
    const turn_seconds = Number(fields.turn_seconds) || null;
    const options = { seats: Number(fields.seats), turn_seconds, regroup: regroupFor(turn_seconds) };
    const seated = await command(`/v1/leagues/${league.id}/rounds`, { players, label: league.name, ...options });
    document.querySelector("[name=newcomers]").value = "";
    await refresh();
    tell(t("league.seated", { number: seated.round }), 6);
  }
  const sizes = TABLE_SIZES.map((size) => [size, size]);
  const clocks = [[0, t("new.no_clock")], ...CLOCK_SECONDS.map((seconds) => [seconds, duration(seconds)])];
  const newcomers = h("textarea", { name: "newcomers", rows: 3, autocapitalize: "off", spellcheck: "false" });
  return panel(
    "seating",
    t("league.seat"),
    form(
      seat,
      h("div", { class: "roster", "data-key": "roster" }, roster(league).map(tickBox)),
      field(t("league.newcomers"), newcomers, t("league.newcomers_hint")),
      h(
        "div",
        { class: "pairs" },
        field(t("league.table_size"), select({ name: "seats" }, sizes, 4)),
        field(t("new.clock"), select({ name: "turn_seconds" }, clocks, DAY)),
      ),
      submit(t("league.seat_now")),
    ),
  );
}

/** Everyone who has had a seat, or has one kept for them. Those of the latest round are `expected` to play on. */
function roster(league) {
  const latest = Math.max(...league.games.map((game) => game.league_round));
  const ranked = new Map(league.standings.map((standing) => [standing.player, standing.shown_name]));
  const people = new Map();
  for (const game of league.games) {
    for (const seat of game.seats) {
      const id = seat.player ?? seat.reserved_for;
      if (!id || seat.bot || (seat.player && !seat.name)) continue;
      const expected = people.get(id)?.expected || (game.league_round ?? 0) === latest;
      people.set(id, { id, name: ranked.get(id) ?? seat.shown_name, expected });
    }
  }
  return [...people.values()].sort((one, other) => one.name.localeCompare(other.name));
}

const tickBox = ({ id, name, expected }) =>
  h("div", { "data-key": id }, checkbox(name, { name: TICKED + id, checked: expected }));

export function deleteButton(league) {
  async function remove() {
    if (!(await confirmed(t("league.delete"), t("league.delete_sure"), t("league.delete_now")))) return;
    await send("DELETE", `/v1/leagues/${league.id}`);
    location.assign("/leagues");
  }
  const isUnplayed = league.games.every((game) => game.status === "cancelled");
  return isUnplayed && button(t("league.delete"), remove, { class: "danger" });
}
