// A plan's own board: the real picture, with the regions that the plan changes sketched over it.

import { h, svg } from "../dom.js";
import { badge } from "../game/board.js";
import { seatShape } from "../game/picture.js";
import { tappedRegion } from "../game/tags.js";
import { t } from "../texts.js";

const ORBIT = 36;

/** `targets` maps a region to `{sign, isRisky, run}`. The list of steps beside it offers the same to a keyboard. */
export function planBoard({ game: real, picture }, planned, targets) {
  const changed = planned.regions.filter((region, at) => JSON.stringify(region) !== JSON.stringify(real.regions[at]));
  const pieces = picture.pieces();
  for (const { id } of changed) pieces.querySelector(`#pieces-${id}`).replaceChildren();
  const marked = [...new Set([...changed.map(({ id }) => id), ...targets.keys()])];
  const marks = (id) => {
    const [region, target] = [changed.find((each) => each.id === id), targets.get(id)];
    const { x, y } = picture.regions.get(id);
    const attributes = { id: `marks-${id}`, transform: `translate(${x} ${y})` };
    return svg("g", attributes, region && sketch(region), target && badge(target.sign, target.isRisky));
  };
  const onclick = (event) => targets.get(tappedRegion(event))?.run();
  const outline = (id, attributes) => svg("use", { href: `#outline-${id}`, ...attributes });
  return h(
    "div",
    { class: "plan-board" },
    svg(
      "svg",
      { viewBox: picture.viewBox, role: "img", "aria-label": t("plan.board"), onclick },
      svg("g", {}, picture.ground()),
      svg(
        "g",
        {},
        changed.map(({ id }) => outline(id, { class: "plan-changed", "data-planned": id })),
      ),
      svg(
        "g",
        {},
        [...targets.keys()].map((id) => outline(id, { class: "plan-target", "data-plan-region": id })),
      ),
      pieces,
      svg("g", { class: "marks" }, marked.map(marks)),
    ),
  );
}

function sketch({ id, seat, declined, tokens, armour, finds, figures }) {
  const small = [...(armour ? ["armour"] : []), ...figures, ...finds];
  const inOrbit = (piece, place) => {
    const angle = 0.75 * (place - (small.length - 1) / 2);
    return svg("use", { href: `#piece-${piece}`, x: ORBIT * Math.sin(angle), y: ORBIT * Math.cos(angle) });
  };
  return [
    seat !== null &&
      svg(
        "g",
        { class: declined ? "draft declined" : "draft" },
        seatShape(seat, { declined }),
        svg("text", { y: 9 }, tokens),
      ),
    svg("text", { class: "plan-number", y: seat === null ? 6 : -30 }, id),
    small.map(inOrbit),
  ];
}
