// A game that is waiting for players: joining it, inviting others, and leaving.

import { send } from "../api.js";
import { blockButton } from "../blocks.js";
import { button, confirmed, copyable, form, panel, submit, tell } from "../controls.js";
import { h } from "../dom.js";
import { invitationButtons, invitationText, isInvitation } from "../invitations.js";
import { hasFreeSeat } from "../people.js";
import { forgetKey, isUsingKey, keepDraft, keptDraft } from "../secrets.js";
import { caveField, ensureAccount, newcomerFields, takeSeat } from "../session.js";
import { signInOffer } from "../sign-in.js";
import { termsList } from "../table/terms-list.js";
import { t } from "../texts.js";
import { cancelGame, isHost, seatButton } from "./hosting.js";
import { seatIcon } from "./picture.js";
import { fragment } from "./replay.js";
import { awayNote } from "./table.js";

export function lobbyPanels(game, feed) {
  return [
    invitationPanel(game, feed) || (game.you === null && joining(game, feed)),
    inviting(game),
    seating(game, feed),
  ];
}

export function invitationPanel(game, feed) {
  const reload = () => feed.reach();
  function refused() {
    if (isUsingKey()) forgetKey(); // or the page would go on acting for a player who has no place here
    tell(t("invitation.declined"), 6);
    return reload();
  }
  const fields = () => ({ last_cave_visit: document.querySelector(".invitation input")?.value });
  return (
    isInvitation(game) &&
    panel(
      "invitation",
      t("invitation.title"),
      h("p", {}, invitationText(game)),
      termsList(game),
      game.status === "lobby" && caveField(),
      invitationButtons(game, { accepted: reload, refused, fields }),
    )
  );
}

/** The one that let the player in is kept, so that they can leave and come back. */
const inviteTo = (game) => fragment("invite") ?? keptDraft(`invite:${game.id}`);

const isWelcome = (game) => Boolean(inviteTo(game)) || game.public || isHost(game);

function joining(game, feed) {
  const invite = inviteTo(game);
  async function join(fields) {
    await ensureAccount(fields);
    await takeSeat(game.id, { ...fields, invite });
    if (invite) keepDraft(`invite:${game.id}`, invite);
    history.replaceState(null, "", location.pathname);
    await feed.reach();
  }
  const entrance = form(join, newcomerFields(), caveField(), submit(t("join")));
  const obstacle = !hasFreeSeat(game) ? t("join.reserved") : !isWelcome(game) && t("join.no_invite");
  return panel("join", t("join.title"), termsList(game), obstacle ? h("p", {}, obstacle) : entrance, signInOffer());
}

function inviting(game) {
  const url = game.invite_url;
  const share = () => navigator.share({ title: "Underground", url }).catch(() => {}); // closing the sheet rejects
  return (
    url &&
    panel(
      "invite",
      t("invite.title"),
      h("p", { class: "dim" }, t("invite.hint")),
      copyable(t("invite.link"), url),
      navigator.share && button(t("invite.share"), share, { class: "primary" }),
    )
  );
}

function seating(game, feed) {
  async function leave() {
    const why = t(isWelcome(game) ? "lobby.leave_why" : "lobby.leave_for_good");
    if (!(await confirmed(t("lobby.leave_ask"), why, t("lobby.leave")))) return;
    await send("DELETE", `${feed.path}/seats/me`);
    await feed.reach();
  }
  const seatRow = (seat) =>
    h(
      "li",
      { class: "who", "data-key": seat.seat },
      seatIcon(seat.seat, !seat.player),
      h(
        "span",
        { class: seat.player ? "name" : "name dim" },
        seat.shown_name,
        seat.away_until && h("small", {}, awayNote(seat)),
      ),
      seat.seat === game.you && h("span", { class: "tag" }, t("seat.you")),
      blockButton(seat, feed.onChange),
      seatButton(game, seat, feed),
    );
  return panel(
    "lobby",
    t("seats.title"),
    h("ul", { class: "stack" }, game.seats.map(seatRow)),
    game.you !== null && termsList(game),
    h("small", { class: "commitment" }, t("lobby.commitment"), " ", h("code", {}, feed.events[0].data.commitment)),
    h(
      "div",
      { class: "row" },
      game.you !== null && button(t("lobby.leave"), leave),
      isHost(game) && button(t("lobby.cancel"), () => cancelGame(feed), { class: "danger" }),
    ),
  );
}
