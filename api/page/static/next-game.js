// After a move, the way to the next game that waits.

import { listGames } from "./api.js";
import { h } from "./dom.js";
import { byUrgency, needsMe, titleOf } from "./game-list.js";
import { signInLinkButton } from "./game/mail-key.js";
import { closeNotices } from "./push.js";
import { isUsingKey } from "./secrets.js";
import { session } from "./session.js";
import { t } from "./texts.js";
import { rest } from "./time.js";

const REFRESH_SECONDS = 20;

export class NextGame {
  /** @type {Api["GameSummary"][]} */
  #waiting = [];
  /** @type {boolean | null} */
  #wasWanted = null;

  /**
   * @param {{now: {game: Api["Game"]} | null}} feed
   * @param {() => void} redraw
   */
  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
  }

  render() {
    const game = this.feed.now?.game;
    if (!game || game.you === null) return null;
    const isWanted = game.waiting_for.includes(game.you);
    if (isUsingKey()) return isWanted ? null : signInLinkButton(game);
    if (!session.me) return null;
    if (this.#wasWanted === null) this.#keepFresh();
    if (this.#wasWanted !== isWanted) this.#refresh(); // also before the move, so that the offer comes at once
    this.#wasWanted = isWanted;

    const [next, ...later] = this.#waiting.filter(({ id }) => id !== game.id);
    if (isWanted || !next) return null;
    return h(
      "a",
      { class: "button primary next-game", href: `/games/${next.id}`, "data-key": "next-game" },
      h("span", {}, t("next.game"), " ", titleOf(next)),
      later.length > 0 && h("span", {}, t("next.more", { count: later.length })),
    );
  }

  async #keepFresh() {
    for (;;) {
      await rest(REFRESH_SECONDS);
      if (!this.#wasWanted) await this.#refresh();
    }
  }

  async #refresh() {
    if (document.hidden) return;
    closeNotices(location.pathname);
    const games = await listGames("/v1/me/games?status=playing&invited=false&limit=1000").catch(() => null);
    const waiting = games?.filter(needsMe).sort(byUrgency) ?? this.#waiting;
    const hasChanged = String(waiting.map(({ id }) => id)) !== String(this.#waiting.map(({ id }) => id));
    this.#waiting = waiting;
    if (hasChanged) this.redraw();
  }
}
