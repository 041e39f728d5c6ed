// The whole audit of an export, as far as it goes without the rules.

import { t } from "../texts.js";
import { checkChain } from "./chain.js";
import { checkChance, setupOf } from "./chance.js";
import { unchecked } from "./findings.js";
import { hasEd25519 } from "./formulas.js";
import { checkReceipts, checkSignature } from "./signatures.js";

/** `trusted` are public keys. `isLatest` says that the server has just given this export. */
export async function verify(exported, trusted, receipts = [], isLatest = false) {
  const tooOld = !(await hasEd25519()) && unchecked(t("audit.signature.old_browser"));
  const findings = {
    chain: await checkChain(exported.events),
    signature: tooOld || (await checkSignature(exported, trusted)),
    chance: await checkChance(exported.events),
    ...(receipts.length && { receipts: tooOld || (await checkReceipts(exported, receipts, trusted, isLatest)) }),
  };
  return { findings, isArranged: setupOf(exported.events) !== null };
}

/** One word for a report. The worst news comes first. */
export function verdictOf({ findings, isArranged }) {
  const all = Object.values(findings);
  if (all.some(({ outcome, byStranger }) => outcome === "failed" && !byStranger)) return "failed";
  if (findings.signature.byStranger) return "stranger";
  if (findings.signature.lacksNames) return "unsigned";
  if (all.some(({ outcome }) => outcome === "unchecked")) return "open";
  return isArranged ? "arranged" : "passed";
}
