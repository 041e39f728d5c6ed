// The audit on a finished game's page.

import { button } from "../controls.js";
import { h, patch } from "../dom.js";
import { t } from "../texts.js";
import { downloadCommand } from "./commands.js";
import { serverKeys } from "./keys.js";
import { exportsIn, parseExport } from "./reading.js";
import { auditOf, folded } from "./report.js";

const panels = new Map(); // a screen draws itself many times, and a game is audited once

export function auditPanel(gameId) {
  if (!panels.has(gameId)) {
    const body = h("div", { class: "stack", "aria-live": "polite" });
    const attributes = { class: "audit stack", "data-key": "audit", "aria-label": t("audit.title") };
    panels.set(gameId, h("section", attributes, h("h3", {}, t("audit.title")), body));
    fill(body, gameId);
  }
  return panels.get(gameId);
}

async function fill(body, gameId) {
  const again = () => fill(body, gameId);
  patch(body, h("p", { class: "dim" }, t("audit.checking")));
  try {
    const exported = await download(gameId);
    const source = { fileName: "game.json", download: downloadCommand(gameId), again };
    const audit = await auditOf(exported, await serverKeys(), source);
    audit.details.push(h("a", { href: "/verify" }, t("audit.other_file")));
    patch(body, folded(audit));
  } catch (problem) {
    patch(body, h("p", {}, t("audit.not_done"), " ", problem.message), button(t("audit.again"), again));
  }
}

/** As bytes, so that it is read as strictly as a file is. */
async function download(gameId) {
  const answer = await fetch(`/v1/games/${gameId}/export`, { cache: "no-store" }).catch(() => null);
  if (!answer) throw new Error(t("connection.failed"));
  if (!answer.ok) throw new Error(t("connection.status", { status: answer.status }));
  const exported = parseExport((await exportsIn(await answer.blob())).join("\n"));
  if (exported.game !== gameId) throw new Error(t("audit.other_game"));
  return exported;
}
