// Playing again.

import { command } from "../api.js";
import { button } from "../controls.js";
import { isUsingKey } from "../secrets.js";
import { takeOwnSeat } from "../session.js";
import { t } from "../texts.js";
import { isMember } from "./members.js";

/** However often it is asked for, and by whomever, a game has one rematch. A mail's key opens no other game. */
export function rematchButton(game) {
  async function playAgain() {
    const next = await command("/v1/games", { rematch: game.id, play: false });
    if (game.you !== null || next.invited_by) await takeOwnSeat(next);
    location.assign(`/games/${next.id}`);
  }
  return isMember(game) && !isUsingKey() && button(t("rematch"), playAgain, { class: "primary" });
}
