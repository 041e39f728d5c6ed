// The leagues that I organise or play in, and making one.

import { command, get } from "../api.js";
import { field, form, panel, submit } from "../controls.js";
import { h, patch } from "../dom.js";
import { ensureAccount, newcomerFields, session } from "../session.js";
import { t } from "../texts.js";
import { dated } from "../time.js";

const POINTS = String.raw`\s*\d+([,\s]+\d+){0,4}\s*`;

export async function showMyLeagues(main) {
  const { leagues } = session.me ? await get("/v1/me/leagues") : { leagues: [] };
  document.title = `${t("league.leagues")} · Underground`;
  patch(
    main,
    h(
      "div",
      { class: "stack narrow" },
      h("h1", {}, t("league.leagues")),
      h("p", { class: "dim" }, t("league.pitch")),
      leagues.length > 0 && panel("my-leagues", t("league.mine"), h("ul", { class: "games" }, leagues.map(leagueRow))),
      panel("new-league", t("league.new"), newLeagueForm()),
    ),
  );
}

const leagueRow = ({ id, name, created_at }) =>
  h("li", {}, h("a", { href: `/leagues/${id}` }, h("b", {}, h("bdi", {}, name)), h("small", {}, dated(created_at))));

function newLeagueForm() {
  async function create(fields) {
    await ensureAccount(fields);
    const points = fields.points.match(/\d+/g).map(Number);
    const league = await command("/v1/leagues", { name: fields.title, points });
    location.assign(`/leagues/${league.id}`);
  }
  const points = h("input", { name: "points", required: true, value: "3, 2, 1", pattern: POINTS });
  return form(
    create,
    newcomerFields({ required: true }),
    field(t("league.name"), h("input", { name: "title", required: true, maxlength: 100 })),
    field(t("league.points"), points, t("league.points_hint")),
    submit(t("league.create")),
  );
}
