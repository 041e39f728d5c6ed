// The receipts of the moves that were made in this browser, and of the lobbies that it joined.

import { knowsKey, serverKeys } from "./keys.js";
import { recall, remember } from "./storage.js";

const STORED_AS = "receipts";
const HEADS_STORED_AS = "lobby-heads"; // apart, so that moves never crowd them out
const MOST_KEPT = 2000;

/** Earlier ones are kept too: they would show a log that was changed between two moves. It never throws. */
export function keepReceipt(receipt) {
  if (!receipt) return;
  const kept = [...recall(STORED_AS).filter(({ signature }) => signature !== receipt.signature), receipt];
  if (kept.length > MOST_KEPT) kept.splice(leastNeeded(kept), 1);
  remember(STORED_AS, kept);
  if (!knowsKey(receipt.key_id)) serverKeys().catch(() => {}); // a key is worth most if saved before any dispute
}

/** A lobby's signed head, from before this browser sent its entropy; and that `entropy`, once the server has taken it. */
export function keepLobbyHead(game, receipt, entropy) {
  const others = recall(HEADS_STORED_AS).filter((head) => head.entropy || head.signature !== receipt.signature);
  remember(HEADS_STORED_AS, [...others, { ...receipt, game, entropy }].slice(-MOST_KEPT));
  if (!knowsKey(receipt.key_id)) serverKeys().catch(() => {});
}

const keptAs = (name, game) => recall(name).filter((receipt) => receipt.game === game);

export const keptReceipts = (game) => [...keptAs(HEADS_STORED_AS, game), ...keptAs(STORED_AS, game)];

/** For `underground verify --receipt`: the lobby's heads and the latest receipt, one to a line. */
export const receiptsFile = (game) =>
  [...keptAs(HEADS_STORED_AS, game), ...keptAs(STORED_AS, game).slice(-1)]
    .map(({ entropy, ...receipt }) => `${JSON.stringify({ receipt, entropy })}\n`)
    .join("");

/** The place of the oldest receipt that is not its game's last, or else of the oldest. */
function leastNeeded(kept) {
  const lastOf = new Map(kept.map(({ game }, place) => [game, place]));
  const superseded = kept.findIndex(({ game }, place) => place < lastOf.get(game));
  return Math.max(superseded, 0);
}
