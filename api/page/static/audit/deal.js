// Whether the server could have chosen the deal. Only a head that was kept before the last entropy was sent can tell.

import { language, t } from "../texts.js";
import { nameOf } from "./outcome.js";

/** @typedef {import("./outcome.js").Export} Export */
/** @typedef {{ version: number, entropy?: string }} Kept A receipt, with any entropy that was sent after it. */

/**
 * Of a game that has started, is not arranged, and has passed the browser's checks.
 * @param {Export} exported
 * @param {Kept[]} receipts
 * @returns {string}
 */
export function dealStatement({ events, names }, receipts) {
  const [created] = events;
  const joins = events.filter(({ type }) => type === "player_joined");
  // What a host sends with the request that creates the game precedes the commitment, and is no use.
  const last = joins.findLast(
    ({ at, data }) => data.entropy && !data.bot && !(data.player === created.data.host && at === created.at),
  );
  if (!last) return t("audit.deal.no_entropy");
  const heads = receipts.filter(({ version }) => version < last.seq).sort((one, other) => one.version - other.version);
  if (!heads.length) return t("audit.deal.unknown");

  // Only a head that was kept with its entropy is known to have been in hand before that entropy was sent.
  const own = heads.filter(({ entropy }) => entropy);
  const { version } = own.at(-1) ?? heads[0];
  const later = joins.filter(({ seq }) => seq > version).map(({ data }) => data);
  // A join with no entropy goes into the draws too, so one who came and went is a way to try another deal.
  const gone = events.slice(version).flatMap(({ type, data }) => {
    return type === "player_left" ? [data.player] : type === "seat_reassigned" ? [data.previous] : [];
  });
  /** @param {string} entropy */
  const isOwn = (entropy) =>
    own.some((head) => head.entropy === entropy) && later.filter((join) => join.entropy === entropy).length === 1;
  const others = later.filter(({ entropy, player }) => (entropy == null ? gone.includes(player) : !isOwn(entropy)));
  if (!others.length) return t("audit.deal.own");
  const named = new Map(others.map((join) => [join.player, nameOf(join, names)]));
  const players = new Intl.ListFormat(language, { type: "disjunction" }).format(named.values());
  return t("audit.deal.others", { players });
}
