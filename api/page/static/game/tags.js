// Where a region's tag stands, and whose it is. Both depend on how large the board is drawn.

const DIRECTIONS = 16;
const DISTANCES = [34, 44, 54, 64]; // from the region's token, in the board's units
// What counts against a spot: each share of the tag that hides something or is cut off by the board's edge, standing
// abroad, and each unit of distance.
const PENALTY = { number: 1000, cut: 1000, tag: 300, piece: 30, abroad: 25, distance: 0.1 };

const SPOTS = DISTANCES.flatMap((distance) =>
  Array.from({ length: DIRECTIONS }, (_, step) => {
    const angle = (2 * Math.PI * step) / DIRECTIONS;
    return { x: distance * Math.cos(angle), y: distance * Math.sin(angle), distance };
  }),
);

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
const overlap = (one, other) =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));

/** @param {Element} part */
const regionOf = (part) => Number(part.closest("[id^=pieces-], [id^=marks-]")?.id.split("-")[1]);

/**
 * Moves each tag to the nearest spot in its own region where it hides no number, and as little else as it can.
 * @param {SVGSVGElement} canvas
 */
export function placeTags(canvas) {
  const boxes = (/** @type {string} */ selector, /** @type {number} */ penalty) =>
    [...canvas.querySelectorAll(selector)].map((part) => ({ box: part.getBoundingClientRect(), penalty }));
  const [tags, toScreen] = [[...canvas.querySelectorAll(".badge")], canvas.getScreenCTM()];
  if (!tags.length || !toScreen?.a) return;
  const obstacles = [
    ...boxes(".number, .plan-number", PENALTY.number),
    ...boxes("[id^=pieces-] > :not(:has(.number)), .draft, .flag", PENALTY.piece),
  ];
  const frame = canvas.getBoundingClientRect();
  const chosen = tags.map((tag) => {
    const outline = /** @type {SVGPathElement} */ (canvas.querySelector(`#outline-${regionOf(tag)}`));
    const [{ matrix: home }] = /** @type {SVGGElement} */ (tag.closest("[id^=marks-]")).transform.baseVal;
    const { width, height } = tag.getBoundingClientRect();
    const rated = SPOTS.map((spot) => {
      const point = new DOMPoint(home.e + spot.x, home.f + spot.y);
      const { x, y } = point.matrixTransform(toScreen);
      const box = new DOMRect(x - width / 2, y - height / 2, width, height);
      const hides = obstacles.reduce((sum, other) => sum + other.penalty * overlap(box, other.box), 0);
      const strays = PENALTY.distance * spot.distance + (outline.isPointInFill(point) ? 0 : PENALTY.abroad);
      const cut = PENALTY.cut * (width * height - overlap(box, frame));
      return { spot, box, penalty: (hides + cut) / (width * height) + strays };
    });
    const best = rated.reduce((one, other) => (other.penalty < one.penalty ? other : one));
    obstacles.push({ box: best.box, penalty: PENALTY.tag });
    return best.spot;
  });
  tags.forEach((tag, place) => tag.setAttribute("transform", `translate(${chosen[place].x} ${chosen[place].y})`));
}

/**
 * The region that a click on a board means. A tag, a number or a token is its own region's, even where it overhangs.
 * @param {MouseEvent} event
 */
export function tappedRegion({ currentTarget, target, detail, clientX, clientY }) {
  const parts = /** @type {Element} */ (currentTarget).querySelectorAll("[id^=pieces-] > *, [id^=marks-] > *");
  const finger = new DOMRect(clientX - 0.5, clientY - 0.5, 1, 1);
  const isUnder = (/** @type {Element} */ part) => overlap(part.getBoundingClientRect(), finger) > 0;
  const part = detail > 0 && [...parts].findLast(isUnder); // a key's click has no place
  const { region, planRegion } = /** @type {SVGElement} */ (target).dataset;
  return part ? regionOf(part) : Number(region ?? planRegion);
}
