// A seat that somebody else has given the player, who may take it, refuse it, or refuse that host for good.

import { send } from "./api.js";
import { block } from "./blocks.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { isUsingKey } from "./secrets.js";
import { takeSeat } from "./session.js";
import { t } from "./texts.js";

export const isInvitation = (game) => Boolean(game.invited_by) && ["lobby", "playing"].includes(game.status);

export const invitationText = (game) =>
  t(game.status !== "lobby" ? "invitation.playing" : game.rematch ? "invitation.rematch" : "invitation.lobby", {
    name: game.invited_by,
  });

/** `game` may be a summary. `fields()` gives what a form has added for the seat. */
export function invitationButtons(game, { accepted, refused, fields = () => ({}) }) {
  const accept = () => takeSeat(game.id, fields()).then(accepted);
  const decline = () => send("DELETE", `/v1/games/${game.id}/seats/me`).then(refused);
  const blockHost = async () => (await block(game.host, game.invited_by)) && refused();
  return h(
    "div",
    { class: "row" },
    button(t("invitation.accept"), accept, { class: "primary" }),
    button(t("invitation.decline"), decline),
    !isUsingKey() && button(t("invitation.block"), blockHost, { class: "danger" }),
  );
}
