// A player's record at /players/ID: their totals, the games that I shared with them, and Invite and Block.

import { get } from "./api.js";
import { blockToggle, isBlocked, loadBlocks } from "./blocks.js";
import { button, panel } from "./controls.js";
import { h, patch } from "./dom.js";
import { table } from "./game/figures.js";
import { newGameForm } from "./new-game.js";
import { session } from "./session.js";
import { listed, t } from "./texts.js";
import { dated, duration } from "./time.js";

/**
 * @param {HTMLElement} main
 * @param {string} id
 */
export async function showProfile(main, id) {
  /** @type {[Api["PlayerRecord"], void]} */
  const [record] = await Promise.all([get(`/v1/players/${id}`), loadBlocks()]);
  const me = /** @type {Api["Player"] | null} */ (session.me);
  const isOther = me !== null && me.id !== id;
  const [controls, history] = [h("div", { class: "row" }), h("div")];
  const summary = h("summary", {}, t("profile.invite", { name: record.shown_name }));
  const invitation = isOther && h("details", { class: "panel new-game" }, summary, newGameForm(record));

  async function showMore() {
    const { games, next } = await get(`/v1/players/${id}?cursor=${record.next}`);
    Object.assign(record, { games: [...new Map([...record.games, ...games].map((g) => [g.id, g])).values()], next });
    draw();
  }
  function draw() {
    patch(controls, isOther && blockToggle(id, record.shown_name, draw));
    patch(history, me && gamesPanel(record, isOther, showMore));
    if (invitation) invitation.hidden = isBlocked(id);
  }

  draw();
  document.title = `${record.name} · Underground`;
  const heading = h("header", { class: "spread" }, h("h1", {}, record.shown_name), controls);
  main.replaceChildren(h("div", { class: "stack narrow player-record" }, heading, totalsPanel(record), invitation, history));
}

/** @param {Api["PlayerRecord"]} record */
function totalsPanel(record) {
  const kinds = Object.entries({ people: record, arranged: record.arranged, bots: record.against_bots });
  const rows = kinds
    .filter(([kind, { played }]) => played > 0 || kind === "people")
    .map(([kind, { played, wins, timeouts }]) => [t(`profile.kind.${kind}`), played, wins, timeouts]);
  const headings = [t("profile.games"), t("league.column.played"), t("league.column.wins"), t("profile.timeouts")];
  const seconds = record.reply_seconds;
  return panel(
    "totals",
    t("profile.record"),
    table(t("profile.record"), headings, rows),
    seconds !== null && h("p", {}, t("profile.reply", { time: duration(Math.max(seconds, 1)) })),
  );
}

/**
 * @param {Api["PlayerRecord"]} record
 * @param {boolean} isOther
 * @param {() => Promise<void>} showMore
 */
function gamesPanel(record, isOther, showMore) {
  /**
   * @param {string} name
   * @param {Api["Finish"] | null} finish
   */
  const tag = (name, finish) =>
    h(
      "span",
      { class: finish?.rank === 1 ? "tag gold" : "tag" },
      finish ? t("profile.finish", { name, rank: finish.rank, count: finish.coins }) : t("profile.replaced", { name }),
    );
  /** @param {Api["SharedGame"]} game */
  function row({ id, label, players, finished_at, arranged, yours, theirs }) {
    const notes = [dated(finished_at), label && listed(players), arranged && t("game.arranged")].filter(Boolean);
    const title = h("span", {}, h("b", {}, label ? h("bdi", {}, label) : listed(players)), h("small", {}, notes.join(" · ")));
    const tags = h("span", { class: "row" }, tag(t("profile.you"), yours), isOther && tag(record.shown_name, theirs));
    return h("li", { "data-key": id }, h("a", { href: `/games/${id}` }, title, tags));
  }
  return panel(
    "history",
    t(isOther ? "profile.shared" : "profile.history"),
    record.games.length ? h("ul", { class: "games" }, record.games.map(row)) : h("p", { class: "dim" }, t("profile.none")),
    record.next && button(t("profile.more"), showMore),
  );
}
