// What the strong bot would have played, at a moment of a finished game.

import { get } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { badge } from "../game/board.js";
import { seatName } from "../people.js";
import { t } from "../texts.js";
import { regionOf, stepLabel } from "./plan-steps.js";

export class Advice {
  #answers = new Map(); // by version; null while the bot thinks

  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
  }

  render() {
    const { now, past } = this.feed;
    if (now.game.status !== "finished" || !past) return null;
    const { version, waiting_for } = past.game;
    const disabled = waiting_for.length === 0 || this.#answers.has(version);
    return h(
      "div",
      { class: "advice", "data-key": "advice" },
      button(t("advice.ask"), () => this.#ask(version), { disabled }),
      h("div", { role: "status" }, this.#answers.has(version) && told(past.game, this.#answers.get(version))),
    );
  }

  /** For the board: each region that the advice aims at has the number of its first step there. */
  marks() {
    const { actions = [] } = this.#answers.get(this.feed.past?.game.version) ?? {};
    const steps = actions.map((action, place) => [regionOf({ action }), badge(place + 1)]);
    return new Map(steps.filter(([id]) => id).reverse());
  }

  async #ask(version) {
    this.#answers.set(version, null);
    this.redraw();
    try {
      this.#answers.set(version, await get(`${this.feed.path}/advice?version=${version}`));
    } catch (problem) {
      this.#answers.delete(version);
      throw problem;
    } finally {
      this.redraw();
    }
  }
}

function told(game, advice) {
  if (!advice) return t("advice.thinking");
  return [
    t("advice.answer", { name: seatName(game, advice.seat) }),
    h(
      "ol",
      { class: "plan-steps" },
      advice.actions.map((action) => h("li", {}, stepLabel(game, { action }))),
    ),
    h("small", {}, t("advice.limit")),
  ];
}
