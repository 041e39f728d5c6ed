// A plan: its steps, and what the server's preview makes of them. Nothing here ever sends a move.

import { command } from "../api.js";
import { actionsThisTurn } from "../game/history.js";
import { forgetDraft, keepDraft, keptDraft } from "../secrets.js";
import { myself } from "./members.js";
import { placementLabel, stepOf } from "./plan-steps.js";

const REFUSED = [409, 422];

/** What an action is aimed at. A pick's is its combo, since the market shifts under a slot. */
const aimOf = ({ action: { type, region, effect, volcano, vanish }, combo }) =>
  JSON.stringify([type, region, effect, volcano, vanish, combo]);

const helpsOf = ({ action }) => String((action.with ?? []).toSorted());

/** The same step on another board. One that was to be a roll may have become sure, but never the other way round. */
function counterpart(step, { game, actions }) {
  if (step.action.type === "redeploy") return actions.some(({ pools }) => pools) ? step : null;
  const offered = actions.map((offer) => stepOf(game, offer));
  const ways = offered.filter((other) => aimOf(other) === aimOf(step) && helpsOf(other) === helpsOf(step));
  return ways.find(({ action }) => action.roll === step.action.roll) ?? ways.find(({ action }) => !action.roll);
}

export const placement = (action) => ({ action, label: placementLabel(action) });

export class Plan {
  all = []; // `{action, label, combo, state}`, where the state is `played`, `legal` or `lapsed`
  preview = null; // after the legal steps
  version = null; // of the game that it was worked out for
  #previews = new Map();

  constructor(feed) {
    this.feed = feed;
  }

  get steps() {
    return this.all.filter(({ state }) => state === "legal");
  }

  get wasCut() {
    return this.all.some(({ state }) => state === "lapsed");
  }

  get isKept() {
    return keptDraft(this.#draftName)?.round >= this.feed.now.game.round;
  }

  /** Works out the plan that was last made here for this same turn. It stays as it was made, since a step can revive. */
  resume() {
    return this.#workOut(keptDraft(this.#draftName) ?? { steps: [] });
  }

  async change(steps) {
    await this.#workOut({ steps });
    if (this.steps.length) keepDraft(this.#draftName, { round: this.preview.game.round, steps: this.steps });
    else this.discard();
  }

  discard() {
    forgetDraft(this.#draftName);
  }

  /** A preview's die is made up, and falls anew each time, so nothing can be built on it. */
  get endsInRoll() {
    return Boolean(this.steps.at(-1)?.action.roll);
  }

  /** The forecast already supposes that the turn ends. */
  get offers() {
    return this.endsInRoll ? [] : this.preview.actions.filter(({ action }) => action.type !== "end_turn");
  }

  get #draftName() {
    const { game } = this.feed.now;
    return `plan:${game.id}:${myself(game)}`;
  }

  async #workOut({ round, steps }) {
    const { game } = this.feed.now;
    if (game.version !== this.version) this.#previews = new Map();
    const [previews, all, legal] = [this.#previews, [], []];
    const played = actionsThisTurn(this.feed.events, game).map(aimOf);
    let preview = await this.#try([], previews);
    for (const step of (round ?? preview.game.round) === preview.game.round ? steps : []) {
      if (played.includes(aimOf(step))) {
        played.splice(played.indexOf(aimOf(step)), 1);
        all.push({ ...step, state: "played" });
        continue;
      }
      const fresh = counterpart(step, preview);
      const next = fresh && (await this.#try([...legal, fresh.action], previews));
      all.push(next ? { ...fresh, state: "legal" } : { ...step, state: "lapsed" });
      if (!next) continue;
      legal.push(fresh.action);
      preview = next;
    }
    if (game.version >= this.version) [this.all, this.preview, this.version] = [all, preview, game.version];
  }

  async #try(actions, previews) {
    const question = JSON.stringify(actions);
    try {
      const preview = previews.get(question) ?? (await command(`${this.feed.path}/preview?ahead=true`, { actions }));
      return preview.refused ? null : previews.set(question, preview).get(question);
    } catch (problem) {
      if (!actions.length || !REFUSED.includes(problem.status)) throw problem;
      return null;
    }
  }
}
