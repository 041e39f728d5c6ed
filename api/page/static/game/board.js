// The board: the server's picture, and over it what can be tapped.

import { button } from "../controls.js";
import { h, patch, svg } from "../dom.js";
import { t } from "../texts.js";
import { placeTags, tappedRegion } from "./tags.js";

const ZOOMS = [1, 1.8, 2.6];
const ZOOMED_PIXELS = 340;
const NUMBER = { units: 16, leastPixels: 10, mostGrowth: 2.1 }; // a region's number, as drawn and as it must be read
const ACROSS = { ArrowLeft: -1, ArrowRight: 1 };
const UP_AND_DOWN = { ArrowUp: -1, ArrowDown: 1 };

export class Board {
  #ground = svg("g", { "aria-hidden": true });
  #overlay = svg("g");
  #pieces = svg("g", { "aria-hidden": true });
  #marks = svg("g", { class: "marks", "aria-hidden": true });
  #canvas = svg(
    "svg",
    { role: "group", "aria-label": t("board.label") },
    this.#ground,
    this.#overlay,
    this.#pieces,
    this.#marks,
  );
  #picture = null;
  #cursor = null; // the board is one stop for the Tab key, and arrows move within it
  #zoom = 0;
  element = h("div", { class: "board" }, this.#canvas);

  constructor() {
    new ResizeObserver(() => sizeNumbers(this.element)).observe(this.element);
  }

  /**
   * `targets` maps a region to `{label, badge, run}`; a tap on any other, or on any at all if `isLooking`, goes to
   * `inspect`. `flagged` are those with news, `drafts` maps others to a mark, and `pending` is where a move is bound.
   * `outlined` maps a class to the regions that have it.
   */
  draw(picture, { targets, flagged, inspected, inspect, isLooking, drafts, pending, outlined }) {
    if (picture !== this.#picture) {
      this.#picture = picture;
      this.#canvas.setAttribute("viewBox", picture.viewBox);
      patch(this.#ground, picture.ground());
      patch(this.#pieces, picture.pieces());
    }
    const regions = [...picture.regions.values()];
    const entry = this.#cursor ?? [...targets.keys()][0] ?? regions[0].id;
    const hitArea = (region) => {
      const target = targets.get(region.id);
      const news = flagged.has(region.id) && t("board.changed");
      return svg(
        "use",
        {
          href: `#outline-${region.id}`,
          class: [
            "region",
            target ? "target" : targets.size > 0 && "idle",
            region.id === inspected && "inspected",
            region.id === pending && "pending",
            ...Object.keys(outlined).filter((name) => outlined[name]?.has(region.id)),
          ]
            .filter(Boolean)
            .join(" "),
          role: "button",
          tabindex: region.id === entry ? 0 : -1,
          "aria-label": [!isLooking && target?.label, region.description, news].filter(Boolean).join(". "),
          "data-region": region.id,
          "data-repeat": target?.repeats,
          onkeydown: (event) => this.#onKey(event, region),
        },
        svg("title", {}, region.description),
      );
    };
    const marks = ({ id, x, y }) =>
      svg(
        "g",
        { id: `marks-${id}`, transform: `translate(${x} ${y})` },
        flagged.has(id) && !targets.has(id) && flag(),
        targets.get(id)?.badge ?? drafts?.get(id),
      );
    patch(this.#overlay, regions.map(hitArea));
    patch(this.#marks, regions.map(marks));
    sizeNumbers(this.element);
    this.#canvas.onclick = (event) => {
      const id = tappedRegion(event);
      return targets.has(id) && !isLooking ? targets.get(id).run() : id && inspect(id);
    };
  }

  zoomButton() {
    const zoom = () => {
      const pane = this.element;
      this.#zoom = (this.#zoom + 1) % ZOOMS.length;
      // The frame's height is fixed by the first zoom, and let go with the last.
      if (this.#zoom < 2) pane.style.height = this.#zoom ? `${Math.max(pane.offsetHeight, ZOOMED_PIXELS)}px` : "";
      pane.style.setProperty("--zoom", ZOOMS[this.#zoom]);
      pane.classList.toggle("zoomed", this.#zoom > 0);
      sizeNumbers(this.element);
      const shown = pane.querySelector(".target")?.getBoundingClientRect() ?? this.#canvas.getBoundingClientRect();
      const frame = pane.getBoundingClientRect();
      pane.scrollBy(
        shown.x - frame.x + (shown.width - frame.width) / 2,
        shown.y - frame.y + (shown.height - frame.height) / 2,
      );
    };
    return button(t("board.zoom"), zoom, { class: "zoom", "data-repeat": true });
  }

  #onKey(event, from) {
    if (event.key in ACROSS) {
      this.#moveCursor(this.#picture.regions.get(from.id + ACROSS[event.key]));
    } else if (event.key in UP_AND_DOWN) {
      this.#moveCursor(this.#nearest(from, UP_AND_DOWN[event.key]));
    } else if (["Enter", " "].includes(event.key)) {
      this.#cursor = from.id;
      if (!event.repeat) event.currentTarget.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Above or below, where straying sideways counts double. Left and right go by number, so they miss no region. */
  #nearest(from, direction) {
    const ahead = ({ y }) => (y - from.y) * direction;
    const aside = ({ x }) => Math.abs(x - from.x);
    const distance = (region) => ahead(region) + 2 * aside(region);
    const candidates = [...this.#picture.regions.values()].filter((region) => ahead(region) > aside(region) / 2);
    return candidates.sort((one, other) => distance(one) - distance(other))[0];
  }

  #moveCursor(next) {
    if (!next) return;
    this.#cursor = next.id;
    for (const area of this.#overlay.querySelectorAll(".region")) {
      area.tabIndex = Number(area.dataset.region) === next.id ? 0 : -1;
      if (area.tabIndex === 0) area.focus();
    }
  }
}

/** A large board on a small screen would make its numbers too small to read. `frame` holds the board. */
export function sizeNumbers(frame) {
  const canvas = frame.querySelector("svg[viewBox]");
  if (!canvas?.isConnected) return;
  const growth = NUMBER.leastPixels / (NUMBER.units * canvas.getScreenCTM()?.a) || 1;
  frame.style.setProperty("--number", Math.min(Math.max(growth, 1), NUMBER.mostGrowth));
  placeTags(canvas);
}

const flag = () => svg("g", { class: "flag" }, svg("path", { d: "M-36-13l4 9 9 4-9 4-4 9-4-9-9-4 9-4z" }));

/** The tag on a target: a cost or a sign. One that takes a roll is a question. */
export const badge = (sign, isRisky) =>
  svg(
    "g",
    { class: isRisky ? "badge risky" : "badge" },
    svg("rect", { x: isRisky ? -19 : -15, y: -15, width: isRisky ? 38 : 30, height: 30, rx: 15 }),
    svg("text", { y: 8, "font-size": 23 }, sign, isRisky && "?"),
  );
