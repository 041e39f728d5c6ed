// The end of a game: the standings, and how they were decided.

import { auditPanel } from "../audit/panel.js";
import { panel } from "../controls.js";
import { h } from "../dom.js";
import { departure, seatName, standing } from "../people.js";
import { t } from "../texts.js";
import { coinsFigure } from "./chart.js";
import { table } from "./figures.js";
import { seatIcon } from "./picture.js";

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
      h("span", {}, seatName(game, seat), resigned && h("small", {}, t(`seat.left.${departure(events, seat)}`))),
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
      extras,
    ),
    coinsFigure(game, scores, events),
    auditPanel(game.id),
  );
}
