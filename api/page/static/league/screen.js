// A league's page at /leagues/ID, and the player's own leagues at /leagues.

import { get } from "../api.js";
import { verifyCommand } from "../audit/commands.js";
import { serverKeys } from "../audit/keys.js";
import { copyable, panel } from "../controls.js";
import { h, patch } from "../dom.js";
import { listed, t } from "../texts.js";
import { rest } from "../time.js";
import { invitePanel, joinPanel, membersPanel, organises } from "./members.js";
import { showMyLeagues } from "./mine.js";
import { deleteButton, seatingPanel } from "./organising.js";
import { tablesPanel } from "./tables.js";
import { cardsPanel, standingsPanel } from "./totals.js";

const REFRESH_SECONDS = 15;

export const leagueScreen = (main, id) => (id ? showLeague(main, id) : showMyLeagues(main));

async function showLeague(main, id) {
  let asked = 0;
  async function refresh() {
    const mine = ++asked;
    const [league, keys] = await Promise.all([get(`/v1/leagues/${id}`), serverKeys()]);
    if (mine < asked) return;
    const invite = invitePanel(league, refresh);
    const isNew = league.games.length === 0;
    document.title = `${league.name} · Underground`;
    patch(
      main,
      h(
        "div",
        { class: "league" },
        heading(league),
        h(
          "div",
          { class: "stack", "data-key": "play" },
          h("p", { class: "warning stale", role: "status", hidden: true }),
          joinPanel(league, refresh),
          isNew ? invite : [standingsPanel(league), tablesPanel(league, refresh)],
          isNew && membersPanel(league, refresh),
        ),
        h(
          "div",
          { class: "stack", "data-key": "side" },
          organises(league) && seatingPanel(league, refresh),
          isNew ? !organises(league) && tablesPanel(league) : [membersPanel(league, refresh), invite],
          cardsPanel(league),
          !isNew && checkPanel(league, keys.current),
          organises(league) && deleteButton(league),
        ),
      ),
    );
  }
  function warn(problem) {
    const textContent = t(problem.code === "league_not_found" ? "league.gone" : "league.stale");
    Object.assign(main.querySelector(".stale"), { hidden: false, textContent });
  }
  async function keepFresh() {
    for (;;) {
      await rest(REFRESH_SECONDS);
      if (!document.hidden) await refresh().catch(warn);
    }
  }
  await refresh();
  addEventListener("hashchange", refresh);
  keepFresh();
}

function heading(league) {
  const terms = { name: league.organiser_name, points: listed(league.points.map(String)) };
  return h("header", {}, h("h1", {}, h("bdi", {}, league.name)), h("p", { class: "dim" }, t("league.terms", terms)));
}

function checkPanel(league, key) {
  return panel(
    "league-audit",
    t("league.check"),
    h("p", {}, t("league.check_how")),
    copyable(t("league.command"), verifyCommand(`${location.origin}/leagues/${league.id}`, key)),
    h("a", { class: "button", href: `/v1/leagues/${league.id}/export`, download: true }, t("league.export")),
  );
}
