// The player's plan in their own turn: its steps as they stand, and a button that plays those that are still legal.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";

/**
 * @param {{action: object, label: string, state: "played" | "legal" | "lapsed"}[]} steps
 * @param {(actions: object[]) => unknown} play
 * @param {() => unknown} discard
 */
export function planStrip(steps, play, discard) {
  if (steps.every(({ state }) => state === "played")) return null;
  const actions = steps.filter(({ state }) => state === "legal").map(({ action }) => action);
  const lines = steps.map(({ label, state }) =>
    h("li", { class: state }, state === "legal" ? label : [h("s", {}, label), ` (${t(`plan.${state}`)})`]),
  );
  return h(
    "section",
    { class: "plan-strip", "data-key": "plan", "aria-label": t("plan.steps") },
    h(
      "div",
      { class: "spread" },
      h("h2", {}, t("plan.steps")),
      actions.length > 0 && button(t("plan.play", { count: actions.length }), () => play(actions)),
      button("×", discard, { class: "quiet", "aria-label": t("plan.discard") }),
    ),
    h("ol", {}, lines),
  );
}
