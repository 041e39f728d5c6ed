// A legal action as a step of a plan, in words.

import { comboName, nameOf, regionName } from "../game/cards.js";
import { capitalised, listed, percent, t } from "../texts.js";

export const regionOf = ({ action }) => action.region ?? action.volcano;

/** The race and the power that a pick would take. */
const comboOf = (game, { slot, swap }) => ({ race: game.market[slot].race, power: game.market[swap ?? slot].power });

export const stepOf = (game, offer) => ({
  action: offer.action,
  label: stepLabel(game, offer),
  combo: offer.action.type === "pick" ? Object.values(comboOf(game, offer.action)) : undefined,
});

/** A bare action will do, and is then told without its cost. */
export function stepLabel(game, { action, cost, chance }) {
  const region = action.region && regionName(action.region);
  switch (action.type) {
    case "pick": {
      const label = t("plan.pick", { combo: comboName(comboOf(game, action)), count: action.slot });
      return action.volcano ? `${label}, ${t("plan.volcano", { id: action.volcano })}` : label;
    }
    case "conquer": {
      const [way, holes] = [action.roll ? "roll" : "conquer", { region, cost, odds: percent(chance) }];
      const label = cost === undefined ? t(`advice.${way}`, holes) : t(`plan.${way}`, holes);
      return action.with?.length ? `${label}, ${t("plan.with", { helps: listed(action.with.map(nameOf)) })}` : label;
    }
    case "use":
      return `${capitalised(nameOf(action.effect))}: ${region}`;
    case "abandon":
      return t("plan.abandon", { region });
    case "decline":
      return t(action.vanish ? "plan.vanish" : "plan.decline");
    case "end_turn":
      return t("end");
    default:
      return placementLabel(action);
  }
}

/** A placement as it was made, region by region. */
export function placementLabel({ tokens }) {
  const counts = Object.entries(tokens ?? {}).map(([id, count]) => t("plan.placed", { id, count }));
  return [t("plan.place"), counts.join(", ")].filter(Boolean).join(": ");
}
