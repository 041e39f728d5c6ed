// What the player is asked before a move that cannot be undone. A question lapses when the game moves on.

import { choose } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { cardText, comboName, nameOf, textOf } from "./cards.js";

let moment = new AbortController();

export function withdrawQuestions() {
  moment.abort();
  moment = new AbortController();
}

export const askOfMove = (title, text, choices) => choose(title, text, choices, moment.signal);

export const goesAhead = (title, text, label) => askOfMove(title, text, [{ label, value: true }]);

/** `picks` are one slot's: several if its power may be swapped. Gives the action that was chosen. */
export function askPick(game, picks) {
  const [{ action: first, price }] = picks;
  const slot = game.market[first.slot];
  const terms = h("p", {}, price ? t("pick.price", { count: price }) : t("pick.no_price"), " ", t("pick.final"));
  if (picks.length === 1) {
    const text = [cardText(slot.race), cardText(slot.power), terms];
    return askOfMove(t("pick.ask", { combo: comboName(slot) }), text, [{ label: t("pick.confirm"), value: first }]);
  }
  const choices = picks.map(({ action }) => {
    const { power } = game.market[action.swap ?? action.slot];
    return { label: comboName({ race: slot.race, power }), note: textOf(power), value: action };
  });
  return askOfMove(t("pick.swap"), terms, choices);
}

/** It opens at once, and each choice's score is filled in when the server has told it. */
export function askDecline(game, offers, forecaster) {
  const choices = offers.map(({ action }) => {
    const note = h("span", {}, t("forecast.unknown"));
    forecaster.ask([action], game.version).then((answer) => {
      if (answer?.score !== undefined) note.textContent = t("forecast", { count: answer.score });
    });
    return { label: t(action.vanish ? "decline.vanish" : "decline"), note, value: action };
  });
  const older = game.seats[game.you].declined?.race;
  const count = game.regions.filter(({ race }) => race === older).length;
  const text = [
    h("p", {}, t("decline.why")),
    older && h("p", { class: "warning" }, t("decline.wipes", { race: nameOf(older), count })),
  ];
  return askOfMove(t("decline.ask"), text, choices);
}
