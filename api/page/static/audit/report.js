// An audit in plain words: the verdict, each check, the rolls, and what is still to be checked.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { listed, t } from "../texts.js";
import { legalitySteps } from "./commands.js";
import { dealStatement } from "./deal.js";
import { hasWebCrypto } from "./formulas.js";
import { excuseKeys } from "./keys.js";
import { outcomeOf } from "./outcome.js";
import { keptReceipts } from "./receipts.js";
import { rollsTable } from "./rolls.js";
import { verdictOf, verify } from "./verifier.js";

const MARKS = { passed: "✓", failed: "✗", unchecked: "?" };
const ALARMS = ["failed", "stranger", "key_changed"];

const fold = (title, ...children) =>
  h("details", { "data-key": title }, h("summary", {}, title), h("div", { class: "stack" }, children));

/**
 * Audits an export. It gives the `verdict` as a word, the `headline` that tells it, and the elements of the `details`.
 * `download` is the command that fetched it from this server, if one did; `again` repeats the audit.
 */
export async function auditOf(exported, { trusted, vanished }, { fileName, download, again }) {
  // A key that is only in the file must never be offered as one to trust.
  const vouching = trusted.includes(exported.publicKey) ? exported.publicKey : trusted.at(-1);
  const legality = fold(t("audit.legality"), legalitySteps(exported.game, fileName, vouching, download));
  const warning = vanished.length > 0 && keyWarning(vanished, again);
  const told = (verdict, title, details) => ({
    verdict,
    headline: h("span", { class: "verdict", "data-verdict": verdict }, h("b", {}, title), " ", outcomeOf(exported)),
    details: [h("p", {}, t(`audit.verdict.${verdict}.why`)), warning, details, legality],
  });
  if (!hasWebCrypto()) return told("no_crypto", t("audit.verdict.no_crypto"));

  const receipts = keptReceipts(exported.game);
  const report = await verify(exported, trusted, receipts, Boolean(download));
  const { chain, signature, chance } = report.findings;
  const found = verdictOf(report);
  const isSound = !ALARMS.includes(found);
  const verdict = warning && isSound ? "key_changed" : found;
  const isDealt = verdict === "passed" && exported.events.some(({ type }) => type === "game_started");
  return told(verdict, ALARMS.includes(verdict) ? t(`audit.verdict.${verdict}`) : scope(report), [
    (chain.outcome === "failed" || signature.isAltered) && h("p", {}, t("audit.altered")),
    isDealt && h("p", { class: "deal" }, dealStatement(exported, receipts)),
    h("ul", { class: "checks" }, Object.entries(report.findings).map(checkLine)),
    !receipts.length && h("small", {}, t("audit.receipts.none")),
    isSound && chance.outcome === "passed" && fold(t("audit.rolls"), rollsTable(exported)),
    fold(t("audit.limits"), limits()),
  ]);
}

/** Bad news is never folded away. */
export const folded = ({ verdict, headline, details }, key = "") =>
  h(
    "details",
    { class: "report", "data-key": `${key} ${verdict}`, open: ALARMS.includes(verdict) },
    h("summary", {}, headline),
    h("div", { class: "stack" }, details),
  );

/** What was checked and what was not, in a line. */
function scope({ findings: { signature, chance, receipts }, isArranged }) {
  const isChecked = {
    record: true,
    signature: signature.outcome === "passed" || Boolean(signature.lacksNames),
    names: signature.outcome === "passed",
    draws: chance.outcome === "passed",
    ...(receipts && { receipts: receipts.outcome === "passed" }),
    ...{ moves: false, coins: false, winner: false },
  };
  const parts = (wanted) =>
    listed(Object.keys(isChecked).flatMap((part) => (isChecked[part] === wanted ? t(`audit.part.${part}`) : [])));
  const line = t("audit.scope", { checked: parts(true), unchecked: parts(false) });
  return isArranged ? `${line} ${t("audit.verdict.arranged")}` : line;
}

function checkLine([check, { outcome, why }]) {
  return h(
    "li",
    { "data-check": check, "data-outcome": outcome },
    h("span", { class: "mark", role: "img", "aria-label": t(`audit.outcome.${outcome}`) }, MARKS[outcome]),
    h("p", {}, h("b", {}, t(`audit.check.${check}`)), " ", why),
  );
}

function keyWarning(vanished, again) {
  function excuse() {
    excuseKeys(vanished);
    return again();
  }
  return h(
    "div",
    { class: "warning stack", role: "alert" },
    h("p", {}, t("audit.key.vanished", { keys: listed(vanished), count: vanished.length })),
    button(t("audit.key.excuse"), excuse),
  );
}

const limits = () => ["rules", "sender", "foresight", "page"].map((limit) => h("p", {}, t(`audit.limits.${limit}`)));
