// Under the board: the last thing that happened, or the region that the player is looking into.

import { send } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { piecesIn } from "./table.js";

export class Caption {
  inspected = null;
  isLooking = false; // then a tap on a lit region inspects it too
  #asked = null;
  #refusal = null;

  constructor(path, redraw) {
    this.path = path;
    this.redraw = redraw;
  }

  inspect = (id) => {
    this.inspected = id === this.inspected ? null : id;
    this.redraw();
  };

  reset() {
    [this.inspected, this.isLooking, this.#asked, this.#refusal] = [null, false, null, null];
  }

  /** `attemptOn(id)` is given while the player could be conquering. `latest` is the news, and `found` its find's region. */
  render({ game, picture, latest, found, targets, attemptOn, zoomButton }) {
    const region = game.regions.find(({ id }) => id === this.inspected);
    const hint = t(targets.size ? "board.hint_lit" : "board.hint");
    const words = region
      ? [
          h("b", {}, picture.regions.get(region.id).description),
          this.#prospect(game, region, targets.get(region.id), attemptOn),
          h("ul", { class: "pieces" }, piecesIn(game, region)),
        ]
      : this.isLooking
        ? t("board.looking")
        : [latest || hint, found && h("ul", { class: "pieces" }, piecesIn(game, found))];
    const look = () => {
      [this.isLooking, this.inspected] = [!this.isLooking, null];
      this.redraw();
    };
    const mayLook = targets.size > 0 || this.isLooking;
    return h(
      "div",
      { class: "caption", "data-key": "caption" },
      h(
        "div",
        { class: "lenses", "data-key": "lenses" },
        zoomButton,
        mayLook && button(t("board.look"), look, { "aria-pressed": this.isLooking, "data-repeat": true }),
      ),
      h("div", { class: "words", "aria-live": "polite" }, words),
    );
  }

  /** What a tap there would do, or why it cannot be conquered. */
  #prospect(game, region, target, attemptOn) {
    if (target) return h("p", {}, [target.label, target.note].filter(Boolean).join(" · "));
    const isOwn = region.seat === game.you && !region.declined;
    if (!attemptOn || isOwn) return null;
    this.#ask({ actions: [attemptOn(region.id)], version: game.version });
    const { message, rule } = this.#refusal ?? {};
    return message && h("p", { class: "warning" }, rule ? t("board.refusal", { why: message, rule }) : message);
  }

  /** Only the server knows why: a preview of the attempt is refused with the reason. */
  async #ask(attempt) {
    const question = JSON.stringify(attempt);
    if (question === this.#asked) return;
    [this.#asked, this.#refusal] = [question, null];
    try {
      await send("POST", `${this.path}/preview`, attempt);
    } catch (problem) {
      if (question !== this.#asked) return;
      this.#refusal = problem;
      this.redraw();
    }
  }
}
