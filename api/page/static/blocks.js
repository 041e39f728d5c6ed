// The players whom this one wants no games with.

import { get, send } from "./api.js";
import { button, confirmed, panel, tell } from "./controls.js";
import { h } from "./dom.js";
import { session } from "./session.js";
import { t } from "./texts.js";

let blocks = [];

export async function loadBlocks() {
  blocks = session.me ? (await get("/v1/me/blocks")).blocks : [];
}

export const isBlocked = (player) => blocks.some((each) => each.player === player);

/** Asks first, and tells whether it was done. */
export async function block(player, name) {
  if (!(await confirmed(t("block.ask", { name }), t("block.why"), t("block")))) return false;
  await send("PUT", `/v1/me/blocks/${player}`);
  await loadBlocks();
  tell(t("block.done", { name }), 4);
  return true;
}

async function unblock(player, name) {
  await send("DELETE", `/v1/me/blocks/${player}`);
  await loadBlocks();
  tell(t("unblock.done", { name }), 4);
}

/** Blocks or unblocks, whichever applies. */
export function blockToggle(player, name, redraw) {
  const blocked = isBlocked(player);
  return button(t(blocked ? "unblock" : "block"), () => (blocked ? unblock : block)(player, name).then(redraw), {
    class: "quiet",
    "aria-label": t(blocked ? "unblock.who" : "block.who", { name }),
    "data-key": "block",
  });
}

export function blocksPanel(redraw) {
  function row({ player, name }) {
    const shown = name ?? t("seat.gone");
    return h(
      "li",
      { class: "spread", "data-key": player },
      h("a", { class: "who player", href: `/players/${player}` }, h("bdi", {}, shown)),
      blockToggle(player, `\u2068${shown}\u2069`, redraw),
    );
  }
  return panel(
    "blocks",
    t("blocks.title"),
    h("p", { class: "dim" }, t(blocks.length ? "block.why" : "blocks.none")),
    blocks.length > 0 && h("ul", { class: "stack" }, blocks.map(row)),
  );
}
