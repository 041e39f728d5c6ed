// Reads board.svg, which is the page's only drawing of the board. Its artwork serves the panels too.

import { svg } from "../dom.js";

let colours = [];

const copy = (part) => document.importNode(part, true);

export function parsePicture(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  colours = root.dataset.colours.split(" ");
  const regions = [...root.querySelectorAll("[id^=region-]")].map((ground) => {
    const id = Number(ground.id.replace("region-", ""));
    const [x, y] = root
      .getElementById(`pieces-${id}`)
      .getAttribute("transform")
      .match(/[\d.]+/g)
      .map(Number);
    return { id, x, y, description: ground.querySelector("title").textContent };
  });
  return {
    viewBox: root.dataset.map,
    regions: new Map(regions.map((region) => [region.id, region])),
    ground: () => [copy(root.querySelector("defs")), copy(root.getElementById("ground"))],
    pieces: () => copy(root.getElementById("pieces")),
    keys: () =>
      [...root.querySelectorAll(".key")].map((key) => ({
        mark: svg("svg", { class: "icon", viewBox: "0 -16 32 32", "aria-hidden": true }, copy(key.firstChild)),
        meaning: key.lastChild.textContent,
      })),
  };
}

export const seatColour = (seat) => colours[seat];

export function seatShape(seat, { declined = false, ...attributes } = {}) {
  const hollow = { fill: "#16121d", stroke: colours[seat], "stroke-width": 3, "stroke-dasharray": "6 4" };
  return svg("use", { href: `#shape-${seat}`, ...(declined ? hollow : { fill: colours[seat] }), ...attributes });
}

const icon = (reach, drawing) =>
  svg("svg", { class: "icon", viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true }, drawing);

export const seatIcon = (seat, declined = false) => icon(28, seatShape(seat, { declined }));

export const pieceIcon = (id) => icon(15, svg("use", { href: `#piece-${id}` }));

export const terrainIcon = (terrain) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 32 30", "aria-hidden": true },
    svg("rect", { width: 32, height: 30, rx: 7, fill: `url(#terrain-${terrain})` }),
  );
