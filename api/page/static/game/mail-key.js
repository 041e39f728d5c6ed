// The key in a turn mail's link. It plays that one game, whichever account the browser holds.

import { get } from "../api.js";
import { button, inform, panel, tell } from "../controls.js";
import { h } from "../dom.js";
import { seatName } from "../people.js";
import { forgetKey, keepKey, keptKey, useKey } from "../secrets.js";
import { session } from "../session.js";
import { askForLink, mailForm, signInOffer } from "../sign-in.js";
import { t } from "../texts.js";
import { fragment } from "./replay.js";

/** Decides whether this tab plays the game with a key, or with the account. */
export async function chooseKey(id) {
  addEventListener("hashchange", () => fragment("key") && location.reload());
  const mailed = fragment("key")?.match(/\w+/)?.[0];
  // The history's entry remembers that it came from a mail, so that reloading does not change seats.
  if (fragment("key") !== null) history.replaceState({ byMail: true }, "", location.pathname);
  const key = mailed ?? keptKey(id);
  if (!key) return;
  async function hasPlace() {
    const { you, invited_by } = await get(`/v1/games/${id}`);
    return you !== null || invited_by !== null;
  }
  if (session.me && !history.state?.byMail && (await hasPlace())) return;
  useKey(id, key);
  try {
    // A key names its player, whose account can do all that the key can.
    if ((await hasPlace()) && key.split("_")[1] !== session.me?.id) keepKey(id, key);
    else forgetKey();
  } catch (problem) {
    if (problem.code !== "insufficient_scope") throw problem;
    forgetKey();
    tell(t("mail_key.wrong"));
  }
}

export const playingAs = (game) => t("mail_key.title", { name: seatName(game, game.you) });

/** The link goes to an address that the player types, as it would for anyone: the key has no part in it. */
export function signInLinkButton(game) {
  async function offer() {
    const why = h("p", {}, t("mail_key.sign_in_why"));
    const fields = await inform(t("account.sign_in"), (answer) => [why, mailForm(answer)]);
    if (fields) await askForLink(fields);
  }
  return button(t(game.result ? "mail_key.again" : "mail_key.others"), offer, { class: "next-game" });
}

export function mailKeyPanel(game) {
  function forget() {
    forgetKey();
    location.reload();
  }
  return panel(
    "mail-key",
    playingAs(game),
    h("p", { class: "dim" }, t("mail_key.hint")),
    button(t("mail_key.forget"), forget),
    signInOffer(),
  );
}
