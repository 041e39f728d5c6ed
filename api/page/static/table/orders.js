// The player's standing order for regrouping in one game.

import { get, send } from "../api.js";
import { checkbox, tell } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";

export class Orders {
  /** @type {Api["StandingOrders"]["regroup"] | null} */
  #regroup = null;
  #wasAsked = false;

  /**
   * @param {{path: string, reach(): Promise<void>}} feed
   * @param {() => void} redraw
   */
  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
  }

  /** Loads the order, once it is about to be seen. */
  async load() {
    if (this.#wasAsked) return;
    this.#wasAsked = true;
    this.#regroup = (await get(`${this.feed.path}/orders`)).regroup;
    this.redraw();
  }

  render() {
    const checked = this.#regroup === "auto";
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault(); // the box shows what the server has stored
      return this.give(checked ? "ask" : "auto");
    };
    const box = checkbox(t("orders.auto"), { checked, onclick, "data-key": String(checked) });
    return this.#regroup && h("div", { "data-key": "orders" }, box);
  }

  /** @param {Api["StandingOrders"]["regroup"]} regroup */
  async give(regroup) {
    await send("PUT", `${this.feed.path}/orders`, { regroup });
    this.#regroup = regroup;
    tell(t(`orders.given.${regroup}`), 8);
    await this.feed.reach();
  }
}
