// On the first screen: the games whose host has taken my seat, until I have been to read why.

import { listGames } from "./api.js";
import { panel } from "./controls.js";
import { h } from "./dom.js";
import { keepDraft, keptDraft } from "./secrets.js";
import { listed, t } from "./texts.js";

/** @param {{id: string}} game */
export const noteRemovalSeen = ({ id }) => keepDraft(`removal:${id}`, true);

/** It fills itself in, so that the lists need not wait for it. */
export function removalsPanel() {
  const holder = h("div", { hidden: true });
  /** @param {Api["GameSummary"]} game */
  function row({ id, label, seats }) {
    const title = label ? h("bdi", {}, label) : listed(seats.map((seat) => seat.shown_name));
    return h("li", {}, h("a", { href: `/games/${id}` }, title, h("span", { class: "tag" }, t("removals.why"))));
  }
  /** @param {Api["GameSummary"][]} games */
  function show(games) {
    const unseen = games.filter(({ id }) => !keptDraft(`removal:${id}`));
    holder.append(panel("removals", t("removals.title"), h("ul", { class: "games" }, unseen.map(row))));
    holder.hidden = !unseen.length;
  }
  listGames("/v1/me/games?removed=true&invited=false").then(show, () => {});
  return holder;
}
