// The table's own features on a game's screen. Each method is called on every redraw, and gives nodes or nothing.

import { panel } from "../controls.js";
import { h } from "../dom.js";
import { fragment } from "../game/replay.js";
import { t } from "../texts.js";
import { Advice } from "./advice.js";
import { hasCompany, isMember, isPlaying } from "./members.js";
import { Note } from "./note.js";
import { Orders } from "./orders.js";
import { Planner } from "./planner.js";
import { rematchButton } from "./rematch.js";
import { askButton, questionPanel } from "./takeback.js";
import { Talk } from "./talk.js";
import { termsFold } from "./terms-list.js";

export class TablePanels {
  constructor(feed, redraw) {
    this.feed = feed;
    this.talk = new Talk(feed, redraw);
    this.note = new Note(feed, redraw);
    this.planner = new Planner(feed, redraw);
    this.orders = new Orders(feed, redraw);
    this.advice = new Advice(feed, redraw);
  }

  /** Above the board. */
  notices() {
    return !this.feed.past && [lapsedInvite(this.feed.now.game), questionPanel(this.feed)];
  }

  /** Just under the turn's controls. */
  offers() {
    const offers = this.feed.past ? [] : [this.planner.button(), askButton(this.feed)].filter(Boolean);
    return offers.length > 0 && h("div", { class: "table-offers", "data-key": "table-offers" }, offers);
  }

  conversation() {
    const { game } = this.feed.now;
    return isMember(game) && hasCompany(game) && this.talk.render();
  }

  /** What is seldom needed, in the lobby too. */
  aside() {
    const { game } = this.feed.now;
    return [
      game.league && h("a", { class: "button", href: `/leagues/${game.league}` }, t("league_link")),
      game.you !== null && this.note.render(),
      game.status !== "lobby" && termsFold(game),
      isPlaying(game) && this.orders.render(),
    ];
  }

  /** In the result panel. */
  result() {
    return rematchButton(this.feed.now.game);
  }
}

function lapsedInvite(game) {
  if (!fragment("invite") || game.status === "lobby" || game.you !== null) return null;
  return game.status === "playing"
    ? panel("invitation", t("join.late"), h("p", {}, t("join.late_why")))
    : panel("invitation", t("join.over"), h("p", {}, t("join.over_why")));
}
