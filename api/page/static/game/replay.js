// Stepping through a game. The moment is in the address, as #at=VERSION, so that each has a link.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";

export const fragment = (name) => new URLSearchParams(location.hash.slice(1)).get(name);

/** The version that the address asks for, or null for the present. */
export function askedMoment(game) {
  const version = Number(fragment("at"));
  return Number.isInteger(version) && version > 0 ? Math.min(version, game.version) : null;
}

let steppedTo = null;

/** Whether the bar made the latest change of address, rather than a link from elsewhere on the page. */
export function cameByStep() {
  const isStep = steppedTo === location.hash;
  if (!isStep) steppedTo = null;
  return isStep;
}

export function go(version) {
  if (!version) return;
  steppedTo = `#at=${version}`;
  location.replace(steppedTo);
}

export function replayBar(chapters, game) {
  const sorted = (versions) => [...new Set([...versions, game.version])].sort((one, other) => one - other);
  const steps = sorted(chapters.flatMap((chapter) => chapter.steps.map((step) => step.version)));
  const turns = sorted(chapters.map((chapter) => chapter.start));
  // The address is ahead of the board while a moment loads, so quick steps are counted from it.
  const here = () => askedMoment(game) ?? game.version;
  const before = (stops) => () => stops.findLast((version) => version < here());
  const after = (stops) => () => stops.find((version) => version > here());
  const control = (sign, label, destination) =>
    button(sign, () => go(destination()), {
      "aria-label": label,
      title: label,
      "data-repeat": true,
      disabled: !destination(),
    });
  const place = steps.findLastIndex((version) => version <= here());
  return h(
    "div",
    { class: "replay", role: "group", "aria-label": t("replay"), "data-key": "replay" },
    control("«", t("replay.turn_back"), before(turns)),
    control("‹", t("replay.step_back"), before(steps)),
    h("input", {
      type: "range",
      max: steps.length - 1,
      value: place,
      "aria-label": t("replay.moment"),
      "aria-valuetext": t("replay.place", { place: place + 1, count: steps.length }),
      oninput: ({ target }) => go(steps[target.value]),
    }),
    control("›", t("replay.step_on"), after(steps)),
    control("»", t("replay.turn_on"), after(turns)),
  );
}
