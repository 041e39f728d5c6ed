// The public API. The token travels only in a header.

import { h, patch } from "./dom.js";
import { keepAnswer, keptAnswer } from "./offline.js";
import { loseToken, tokenFor } from "./secrets.js";
import { language, t } from "./texts.js";
import { noteServerTime, rest } from "./time.js";

const PATIENCE_SECONDS = 40; // longer than any long poll
const LONGEST_REST_SECONDS = 8;
const PASSING_TROUBLE = [429, 502, 503, 504];
const FOR_PROGRAMS = ["internal_error", "storage_unavailable", "key_reused"]; // their details name ids and headers

export class Problem extends Error {
  constructor({ code, detail, status, rule, answer }) {
    super(detail);
    this.code = code;
    this.status = status;
    this.rule = rule;
    this.answer = answer; // if it was not one of the API's problems
  }
}

export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const get = (path, token) => request("GET", path, { repeatable: true, token });

/** Sent once: it may not be safe to send again. */
export const send = (method, path, body, token) => request(method, path, { body, token });

/** As `[content, etag]`. With an `etag`, it is refused if what is stored no longer has that one. */
export const tagged = (method, path, body, etag) =>
  request(method, path, { body, repeatable: method === "GET", headers: etag && { "If-Match": etag }, withTag: true });

/** A POST under /v1/games. Its key makes it count once, however often it has to be sent. */
export const command = (path, body, key = randomHex()) =>
  request("POST", path, { body, repeatable: true, headers: { "Idempotency-Key": key } });

/** The games of a list, page after page, until there are `enough`. */
export async function listGames(path, enough = Infinity) {
  const games = [];
  let cursor = "";
  while (cursor !== null && games.length < enough) {
    const page = await get(`${path}&cursor=${cursor}`);
    games.push(...page.games);
    cursor = page.next;
  }
  return games;
}

async function request(method, path, { body, headers, repeatable, withTag, token = tokenFor(path) }) {
  const options = {
    method,
    body: body && JSON.stringify(body),
    headers: {
      "Accept-Language": language,
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  };
  for (let seconds = 1; ; seconds = Math.min(2 * seconds, LONGEST_REST_SECONDS)) {
    const answer = await attempt(path, options);
    if (answer && !(repeatable && PASSING_TROUBLE.includes(answer.status))) {
      showTrouble(null);
      if (method === "GET" && answer.ok) keepAnswer(path, answer.content);
      return withTag ? [outcome(answer, token), answer.etag] : outcome(answer, token);
    }
    if (!repeatable) throw new Problem({ code: "offline", detail: t("connection.failed") });
    showTrouble(answer?.status === 429 ? t("connection.busy") : t("connection.lost"));
    const kept = method === "GET" && !withTag && !answer && (await keptAnswer(path));
    if (kept) return kept;
    await rest(seconds);
  }
}

/** Null if no whole answer came. */
async function attempt(path, options) {
  try {
    const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) });
    noteServerTime(response.headers.get("Date"));
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const content = await (isJson ? response.json() : response.text());
    return { ok: response.ok, status: response.status, etag: response.headers.get("ETag"), content };
  } catch {
    return null;
  }
}

function outcome({ ok, status, content }, token) {
  if (ok) return content;
  if (content.code === "unauthorized" && token) loseToken(token);
  if (FOR_PROGRAMS.includes(content.code)) content.detail = t("connection.status", { status });
  if (content.code) throw new Problem(content);
  throw new Problem({ code: "unknown", status, detail: t("connection.status", { status }), answer: content });
}

addEventListener("offline", () => showTrouble(t("connection.lost")));
addEventListener("online", () => showTrouble(null));

function showTrouble(text) {
  patch(document.querySelector("#connection"), text && h("p", { class: "message" }, text));
}
