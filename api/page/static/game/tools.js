// Sorts the legal actions into tools. A tool is one thing that a tap on the board can mean.

import { seatName } from "../people.js";
import { capitalised, percent, t } from "../texts.js";
import { badge } from "./board.js";
import { costSum, nameOf, regionName, terrainOf, textOf } from "./cards.js";
import { askOfMove, goesAhead } from "./questions.js";

export const ofType = (offers, type) => offers.filter(({ action }) => action.type === type);

const distinct = (items) => [...new Set(items)];

export const helpsOnOffer = (offers) => distinct(offers.flatMap(({ action }) => action.with ?? []));

/** Whether the player's active race is on the board. */
export const hasLanded = (game) => game.regions.some(({ seat, declined }) => seat === game.you && !declined);

/** Each is `{id, name, hint, targets}`, in the order in which they suggest themselves. */
export function toolsFor(game, offers, helps, play) {
  const tools = [];
  const conquests = ofType(offers, "conquer");
  if (conquests.length) tools.push(conquering(game, conquests, helps, play));
  const uses = ofType(offers, "use");
  for (const effect of distinct(uses.map(({ action }) => action.effect))) {
    const name = capitalised(nameOf(effect));
    const aimed = uses.filter(({ action }) => action.effect === effect);
    const use = effect === "balrog" ? ([action]) => sendBalrog(game, action, play) : play;
    const targets = plainTargets(aimed, "region", "★", (id) => t("use.on", { name, id }), use);
    for (const [id, target] of targets) target.note = defenderOf(game, id);
    tools.push({ id: effect, name, hint: `${t("use.hint")} ${textOf(effect)}`, targets });
  }
  const exits = ofType(offers, "abandon");
  if (exits.length) {
    const targets = plainTargets(exits, "region", "×", (id) => t("abandon.region", { id }), play);
    tools.push({ id: "abandon", name: t("abandon"), hint: t("abandon.hint"), targets });
  }
  return tools;
}

/** For a pick that also needs a place for the volcano. */
export function volcanoTool(picks, play) {
  const targets = plainTargets(picks, "volcano", "★", (id) => t("pick.volcano_at", { id }), play);
  return { id: "volcano", hint: t("pick.volcano"), targets };
}

function plainTargets(offers, field, sign, label, play) {
  const target = (action) => ({ label: label(action[field]), badge: badge(sign), run: () => play([action]) });
  return new Map(offers.map(({ action }) => [action[field], target(action)]));
}

function conquering(game, conquests, helps, play) {
  const usesTheHelps = ({ action }) =>
    (action.with ?? []).length === helps.size && (action.with ?? []).every((help) => helps.has(help));
  const offers = conquests.filter(usesTheHelps);
  const targets = new Map();
  for (const id of distinct(offers.map(({ action }) => action.region))) {
    const ways = offers.filter(({ action }) => action.region === id);
    const { cost, chance, terms, action } = ways.find((way) => !way.action.roll) ?? ways[0];
    const odds = action.roll && percent(chance);
    targets.set(id, {
      label: odds ? t("conquer.roll_for", { id, cost, odds }) : t("conquer.region", { id, cost }),
      note: [defenderOf(game, id), costSum(terms), terrainOf(id) === "river" && t("conquer.river")]
        .filter(Boolean)
        .join(" · "),
      price: odds ? `${cost} · ${odds}` : cost,
      risky: action.roll,
      badge: badge(cost, action.roll),
      run: () => attack(game, ways, play),
    });
  }
  const hint = t(!targets.size ? "conquer.none" : hasLanded(game) ? "conquer.hint" : "conquer.enter");
  return { id: "conquer", name: t("conquer"), hint, targets };
}

const regionOf = (game, id) => game.regions.find((region) => region.id === id);

function defenderOf(game, id) {
  const { race, seat, declined, tokens, monsters } = regionOf(game, id);
  if (monsters) return t("conquer.monsters", { count: monsters });
  if (!race) return null;
  if (seat === game.you && declined) return t("conquer.own", { race: nameOf(race) });
  const holes = { count: tokens, race: nameOf(race), name: seatName(game, seat) };
  return t(declined ? "conquer.held_declined" : "conquer.held", holes);
}

/** Neither a roll nor the find that monsters leave can be taken back, so neither comes of one tap. */
async function attack(game, ways, play) {
  const [{ action: first, cost, terms }] = ways;
  const hasMonsters = regionOf(game, first.region).monsters > 0;
  const mayRoll = ways.some(({ action }) => action.roll);
  if (!mayRoll && !hasMonsters) return play([first]);
  const choices = ways.map(({ action, chance }) =>
    action.roll
      ? { label: t("conquer.roll", { odds: percent(chance) }), note: t("conquer.roll_note"), value: action }
      : { label: t(mayRoll ? "conquer.sure" : "conquer.fight"), value: action },
  );
  const defender = defenderOf(game, first.region);
  const text = [
    defender && t("conquer.defender", { defender }),
    t("conquer.cost", { cost, sum: costSum(terms) }),
    hasMonsters && t("conquer.find"),
  ];
  const chosen = await askOfMove(regionName(first.region), text.filter(Boolean).join(" "), choices);
  if (chosen) await play([chosen]);
}

async function sendBalrog(game, action, play) {
  const isFinal = regionOf(game, action.region).monsters > 0;
  if (isFinal && !(await goesAhead(regionName(action.region), t("conquer.find"), t("conquer.fight")))) return;
  await play([action]);
}
