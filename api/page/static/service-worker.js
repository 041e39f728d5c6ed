// Shows push messages, and serves the page's files when the network cannot. It never touches the API's answers.

/** The server fills this in. */
const RELEASE = { version: "", files: [""] };

const CACHE = `page-${RELEASE.version}`;
const SCREEN = /^\/($|(account|sign-in|verify|leagues|games|players)(\/\w+)?$)/;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {{type: string, title: string, body: string, game: string | null}} PushMessage */

async function install() {
  await (await caches.open(CACHE)).addAll(RELEASE.files);
  await worker.skipWaiting();
}

/** An earlier release's files go, and with them the answers that it kept. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  if (others.some((name) => name.startsWith("page-"))) await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network comes first, so a copy is never seen while the server can be reached.
 * @param {Request} request
 * @param {string} file
 */
async function fetchOrCopy(request, file) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

/** @param {string} path */
async function windowAt(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find(({ url }) => new URL(url).pathname === path);
}

/**
 * A game has one notice, and one more for its talk. Browsers insist on a notice even if the game is in view.
 * @param {PushMessage} message
 */
async function notify({ type, title, body, game }) {
  const path = game ? `/games/${game}` : "/";
  const silent = Boolean(game && (await windowAt(path))?.focused);
  const tag = type === "table_talk" ? `${path} talk` : path;
  const options = { body, tag, silent, renotify: !silent, icon: "/page/icon-192.png", data: path };
  await worker.registration.showNotification(title, options);
}

/** @param {Notification} notice */
async function open(notice) {
  notice.close();
  const shown = await windowAt(notice.data);
  await (shown ? shown.focus() : worker.clients.openWindow(notice.data));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("push", (event) => event.data && event.waitUntil(notify(event.data.json())));
worker.addEventListener("notificationclick", (event) => event.waitUntil(open(event.notification)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const file = request.mode === "navigate" && SCREEN.test(pathname) ? "/page/index.html" : pathname;
  if (request.method === "GET" && RELEASE.files.includes(file)) event.respondWith(fetchOrCopy(request, file));
});
