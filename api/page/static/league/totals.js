// A league's standings, and how its races and powers have done.

import { panel } from "../controls.js";
import { h } from "../dom.js";
import { playerLink } from "../people.js";
import { session } from "../session.js";
import { language, t } from "../texts.js";

const TOTALS = ["played", "wins", "points", "coins"];

export function standingsPanel(league) {
  const title = t("league.standings");
  if (!league.standings.length) return panel("standings", title, h("p", { class: "dim" }, t("league.no_results")));
  const row = (standing) =>
    h(
      "tr",
      { "data-key": standing.player, class: standing.player === session.me?.id && "own" },
      h("td", {}, standing.rank),
      h("th", { scope: "row", class: "name" }, playerLink(standing)),
      TOTALS.map((total) => h("td", { class: total }, standing[total])),
    );
  const arranged = league.games.filter((game) => game.counted && game.arranged).length;
  return panel(
    "standings",
    title,
    table(["rank", "name", ...TOTALS], league.standings.map(row)),
    arranged > 0 && h("p", { class: "warning" }, t("league.arranged_count", { count: arranged })),
    h("details", {}, h("summary", {}, t("league.rule")), h("p", { class: "dim" }, t("league.rule_text"))),
    h("a", { href: `/v1/leagues/${league.id}?format=csv&lang=${language}`, download: true }, t("league.csv")),
  );
}

export function cardsPanel(league) {
  const row = (card) =>
    h("tr", {}, h("th", { scope: "row", class: "name" }, card.name), h("td", {}, card.picked), h("td", {}, card.won));
  const ofKind = (kind) =>
    h(
      "details",
      {},
      h("summary", {}, t(`league.cards.${kind}`)),
      table(["name", "picked", "won"], league.cards.filter((card) => card.kind === kind).map(row)),
    );
  return league.cards.length > 0 && panel("picks", t("league.cards"), ofKind("race"), ofKind("power"));
}

function table(columns, rows) {
  const heads = columns.map((column) => h("th", { scope: "col", class: column }, t(`league.column.${column}`)));
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
