// Clocks and deadlines.

import { h } from "./dom.js";
import { language, t } from "./texts.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** In its two largest units, as in "1 day 3 hr". */
export function duration(seconds) {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  const parts = UNITS.slice(first)
    .slice(0, 2)
    .map(([unit, size], place) => {
      const count = Math.floor((place ? seconds % UNITS[first][1] : seconds) / size);
      const format = { style: "unit", unit, unitDisplay: unit === "day" ? "long" : "short" };
      return (count || !place) && new Intl.NumberFormat(language, format).format(count);
    });
  return parts[1] ? t("clock.two_units", { first: parts[0], second: parts[1] }) : parts[0];
}

let lead = null; // of the server's clock over this page's own, which no setting of the device's date can move

/** An answer is never younger than its `Date`, and may come from a cache, so the greatest lead is the truest. */
export function noteServerTime(date) {
  const seen = Date.parse(date) - performance.now();
  if (!Number.isNaN(seen)) lead = Math.max(lead ?? seen, seen);
}

/** In milliseconds, as `Date.now()` is. */
export const serverNow = () => (lead === null ? Date.now() : lead + performance.now());

const secondsTo = (moment) => Math.floor((new Date(moment) - serverNow()) / 1000);

function timeLeft(seconds) {
  if (seconds <= 0) return t("clock.over");
  const [, size] = UNITS.find(([, each]) => seconds >= each);
  return t("clock.left", { time: duration(seconds), count: Math.floor(seconds / size) });
}

/** What each kind of countdown says, with so many seconds to a deadline of which the last are the bank. */
const COUNTDOWNS = {
  turn: (seconds, bank) => (seconds > 0 && seconds <= bank ? t("clock.on_bank") : timeLeft(seconds - bank)),
  bank: (seconds, bank) => t("clock.bank", { time: duration(Math.max(0, Math.min(seconds, bank))) }),
};

function countdown(kind, moment, bank = 0) {
  const title = new Date(moment).toLocaleString(language);
  const attributes = { class: "tag", datetime: moment, title, "data-countdown": kind, "data-bank": bank };
  return h("time", attributes, COUNTDOWNS[kind](secondsTo(moment), bank));
}

export const dated = (moment) => new Date(moment).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** A seat's time for its turn, and then its bank. */
export const seatClock = ({ deadline, bank_seconds }) => [
  countdown("turn", deadline, bank_seconds ?? 0),
  bank_seconds > 0 && countdown("bank", deadline, bank_seconds),
];

/** A pause that ends early when the network, or the reader, comes back. */
export function rest(seconds) {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    addEventListener("online", resolve, { signal: over.signal });
    document.addEventListener("visibilitychange", resolve, { signal: over.signal });
  }).then(() => over.abort());
}

setInterval(() => {
  for (const time of document.querySelectorAll("time[data-countdown]")) {
    time.textContent = COUNTDOWNS[time.dataset.countdown](secondsTo(time.dateTime), Number(time.dataset.bank));
  }
}, 1000);
