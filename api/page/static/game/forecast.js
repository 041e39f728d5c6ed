// What the turn would score, as the server's preview tells it.

import { command } from "../api.js";
import { h } from "../dom.js";
import { capitalised, signed, t } from "../texts.js";
import { nameOf } from "./cards.js";

export class Forecaster {
  #question = null;
  #answer = null;
  #isWaiting = false;

  constructor(path, onChange) {
    this.path = path;
    this.onChange = onChange;
  }

  /** `{score, lines}`, or `{refusal}` if the actions would be refused, or null if there is no telling. */
  async ask(actions, version) {
    try {
      // Without the version, a move that arrives first would have these actions judged on another board.
      const preview = await command(`${this.path}/preview`, { actions, version });
      return preview.forecast.score === null ? null : preview.forecast;
    } catch (problem) {
      return problem.code === "bad_layout" ? { refusal: problem.message } : null;
    }
  }

  /** Asks when the question is new, and draws the last answer until the new one comes. Null actions ask nothing. */
  render(actions, version) {
    const question = JSON.stringify([actions, version]);
    if (question !== this.#question) this.#update(question, actions, version);
    const { score, lines = [], refusal } = this.#answer ?? {};
    const headline = refusal ?? (score === undefined ? t("forecast.unknown") : t("forecast", { count: score }));
    return h(
      "div",
      { class: "forecast", "data-key": "forecast", "aria-busy": this.#isWaiting },
      h("b", {}, headline),
      h("small", {}, breakdown(lines)),
    );
  }

  async #update(question, actions, version) {
    [this.#question, this.#isWaiting] = [question, true];
    const answer = await (actions && this.ask(actions, version));
    if (question !== this.#question) return;
    [this.#answer, this.#isWaiting] = [answer, false];
    this.onChange();
  }
}

function breakdown(lines) {
  const sums = new Map();
  for (const { source, coins } of lines) sums.set(source, (sums.get(source) ?? 0) + coins);
  return [...sums].map(([source, coins]) => `${capitalised(nameOf(source))} ${signed(coins)}`).join(" · ");
}
