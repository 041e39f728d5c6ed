// The events are numbered without gaps, and each one's hash covers it and all before it.

import { t } from "../texts.js";
import { failedAt, passed } from "./findings.js";
import { hashOf, isObject } from "./formulas.js";

export async function checkChain(events) {
  if (!events.length) return failedAt(1, t("audit.chain.misplaced"));
  let previous = "";
  for (const [place, event] of events.entries()) {
    if (!isObject(event) || event.seq !== place + 1) return failedAt(place + 1, t("audit.chain.misplaced"));
    try {
      previous = await hashOf(event, previous);
    } catch {
      return failedAt(event.seq, t("audit.chain.broken"));
    }
    if (event.hash !== previous) return failedAt(event.seq, t("audit.chain.broken"));
  }
  return passed(t("audit.chain.passed", { count: events.length }));
}
