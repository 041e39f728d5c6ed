// The screen at /verify, which checks a file that is chosen or dropped. The file never leaves the browser.

import { field } from "../controls.js";
import { h, patch } from "../dom.js";
import { t } from "../texts.js";
import { hasWebCrypto, is32Bytes } from "./formulas.js";
import { serverKeys } from "./keys.js";
import { BadFile, exportsIn, parseExport } from "./reading.js";
import { auditOf, folded } from "./report.js";

export async function verifyScreen(main) {
  let [file, latest] = [null, 0];
  const result = h("section", { class: "stack", "aria-label": t("audit.title"), "aria-live": "polite" });
  const keyInput = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", oninput: check });
  const fileInput = h("input", { type: "file", onchange: () => take(fileInput.files[0]) });

  function take(chosen) {
    file = chosen ?? file;
    fileInput.value = ""; // or choosing the same file again, edited, would be no change
    return check();
  }

  async function check() {
    if (!file) return;
    const attempt = ++latest;
    patch(result, h("p", { class: "dim" }, t("audit.checking")));
    const told = await tellOf(file, keyInput.value.trim().toLowerCase(), check);
    if (attempt === latest) patch(result, h("h2", {}, h("bdi", {}, file.name)), told);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const { files } = event.dataTransfer;
    if (!files.length) return;
    event.preventDefault();
    take(files[0]);
  });
  document.title = `${t("audit.screen.title")} · Underground`;
  patch(
    main,
    h(
      "div",
      { class: "panel narrow audit" },
      h("h1", {}, t("audit.screen.title")),
      h("p", {}, t("audit.screen.why")),
      !hasWebCrypto() && h("p", { class: "warning" }, t("audit.verdict.no_crypto.why")),
      h("div", { class: "drop" }, field(t("audit.screen.file"), fileInput)),
      h(
        "details",
        {},
        h("summary", {}, t("audit.screen.elsewhere")),
        field(t("audit.screen.key"), keyInput, t("audit.screen.key_hint")),
      ),
      result,
    ),
  );
}

const refusal = (...words) => h("p", { class: "warning" }, words.join(" "));

async function tellOf(file, key, again) {
  if (key && !is32Bytes(key)) return refusal(t("audit.screen.bad_key"));
  try {
    const texts = await exportsIn(file);
    const keys = key ? { trusted: [key], vanished: [] } : await serverKeys();
    const audit = (text) => auditOf(parseExport(text), keys, { fileName: file.name, again });
    if (texts.length > 1) return await tellOfMany(texts, audit);
    const { headline, details } = await audit(texts[0]);
    return [headline, details];
  } catch (problem) {
    return refusal(problem instanceof BadFile ? t("audit.file") : t("audit.not_done"), problem.message);
  }
}

/** A league's download, or a player's. The games at fault come first. */
async function tellOfMany(texts, audit) {
  const [faulty, others] = [[], []];
  for (const [place, text] of texts.entries()) {
    try {
      const report = folded(await audit(text), place);
      (report.open ? faulty : others).push(report);
    } catch (problem) {
      if (!(problem instanceof BadFile)) throw problem;
      faulty.push(refusal(t("audit.many.unread", { number: place + 1 }), problem.message));
    }
  }
  const counts = { count: texts.length, faulty: faulty.length };
  const summary = faulty.length ? t("audit.many.faulty", counts) : t("audit.many", counts);
  return [
    h("p", { class: faulty.length ? "many warning" : "many" }, summary, " ", t("audit.many.scope")),
    faulty,
    others,
  ];
}
