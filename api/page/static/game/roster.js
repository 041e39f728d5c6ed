// A line for each player, by the board.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { comboName, nameOf } from "./cards.js";
import { seatIcon } from "./picture.js";

/**
 * @param {Api["Game"]} game
 * @param {() => void} showCards
 */
export function roster(game, showCards) {
  /**
   * @param {string} race
   * @param {string} name
   * @param {unknown} [icon]
   */
  function force(race, name, icon) {
    const count = game.regions.filter((region) => region.race === race).length;
    const title = `${name}: ${t("seat.regions", { count })}`;
    return h("span", { class: "force", title }, icon, h("span", {}, name), h("b", {}, count));
  }
  const lines = game.seats.map(({ seat, shown_name, active, declined, coins, resigned }) => {
    const states = [seat === game.you && "own", game.waiting_for.includes(seat) && "moving", resigned && "out"];
    return h(
      "li",
      { class: states.filter(Boolean).join(" ") },
      seatIcon(seat),
      h("bdi", {}, shown_name),
      h(
        "span",
        { class: "forces" },
        active && force(active.race, comboName(active)),
        declined && force(declined.race, nameOf(declined.race), seatIcon(seat, true)),
      ),
      coins !== null && h("span", { class: "coins" }, t("seat.coins", { count: coins })),
    );
  });
  return h("ul", { class: "roster-lines", "aria-label": t("roster"), onclick: showCards }, lines);
}
