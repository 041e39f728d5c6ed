// Keeps one game loaded: as it is now, and at the moment that a replay is looking at.

import { get } from "../api.js";
import { tell } from "../controls.js";
import { keepAnswer } from "../offline.js";
import { rest } from "../time.js";
import { parsePicture } from "./picture.js";

const POLL_SECONDS = 25;
const TIMEZONE = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
const NO_ACTIONS = { actions: [], other_actions: [] };

export class Feed {
  now = null; // {game, picture, legal, story, audit, scores}
  past = null; // {game, picture}
  events = [];
  #wantsAudit = false;
  #wanted = null;
  #queue = Promise.resolve();

  constructor(id, onChange) {
    this.path = `/v1/games/${id}`;
    this.onChange = onChange;
  }

  /** Loads the game, unless what is loaded has reached this version already. */
  reach(version = Infinity) {
    return this.#inTurn(async () => {
      if (!this.now || this.now.game.version < version) await this.#load();
    });
  }

  /** Looks at a past version, or with null at the present. Of several quick requests, only the last is loaded. */
  look(version) {
    this.#wanted = version;
    return this.#inTurn(async () => {
      if (version !== this.#wanted) return;
      const [game, picture] = version
        ? await Promise.all([get(`${this.path}?version=${version}`), this.#picture(version)])
        : [];
      this.past = version ? { game, picture } : null;
    });
  }

  /** The audit view of the story is long, so it is loaded only while it is wanted. */
  showAudit(wanted) {
    this.#wantsAudit = wanted;
    return this.reach();
  }

  /** A hidden tab only looks now and then: a browser has few connections to share among its tabs. */
  async follow() {
    while (!["finished", "cancelled"].includes(this.now.game.status)) {
      if (document.hidden) await rest(POLL_SECONDS);
      try {
        const query = `after=${this.now.game.version}&limit=1&wait=${document.hidden ? 0 : POLL_SECONDS}`;
        const { version } = await get(`${this.path}/events?${query}`);
        if (version > this.now.game.version) await this.reach(version);
      } catch (problem) {
        tell(problem.message);
        await rest(POLL_SECONDS);
      }
    }
  }

  #inTurn(job) {
    const done = this.#queue.then(job).then(this.onChange);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #load() {
    const game = await get(this.path);
    const [picture, legal, story, audit, scores, page] = await Promise.all([
      this.#picture(game.version),
      game.status === "playing" && game.you !== null && get(`${this.path}/actions`),
      get(`${this.path}/story?timezone=${TIMEZONE}`),
      this.#wantsAudit && get(`${this.path}/story?audit=true`),
      game.status === "finished" && get(`${this.path}/scores`),
      get(`${this.path}/events?after=${this.events.length}`),
    ]);
    this.events.push(...page.events);
    keepAnswer(`${this.path}/events?after=0`, { ...page, events: this.events });
    // The game may have moved between these answers. `follow` then loads it again at once.
    this.now = { game, picture, story, audit, scores, legal: legal.version === game.version ? legal : NO_ACTIONS };
  }

  async #picture(version) {
    return parsePicture(await get(`${this.path}/board.svg?version=${version}`));
  }
}
