// Catching up: what the player has lost, and the others' turns played on the board.

import { listed, t } from "../texts.js";
import { rest } from "../time.js";
import { stillStanding } from "./history.js";
import { go } from "./replay.js";

const SECONDS = { opening: 2, step: 1.2 };

/**
 * What others have taken from the player since event `seen`: the regions, and a sentence for each who took something.
 * @param {Api["Game"]} game
 * @param {Api["Event"][]} events
 * @param {number} seen
 */
export function lossesOf(game, events, seen) {
  const taken = game.seats.map(({ shown_name }) => ({
    name: shown_name,
    regions: /** @type {Set<number>} */ (new Set()),
    coins: 0,
  }));
  let mover = null;
  for (const event of /** @type {Api["Event"][]} */ (stillStanding(events))) {
    if (event.type === "action_taken") mover = event.seat;
    if (event.seq <= seen || mover == null || mover === game.you || game.you === null) continue;
    if (event.type === "region_vacated" && event.seat === game.you) taken[mover].regions.add(event.data.region);
    if (event.type === "turn_scored") {
      for (const { payer, coins } of event.data.lines) if (payer === game.you) taken[mover].coins += coins;
    }
  }
  const sentences = taken.flatMap(({ name, regions, coins }) => {
    const lost = [
      regions.size > 0 && t("lost.regions", { count: regions.size, ids: listed([...regions].map(String)) }),
      coins > 0 && t("seat.coins", { count: coins }),
    ].filter(Boolean);
    return lost.length ? [t("lost.to", { lost: listed(lost), name })] : [];
  });
  return { regions: new Set(taken.flatMap(({ regions }) => [...regions])), text: sentences.join(" ") };
}

export class CatchUp {
  /** @type {{regions: Set<number>, text: string} | null} What was lost, from the first step until the present. */
  losses = null;
  #run = 0;

  /** @param {{look(version: number): Promise<void>}} feed */
  constructor(feed) {
    this.feed = feed;
    addEventListener("hashchange", () => location.hash || (this.losses = null));
  }

  /**
   * Shows these versions in turn, and then the present. It stops if the player goes anywhere by themselves.
   * @param {number[]} versions
   * @param {ReturnType<typeof lossesOf>} losses
   */
  async play(versions, losses) {
    const run = ++this.#run;
    this.losses = losses;
    for (const [place, version] of versions.entries()) {
      go(version);
      await this.feed.look(version);
      await rest(place ? SECONDS.step : SECONDS.opening);
      if (run !== this.#run || location.hash !== `#at=${version}`) return;
    }
    location.replace("#");
  }
}
