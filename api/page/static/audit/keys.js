// The server's signing keys. A server that changes its key in the open goes on listing the old one.

import { get } from "../api.js";
import { recall, remember } from "./storage.js";

const STORED_AS = "server-keys";

/** `trusted` are public keys, listed now or earlier. `vanished` are the ids of those that are no longer listed. */
export async function serverKeys() {
  const { keys: listed } = await get("/v1/keys", null);
  const known = recall(STORED_AS);
  const isAmong = (keys, key) => keys.some(({ public_key }) => public_key === key.public_key);
  const fresh = listed.filter((key) => !isAmong(known, key)).map(({ key_id, public_key }) => ({ key_id, public_key }));
  const all = [...known, ...fresh];
  remember(STORED_AS, all);
  return {
    current: listed[0].public_key,
    trusted: all.map((key) => key.public_key),
    vanished: known.filter((key) => !key.excused && !isAmong(listed, key)).map((key) => key.key_id),
  };
}

export const knowsKey = (id) => recall(STORED_AS).some((key) => key.key_id === id);

/** The player has been told why these went. They are kept, since old receipts need them. */
export function excuseKeys(ids) {
  const excused = recall(STORED_AS).map((key) => (ids.includes(key.key_id) ? { ...key, excused: true } : key));
  remember(STORED_AS, excused);
}
