// A game that is waiting for players: joining it, inviting others, and leaving.

import { send } from "../api.js";
import { button, confirmed, form, panel, submit, tell } from "../controls.js";
import { h } from "../dom.js";
import { invitationButtons, invitationText, isInvitation } from "../invitations.js";
import { hasFreeSeat, playerLink, shareable } from "../people.js";
import { noteRemovalSeen } from "../removals.js";
import { forgetKey, isUsingKey, keepDraft, keptDraft } from "../secrets.js";
import { caveField, ensureAccount, newcomerFields, session, takeSeat } from "../session.js";
import { signInOffer } from "../sign-in.js";
import { termsList } from "../table/terms-list.js";
import { t } from "../texts.js";
import { cancelButton, isHost, seatButton } from "./hosting.js";
import { seatIcon } from "./picture.js";
import { fragment } from "./replay.js";
import { awayNote } from "./table.js";

export function lobbyPanels(game, feed) {
  return [
    invitationPanel(game, feed),
    game.you === null && !isInvitation(game) && joining(game, feed),
    inviting(game),
    seating(game, feed),
    !removalPanel(game, feed) && changesPanel(feed),
  ];
}

const SEAT_CHANGES = ["player_left", "invitation_declined", "host_commanded"];
const CHANGES_SHOWN = 5;

/** What the story says of the command that an event is part of, with any reason that was given. */
const toldOf = (feed, { seq }) =>
  feed.now.story.chapters
    .flatMap((chapter) => chapter.lines)
    .filter((line) => line.seq <= seq && seq <= line.version)
    .map((line) => line.text);

function changesPanel(feed) {
  // Leaving a seat that was kept for the player also declines it, in the same instant.
  const isRepeat = ({ type, seq, at }) => type === "invitation_declined" && feed.events[seq - 2].at === at;
  const changes = feed.events.filter((event) => SEAT_CHANGES.includes(event.type) && !isRepeat(event));
  const lines = changes.slice(-CHANGES_SHOWN).flatMap((event) => toldOf(feed, event));
  const row = (text) => h("li", {}, text);
  return lines.length > 0 && panel("changes", t("lobby.changes"), h("ul", { class: "stack" }, lines.map(row)));
}

function removalPanel(game, feed) {
  const me = session.me?.id;
  function isRemoval({ type, seat, data }) {
    if (game.you !== null) return type === "host_commanded" && data.command === "forfeit" && seat === game.you;
    return data.previous === me || (data.player === me && ["forfeit", "timeout"].includes(data.cause));
  }
  const isReturn = ({ type, data }) => type === "player_joined" && data.player === me;
  const event = me && feed.events.findLast((each) => isRemoval(each) || isReturn(each));
  if (!event || isReturn(event)) return null;
  if (!document.hidden) noteRemovalSeen(game);
  const said = (text) => h("p", {}, text);
  return panel("removed", t("lobby.removed"), toldOf(feed, event).map(said));
}

/** Only where it decides who starts. */
function caveQuestion(feed) {
  const { first_seat, setup } = feed.events[0].data.options;
  return first_seat === undefined && !setup && caveField();
}

/** A seat that the viewer has been given, or has lost. */
export function invitationPanel(game, feed) {
  if (!isInvitation(game)) return removalPanel(game, feed);
  const reload = () => feed.reach();
  function refused() {
    if (isUsingKey()) forgetKey(); // or the page would go on acting for a player who has no place here
    tell(t("invitation.declined"), 6);
    return reload();
  }
  const fields = () => ({ last_cave_visit: document.querySelector(".invitation input")?.value });
  return panel(
    "invitation",
    t("invitation.title"),
    h("p", {}, invitationText(game)),
    termsList(game),
    game.status === "lobby" && caveQuestion(feed),
    invitationButtons(game, { accepted: reload, refused, fields }),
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
  const entrance = form(join, newcomerFields(), caveQuestion(feed), submit(t("join")));
  const obstacle = !hasFreeSeat(game) ? t("join.reserved") : !isWelcome(game) && t("join.no_invite");
  return panel("join", t("join.title"), termsList(game), obstacle ? h("p", {}, obstacle) : entrance, signInOffer());
}

function inviting(game) {
  const hint = h("p", { class: "dim" }, t("invite.hint"));
  return game.invite_url && hasFreeSeat(game) && panel("invite", t("invite.title"), hint, shareable(game.invite_url));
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
        playerLink(seat),
        seat.away_until && h("small", {}, awayNote(seat)),
      ),
      seat.seat === game.you && h("span", { class: "tag" }, t("seat.you")),
      seat.seat === feed.events[0].data.options.first_seat && h("span", { class: "tag" }, t("lobby.starts")),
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
      cancelButton(game, feed),
    ),
  );
}
