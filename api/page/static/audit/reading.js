// The exports in a file: one, or one to a line. Anything else is refused with its cause.

import { t } from "../texts.js";
import { isObject } from "./formulas.js";

const LARGEST_MIB = 32;
const LARGEST_FILE_MIB = 256;
const MIB = 1024 * 1024;
const DEEPEST = 32;
const MOST_VALUES = 5_000_000;
const FIELDS = ["format", "game", "events", "receipt", "public_key", "names", "names_signature"];
const RECEIPT_FIELDS = ["game", "version", "hash", "key_id", "signature"];
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]:]|[^\s"{}[\],:]+/g;
const LONE_SURROGATE = /\p{Surrogate}/u;

export class BadFile extends Error {}

/** The text of each export, for `parseExport`. */
export async function exportsIn(blob) {
  const text = decoded(await bytesOf(blob));
  const isStream = /^\s*\{[^\n]*\}[ \t\r]*\n\s*\{/.test(text) && text.includes('"');
  return isStream ? text.split("\n").filter((line) => line.trim()) : [text];
}

export function parseExport(text) {
  if (text.length > LARGEST_MIB * MIB) throw new BadFile(t("audit.file.large", { size: LARGEST_MIB }));
  if (!text.trim()) throw new BadFile(t("audit.file.empty"));
  if (!text.trimStart().startsWith("{")) throw new BadFile(t("audit.file.foreign"));
  let document;
  try {
    refuseAmbiguity(text);
    document = JSON.parse(text);
  } catch (error) {
    throw error instanceof BadFile ? error : new BadFile(t("audit.file.broken"));
  }
  return shaped(document);
}

async function bytesOf(blob) {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const isZipped = first === 0x1f && second === 0x8b;
  const reader = (isZipped ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob.stream()).getReader();
  const chunks = [];
  for (let size = 0; size <= LARGEST_FILE_MIB * MIB; size += chunks.at(-1).length) {
    const { done, value } = await reader.read().catch(() => Promise.reject(new BadFile(t("audit.file.broken"))));
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
  }
  throw new BadFile(t("audit.file.large", { size: LARGEST_FILE_MIB }));
}

/** JSON opens with an ASCII character or a BOM, so its first bytes give its encoding away. */
function decoded(bytes) {
  const [a, b, c, d] = bytes;
  const isLittleEndian = (a === 0xff && b === 0xfe) || (a !== 0 && b === 0);
  const isBigEndian = (a === 0xfe && b === 0xff) || a === 0;
  try {
    if (isLittleEndian ? c === 0 && d === 0 : a === 0 && b === 0) return fromUtf32(bytes, isLittleEndian);
    const encoding = isLittleEndian ? "utf-16le" : isBigEndian ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new BadFile(t("audit.file.not_text"));
  }
}

function fromUtf32(bytes, isLittleEndian) {
  const view = new DataView(bytes.buffer);
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) text += String.fromCodePoint(view.getUint32(at, isLittleEndian));
  return text.replace(/^\ufeff/, "");
}

/** JSON.parse would keep the last of two equal keys, where another reader may keep the first. */
function refuseAmbiguity(text) {
  const open = []; // the keys of each object or array that is not closed yet
  let [string, values] = [null, 0];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === "}" || token === "]") {
      open.pop();
    } else if (token === ":") {
      if (open.at(-1).has(string)) throw new BadFile(t("audit.file.repeated", { key: string.slice(0, 80) }));
      open.at(-1).add(string);
    } else if (++values > MOST_VALUES) {
      throw new BadFile(t("audit.file.crowded", { count: MOST_VALUES }));
    } else if (token === "{" || token === "[") {
      if (open.push(new Set()) > DEEPEST) throw new BadFile(t("audit.file.deep", { depth: DEEPEST }));
    } else if (token.startsWith('"')) {
      string = JSON.parse(token);
      if (LONE_SURROGATE.test(string)) throw new BadFile(t("audit.file.not_text"));
    }
  }
}

function shaped(document) {
  const { format, game, events, receipt, public_key, names = {}, names_signature = null } = document;
  if (format === undefined && document.code && typeof game === "string") {
    throw new BadFile(t("audit.file.not_exported", { game: game.slice(0, 80) }));
  }
  if (format === undefined) throw new BadFile(t("audit.file.foreign"));
  if (format !== 1) throw new BadFile(t("audit.file.format"));
  const areTexts = (...values) => values.every((value) => typeof value === "string");
  const isReceipt = ({ game, version, hash, key_id, signature }) =>
    areTexts(game, hash, key_id, signature) && Number.isInteger(version);
  const sound = {
    game: areTexts(game),
    events: Array.isArray(events),
    receipt: isObject(receipt) && isReceipt(receipt),
    public_key: areTexts(public_key),
    names: isObject(names) && Object.values(names).every((name) => areTexts(name)),
    names_signature: areTexts(names_signature ?? ""),
  };
  const field = Object.keys(sound).find((name) => !sound[name]);
  if (field) throw new BadFile(t("audit.file.field", { field }));
  const additions = [
    ...Object.keys(document).filter((name) => !FIELDS.includes(name)),
    ...Object.keys(receipt).flatMap((name) => (RECEIPT_FIELDS.includes(name) ? [] : `receipt.${name}`)),
  ];
  const publicKey = public_key.toLowerCase();
  return { game, events, receipt, publicKey, names, namesSignature: names_signature, additions };
}
