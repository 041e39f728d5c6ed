// Sends the player's moves, one at a time. Each is kept, with its key, until the server has answered it.

import { command, randomHex } from "../api.js";
import { keepReceipt } from "../audit/receipts.js";
import { tell } from "../controls.js";
import { h, patch } from "../dom.js";
import { t } from "../texts.js";
import { rest } from "../time.js";
import { comboName, nameOf } from "./cards.js";
import { hasMovedOn } from "./history.js";
import { forget, ownName, recall, remember } from "./memory.js";
import { ofType } from "./tools.js";

const STALE = ["game_moved", "not_your_turn", "game_over"];
const TRIES = 3;

/** After these the move may or may not have been stored. */
const leavesDoubt = ({ status }) => status === 408 || status >= 500;

export class Outbox {
  sending = null; // {key, name, actions, version, mayStopShort}
  #notice = h("div", { id: "sending", role: "status" });

  constructor(feed, onChange) {
    this.feed = feed;
    this.onChange = onChange;
    document.querySelector(".messages").append(this.#notice);
  }

  /** Gives the game's next version if the move was made. It is not if what it depends on changed after `version`. */
  send = async (actions, version) => {
    const name = moveName(actions, this.feed.now.game);
    if (this.sending) return tell(t("move.too_soon", { move: name, earlier: this.sending.name }));
    tell(null);
    const mayStopShort = actions.length > 1 && actions.at(-1).type === "end_turn";
    return this.#deliver({ key: randomHex(), name, actions, version, mayStopShort });
  };

  /** Sends the move that was waiting when the page was last closed. */
  async resume() {
    const move = recall(this.#storedAs);
    if (!move?.actions) return;
    if ((await this.#deliver(move)) && !move.stoppedShort) tell(t("move.resumed", { move: move.name }), 10);
  }

  get #storedAs() {
    return ownName("move", this.feed.now.game);
  }

  async #deliver(move) {
    remember(this.#storedAs, move);
    this.#show(move);
    try {
      const receipt = await this.#settle(move);
      await this.feed.reach(receipt?.version);
      return receipt?.version;
    } finally {
      this.#show(null);
    }
  }

  /** The receipt, or nothing once the player has been told why there is none. */
  async #settle(move) {
    try {
      if (move.mayStopShort) await this.#stopForEffects(move);
      const { refused, receipt } = await this.#post("actions", move.actions, move, move.key);
      keepReceipt(receipt);
      if (refused) tell(refused.detail);
      else if (move.stoppedShort) tell(t("end.effects"));
      return receipt;
    } catch (problem) {
      // A refusal does not use up a key, so another tab has made this move, for a later version.
      if (problem.code === "key_reused") return { version: Infinity };
      const holes = { move: move.name, why: problem.message };
      tell(
        t(STALE.includes(problem.code) ? "move.stale" : leavesDoubt(problem) ? "move.doubt" : "move.refused", holes),
      );
    } finally {
      if (recall(this.#storedAs)?.key === move.key) forget(this.#storedAs); // another tab may have a later one
    }
  }

  /** Some effects are offered only once the tokens are placed. If any would turn up, the turn is left open. */
  async #stopForEffects(move) {
    const placing = move.actions.slice(0, -1);
    const { actions: next } = await this.#post("preview", placing, move);
    if (ofType(next, "use").length) Object.assign(move, { actions: placing, stoppedShort: true });
    move.mayStopShort = false;
    remember(this.#storedAs, move);
  }

  async #post(route, actions, move, key) {
    this.#bringForward(move);
    for (let tries = 1; ;) {
      try {
        return await command(`${this.feed.path}/${route}`, { actions, version: move.version }, key);
      } catch (problem) {
        if (problem.code === "game_moved") {
          await this.feed.reach();
          if (this.#bringForward(move)) continue;
        }
        if (!leavesDoubt(problem) || tries === TRIES) throw problem;
        await rest(tries++);
      }
    }
  }

  /** Gives the move the latest version, if nothing that it depends on has changed since its own. */
  #bringForward(move) {
    const { events, now } = this.feed;
    const isRegroup = move.actions[0].type === "regroup";
    if (!(move.version < events.length) || hasMovedOn(events, move.version, now.game.you, isRegroup)) return false;
    move.version = events.length;
    remember(this.#storedAs, move);
    return true;
  }

  #show(move) {
    this.sending = move;
    const words = move && [t("move.sending", { move: move.name }), h("small", {}, t("move.kept"))];
    patch(this.#notice, words && h("p", { class: "sending" }, words));
    this.onChange();
  }
}

function moveName(actions, game) {
  const action = actions.at(-1);
  if (actions.length > 1 && action.type !== "end_turn") return t("plan.steps");
  const id = action.region;
  switch (action.type) {
    case "pick":
      return t("move.pick", { combo: comboName(game.market[action.slot]) });
    case "conquer":
      return t("move.conquer", { id });
    case "abandon":
      return t("abandon.region", { id });
    case "use":
      return t("use.on", { name: nameOf(action.effect), id });
    case "decline":
      return t("decline");
    case "end_turn":
      return t("end");
    case "undo":
      return t("undo");
    case "resign":
      return t("resign");
    default:
      return t("place");
  }
}
