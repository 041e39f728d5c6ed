// The commands that check what a browser cannot: that every move was legal.

import { button, copyable } from "../controls.js";
import { h } from "../dom.js";
import { language, t } from "../texts.js";
import { receiptsFile } from "./receipts.js";

/** Whatever a file is called, it stays one word in a shell, and is no option. */
const quoted = (name) => (/^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`);

export const downloadCommand = (gameId) => `curl -fo game.json ${location.origin}/v1/games/${gameId}/export`;

const inLanguage = language === "en" ? "" : ` --lang ${language}`;

export const verifyCommand = (source, key) => `underground verify ${source} --key ${key}${inLanguage}`;

function save(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ndjson" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `download` is the command that gets the file, if it is not at hand. */
export function legalitySteps(game, fileName, key, download) {
  const [receipts, receiptsName] = [receiptsFile(game), `receipts-${game}.ndjson`];
  const withReceipts = receipts ? ` --receipt ${quoted(receiptsName)}` : "";
  const step = (text, command) => h("li", {}, h("p", {}, text), copyable(text, command));
  return [
    h("p", {}, t("audit.legality.why")),
    h(
      "ol",
      { class: "steps" },
      step(t("audit.legality.install"), "python3 -m venv audit-env && audit-env/bin/pip install ."),
      download && step(t("audit.legality.download"), download),
      receipts &&
        h(
          "li",
          {},
          h("p", {}, t("audit.legality.receipts")),
          button(t("audit.legality.save"), () => save(receipts, receiptsName)),
        ),
      step(
        download ? t("audit.legality.verify") : t("audit.legality.verify_file"),
        `audit-env/bin/${verifyCommand(quoted(fileName), key)}${withReceipts} --fair`,
      ),
    ),
    h("p", {}, t("audit.legality.verdict")),
  ];
}
