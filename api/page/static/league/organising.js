// What only a league's organiser sees: seating a round, removing one, and deleting a league that was never played.

import { command, send } from "../api.js";
import { explainGone, tickBox, ticked } from "../contacts.js";
import { button, confirmed, field, form, panel, select, submit, tell } from "../controls.js";
import { h } from "../dom.js";
import { clockFields, marketField, moreOptions, termsIn } from "../new-game.js";
import { t } from "../texts.js";

const TABLE_SIZES = [2, 3, 4, 5];

const gamesOf = (league, number) => league.games.filter((game) => game.league_round === number);

export function seatingPanel(league, refresh) {
  const number = league.next_round;
  async function seat(fields) {
    const players = ticked(fields);
    if (players.length < 2) return tell(t("league.too_few"));
    const isOpen = gamesOf(league, number - 1).some((game) => ["lobby", "playing"].includes(game.status));
    const [title, why] = [t("league.seat_ask", { number }), t("league.seat_why", { number: number - 1 })];
    if (isOpen && !(await confirmed(title, why, t("league.seat_anyway", { number })))) return;
    const terms = termsIn(fields);
    const round = { ...terms, label: terms.label ?? league.name, seats: Number(fields.seats), round: number };
    if (players.length < league.members.length) round.players = players;
    await command(`/v1/leagues/${league.id}/rounds`, round).catch(explainGone(players)).finally(refresh);
    tell(t("league.seated", { number }), 6);
  }
  const sizes = TABLE_SIZES.map((size) => [size, size]);
  const roster = league.members.map(({ player, shown_name }) => tickBox({ id: player, shown_name }, true));
  return panel(
    "seating",
    t("league.seat"),
    roster.length < 2
      ? h("p", { class: "dim" }, t("league.too_few"))
      : form(
          seat,
          h("div", { class: "roster", "data-key": "roster" }, roster),
          h("div", { class: "pairs" }, field(t("league.table_size"), select({ name: "seats" }, sizes, 4)), marketField()),
          clockFields(),
          moreOptions(),
          submit(t("league.seat_now")),
        ),
  );
}

export function removeRoundButton(league, number, refresh) {
  const label = t("league.remove_round", { number });
  async function remove() {
    if (await confirmed(label, t("league.remove_round_why"), t("league.remove")))
      await send("DELETE", `/v1/leagues/${league.id}/rounds/${number}`).finally(refresh);
  }
  const isUnplayed = gamesOf(league, number).every((game) => ["lobby", "cancelled"].includes(game.status));
  return isUnplayed && button(t("league.remove"), remove, { class: "quiet", "aria-label": label });
}

export function deleteButton(league) {
  async function remove() {
    if (!(await confirmed(t("league.delete"), t("league.delete_sure"), t("league.delete_now")))) return;
    await send("DELETE", `/v1/leagues/${league.id}`);
    location.assign("/leagues");
  }
  const isUnplayed = league.games.every((game) => game.status === "cancelled");
  return isUnplayed && button(t("league.delete"), remove, { class: "danger" });
}
