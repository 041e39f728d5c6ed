// The server signed this very log and these names, and the log still holds what it signed for earlier.

import { t } from "../texts.js";
import { failed, failedAt, passed, unchecked } from "./findings.js";
import { isGenuine, keyId, namesAreGenuine } from "./formulas.js";

export async function checkSignature(exported, trusted) {
  const { game, events, receipt, publicKey, names, namesSignature, additions } = exported;
  if (!(await isGenuine(receipt, publicKey))) return failed(t("audit.signature.false"));
  if (receipt.game !== game) return failed(t("audit.signature.other_game"));
  if (events[0]?.data?.game !== game) return failedAt(1, t("audit.signature.other_game"));
  const fault = mismatch(receipt, events);
  if (fault) return fault;
  if (receipt.version < events.length) return failedAt(receipt.version + 1, t("audit.signature.short"));
  if (namesSignature !== null && !(await namesAreGenuine(receipt, names, namesSignature, publicKey))) {
    return { ...failed(t("audit.signature.names")), isAltered: true };
  }
  if (additions.length) {
    return { ...failed(t("audit.signature.addition", { field: additions[0].slice(0, 80) })), isAltered: true };
  }
  const key = receipt.key_id;
  if (!trusted.includes(publicKey)) return { ...failed(t("audit.signature.stranger", { key })), byStranger: true };
  if (namesSignature === null) return { ...unchecked(t("audit.signature.log_only", { key })), lacksNames: true };
  return passed(t("audit.signature.passed", { key }));
}

/** An earlier export may lack the later moves. One that `isLatest`, or is scored, must have them all. */
export async function checkReceipts({ events }, receipts, trusted, isLatest) {
  const keys = new Map(await Promise.all(trusted.map(async (key) => [await keyId(key), key])));
  const isWhole = isLatest || events.at(-1)?.type === "game_scored";
  const due = receipts.filter(({ version }) => isWhole || version <= events.length);
  if (!due.length) return unchecked(t("audit.receipts.none"));
  for (const receipt of due) {
    const key = keys.get(receipt.key_id);
    if (key && !(await isGenuine(receipt, key))) return failed(t("audit.receipts.false"));
    const fault = mismatch(receipt, events);
    if (fault) return { ...fault, why: `${fault.why} ${t("audit.receipts.broken")}` };
    const isSent = (event) => event?.type === "player_joined" && event.data?.entropy === receipt.entropy;
    const isSeated = isWhole || events.some((event) => event?.type === "game_started");
    if (receipt.entropy && isSeated && !events.slice(receipt.version).some(isSent)) {
      return failed(t("audit.receipts.entropy"));
    }
  }
  const keyless = due.find(({ key_id }) => !keys.has(key_id));
  if (keyless) return unchecked(t("audit.receipts.keyless", { key: keyless.key_id }));
  return passed(t("audit.receipts.passed", { count: due.length }));
}

function mismatch({ version, hash }, events) {
  if (version > events.length) return failedAt(events.length + 1, t("audit.signature.missing", { version }));
  return events[version - 1]?.hash === hash ? null : failed(t("audit.signature.differs", { version }));
}
