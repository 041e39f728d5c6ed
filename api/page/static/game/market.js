// The combos on offer.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { cardText, comboName } from "./cards.js";

/** With `picks`, each combo has a button, which gives `pick` the legal picks of its slot. */
export function marketList(game, picks, pick) {
  function combo(slot) {
    const ways = picks?.filter(({ action }) => action.slot === slot.slot);
    const price = ways?.[0]?.price;
    const label = price === undefined ? t("pick.too_dear") : price ? t("pick.for", { count: price }) : t("pick.free");
    const attributes = {
      class: "primary",
      disabled: price === undefined,
      "aria-label": `${label}: ${comboName(slot)}`,
    };
    return h(
      "li",
      { class: "combo", "data-key": slot.race },
      h("h3", {}, comboName(slot)),
      cardText(slot.race),
      cardText(slot.power),
      h(
        "div",
        { class: "row" },
        h("span", { class: "tag" }, t("market.tokens", { count: slot.tokens })),
        slot.coins > 0 && h("span", { class: "tag gold" }, t("market.coins", { count: slot.coins })),
        picks
          ? button(label, () => pick(ways), attributes)
          : h("span", { class: "tag" }, t("market.price", { count: slot.slot })),
      ),
    );
  }
  return h("ol", { class: "combos" }, game.market.map(combo));
}
