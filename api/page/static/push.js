// Notices on this device, by Web Push.

import { get, send } from "./api.js";
import { button, panel, tell } from "./controls.js";
import { h } from "./dom.js";
import { forgetDraft, isUsingKey, keepDraft, keptDraft } from "./secrets.js";
import { session } from "./session.js";
import { t } from "./texts.js";

const HOOKS = "/v1/me/webhooks";
const SLOW_SECONDS = 3600; // for a turn; nobody watches such a game all the time
const canPush = "serviceWorker" in navigator && "PushManager" in window;
const mustInstall = !canPush && isSecureContext && "standalone" in navigator; // Safari on an iPhone

/** Drafts go at a sign-out, and so does this. */
const choiceName = () => `push:${/** @type {Api["Player"] | null} */ (session.me)?.id}`;

/** @returns {"on" | "off" | null} Null until the player has been asked. */
const choice = () => keptDraft(choiceName());

const registration = async () => (canPush ? navigator.serviceWorker.getRegistration() : undefined);

const subscription = async () => (await registration())?.pushManager.getSubscription();

/** @param {Api["Game"] | Api["GameSummary"]} game */
export const isWorthNotices = (game) =>
  ["lobby", "playing"].includes(game.status) &&
  game.you !== null &&
  !game.invited_by &&
  (game.turn_seconds ?? Infinity) >= SLOW_SECONDS &&
  game.seats.filter(({ bot }) => !bot).length > 1;

async function subscribe() {
  const [{ key }, { pushManager }] = await Promise.all([
    get("/v1/push-key"),
    navigator.serviceWorker.register("/service-worker.js").then(() => navigator.serviceWorker.ready),
  ]);
  await (await pushManager.getSubscription())?.unsubscribe(); // it may be dead, or another account's
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw Object.assign(new Error(t("push.failed")), { code: "push" });
  });
  const { endpoint, keys } = made.toJSON();
  await send("POST", HOOKS, { format: "push", url: endpoint, keys });
  keepDraft(choiceName(), "on");
}

/** @param {() => unknown} redraw */
function notifyButton(redraw) {
  async function turnOn() {
    if ((await Notification.requestPermission()) !== "granted") return tell(t("push.denied"));
    await subscribe();
    tell(t("push.on"), 4);
    await redraw();
  }
  return button(t("push.notify"), turnOn);
}

/** @param {() => unknown} redraw */
export const wayToNotices = (redraw) =>
  canPush ? notifyButton(redraw) : h("small", {}, t(mustInstall ? "push.install" : "push.unsupported"));

/**
 * Asked once on each device.
 * @param {Api["Game"]} game
 * @param {() => unknown} redraw
 */
export function pushOffer(game, redraw) {
  if (!(canPush || mustInstall) || !session.me || isUsingKey() || choice() || !isWorthNotices(game)) return null;
  function decline() {
    keepDraft(choiceName(), "off");
    redraw();
  }
  const no = button(t("push.no"), decline, { class: "quiet" });
  return h("div", { class: "push-offer", "data-key": "push" }, wayToNotices(redraw), no);
}

/** @param {Api["Webhook"][]} hooks */
async function ownHook(hooks) {
  const endpoint = (await subscription())?.endpoint;
  return hooks.find(({ url, disabled }) => url === endpoint && !disabled);
}

/**
 * The player's webhooks. A subscription that has lapsed, or has gone with its token, is renewed first.
 * @returns {Promise<Api["Webhook"][]>}
 */
export async function loadHooks() {
  const { webhooks } = await get(HOOKS);
  if (!canPush || choice() !== "on" || (await ownHook(webhooks))) return webhooks;
  if (Notification.permission === "granted") await subscribe().catch(() => {}); // tried again at the next visit
  else forgetDraft(choiceName());
  return (await get(HOOKS)).webhooks;
}

/**
 * @param {Api["Webhook"][]} hooks
 * @param {(hook: Api["Webhook"]) => unknown} testing What shows a hook's last attempt, and sends it a test.
 * @param {() => unknown} redraw
 */
export async function pushPanel(hooks, testing, redraw) {
  const own = await ownHook(hooks);
  const others = hooks.filter((hook) => hook.format === "push" && !hook.disabled && hook !== own).length;
  async function turnOff() {
    await send("DELETE", `${HOOKS}/${own?.id}`);
    keepDraft(choiceName(), "off");
    await endUnwantedPush();
    await redraw();
  }
  return panel(
    "push",
    t("push.title"),
    h("p", { class: "dim" }, t(own ? "push.on" : "push.off")),
    own ? [testing(own), button(t("push.stop"), turnOff)] : wayToNotices(redraw),
    others > 0 && h("small", {}, t("push.others", { count: others })),
  );
}

/** After a sign-out or a change of account. The server has already ended its half, with the token. */
export async function endUnwantedPush() {
  const held = choice() !== "on" && (await subscription());
  if (!held) return;
  await closeNotices("/");
  await held.unsubscribe();
}

/** @param {string} path Those that lead there, or below, have been dealt with. */
export async function closeNotices(path) {
  const shown = (await (await registration())?.getNotifications()) ?? [];
  for (const notice of shown) if (notice.tag.startsWith(path)) notice.close();
}
