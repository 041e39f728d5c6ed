// A league's roster: the link that lets a friend in, joining by it, leaving, and removing a member.

import { send } from "../api.js";
import { button, confirmed, form, panel, submit, tell } from "../controls.js";
import { h } from "../dom.js";
import { playerLink, shareable } from "../people.js";
import { ensureAccount, newcomerFields, session } from "../session.js";
import { signInOffer } from "../sign-in.js";
import { t } from "../texts.js";

/** @typedef {() => Promise<void>} Refresh */

const myId = () => /** @type {Api["Player"] | null} */ (session.me)?.id;

/** @param {Api["League"]} league */
export const organises = (league) => league.organiser === myId();

/** @param {Api["League"]} league */
const isMember = (league) => league.members.some(({ player }) => player === myId());

/**
 * @param {Api["League"]} league
 * @param {Refresh} refresh
 */
export function joinPanel(league, refresh) {
  const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
  /** @param {{name: string, signup_key: string}} fields */
  async function join(fields) {
    await ensureAccount(fields);
    await send("POST", `/v1/leagues/${league.id}/members`, { invite });
    history.replaceState(null, "", location.pathname);
    await refresh();
    tell(t("league.joined"), 8);
  }
  if (organises(league) || isMember(league)) return null;
  const entrance = [h("p", {}, t("league.join_why")), form(join, newcomerFields(), submit(t("league.join_now")))];
  const obstacle = h("p", {}, t("league.no_invite", { name: league.organiser_name }));
  return panel("join", t("league.join"), invite ? entrance : obstacle, signInOffer());
}

/**
 * @param {Api["League"]} league
 * @param {Refresh} refresh
 */
export function invitePanel(league, refresh) {
  async function renew() {
    if (!(await confirmed(t("league.renew"), t("league.renew_why"), t("league.renew")))) return;
    await send("POST", `/v1/leagues/${league.id}/invite`);
    await refresh();
  }
  const { invite_url } = league;
  const hint = h("p", { class: "dim" }, t("league.invite_hint"));
  return invite_url && panel("invite", t("league.invite"), hint, shareable(invite_url), button(t("league.renew"), renew));
}

/**
 * @param {Api["League"]} league
 * @param {Refresh} refresh
 */
export function membersPanel(league, refresh) {
  const path = `/v1/leagues/${league.id}/members`;
  async function leave() {
    if (await confirmed(t("league.leave"), t("league.leave_why"), t("league.leave")))
      await send("DELETE", `${path}/me`).then(refresh);
  }
  /** @param {Api["LeagueMember"]} member */
  function row(member) {
    const label = t("league.remove_who", { name: member.shown_name });
    async function remove() {
      if (await confirmed(label, t("league.remove_why"), t("league.remove")))
        await send("DELETE", `${path}/${member.player}`).then(refresh);
    }
    const mayRemove = organises(league) && member.player !== myId();
    const control = mayRemove && button(t("league.remove"), remove, { class: "quiet", "aria-label": label });
    return h("li", { class: "spread", "data-key": member.player }, playerLink(member), control);
  }
  if (!organises(league) && !isMember(league)) return null;
  return panel(
    "members",
    t("league.members"),
    league.members.length ? h("ul", {}, league.members.map(row)) : h("p", { class: "dim" }, t("league.no_members")),
    isMember(league)
      ? button(t("league.leave"), leave)
      : button(t("league.play_too"), () => send("POST", path, {}).then(refresh)),
  );
}
