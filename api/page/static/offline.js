// Opening a screen with no connection. The service worker has the page's files; this keeps the API's last answers.

import { accountToken, tokenFor } from "./secrets.js";

const CACHE = "answers";
const MOST_KEPT = 200;
const WORTH_KEEPING = /^\/v1\/(me(\/games|\/blocks)?($|\?)|games|rules|boards)(?!.*(wait=|\/export))/;
const cache = globalThis.caches?.open(CACHE).catch(() => undefined); // there is none without HTTPS

let isOpening = true;
let hasOpenedOffline = false;

/**
 * One version of a game's picture, or one page of its events, takes the place of another.
 * @param {string} path
 */
const slotOf = (path) => path.replace(/=\d+/g, "=");

/** @param {string} path */
const readerOf = (path) => tokenFor(path)?.split("_")[1] ?? null;

/**
 * @param {string} path
 * @param {unknown} content
 */
export function keepAnswer(path, content) {
  if (hasOpenedOffline && !isOpening) navigator.serviceWorker?.getRegistration().then(checkForUpgrade);
  if (!WORTH_KEEPING.test(path) || !accountToken()) return;
  const entry = new Response(JSON.stringify({ path, reader: readerOf(path), content }));
  cache?.then((kept) => kept?.put(slotOf(path), entry)).catch(() => {}); // a full disk must not stop a move
}

/**
 * Only while the screen is opening: from then on it waits for the server.
 * @param {string} path
 */
export async function keptAnswer(path) {
  if (!isOpening) return undefined;
  hasOpenedOffline = true;
  const entry = await (await (await cache)?.match(slotOf(path)))?.json();
  return entry?.path === path && entry.reader === readerOf(path) ? entry.content : undefined;
}

/**
 * This page may have come from the copies of an earlier release.
 * @param {ServiceWorkerRegistration | undefined} registration
 */
function checkForUpgrade(registration) {
  hasOpenedOffline = false;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  registration?.update().catch(() => (hasOpenedOffline = true));
}

/** The screen is up. Installing waits until now, so as not to slow it. */
export async function finishOpening() {
  isOpening = false;
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {}); // the page works without one
  const kept = await cache;
  const oldestFirst = (await kept?.keys()) ?? [];
  for (const request of accountToken() ? oldestFirst.slice(0, -MOST_KEPT) : oldestFirst) await kept?.delete(request);
}
