// Making a game.

import { command, randomHex } from "./api.js";
import { botSelect } from "./bots.js";
import { checkbox, field, form, select, submit } from "./controls.js";
import { h, patch } from "./dom.js";
import { caveField, ensureAccount, newcomerFields, session, takeOwnSeat } from "./session.js";
import { regroupFor } from "./terms.js";
import { t } from "./texts.js";
import { duration } from "./time.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
// Each time for a turn, with the bank that it suggests.
const CLOCKS = new Map([
  [2 * MINUTE, 10 * MINUTE],
  [10 * MINUTE, 30 * MINUTE],
  [HOUR, 3 * HOUR],
  [DAY, 3 * DAY],
  [3 * DAY, 7 * DAY],
  [7 * DAY, 14 * DAY],
]);
const ORDER = "new-game";

/** The same wish is the same request, until a game has been opened: a second tap or a reload makes no second game. */
export async function startGame(options, fields) {
  await ensureAccount(fields);
  const wish = JSON.stringify([session.me.id, options]);
  const earlier = JSON.parse(sessionStorage.getItem(ORDER));
  const order = earlier?.wish === wish ? earlier : { wish, key: randomHex() };
  sessionStorage.setItem(ORDER, JSON.stringify(order));
  const { last_cave_visit, ...terms } = options;
  const game = await command("/v1/games", { ...terms, play: false, players: [session.me.id] }, order.key);
  await takeOwnSeat(game, { last_cave_visit });
  location.assign(`/games/${game.id}`);
}

export const forgetOrder = () => sessionStorage.removeItem(ORDER);

function create(fields) {
  const options = {
    seats: Number(fields.seats),
    bots: Array(Number(fields.bots)).fill(fields.bot),
    market_size: Number(fields.market_size),
    turn_seconds: Number(fields.turn_seconds) || null,
    bank_seconds: Number(fields.bank_seconds) || null,
    on_timeout: fields.on_timeout,
    holidays: "holidays" in fields,
    takebacks: "takebacks" in fields,
    open_coins: "open_coins" in fields,
    regroup: "regroup" in fields ? "auto" : "ask",
    public: "public" in fields,
    label: fields.label.trim() || null,
    last_cave_visit: fields.last_cave_visit || null,
  };
  return startGame(options, fields);
}

const counts = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => [least + n, least + n]);

const spans = (none, all) => [[0, none], ...[...all].map((seconds) => [seconds, duration(seconds)])];

const botCounts = (seats) => select({ name: "bots" }, counts(0, seats - 1));

function onSeatsChange({ target }) {
  patch(target.form.elements.bots, [...botCounts(Number(target.value)).children]);
}

function onClockChange({ target }) {
  const bank = target.form.elements.bank_seconds;
  bank.value = CLOCKS.get(Number(target.value)) ?? 0;
  bank.disabled = target.value === "0";
  target.form.elements.regroup.checked = regroupFor(Number(target.value)) === "auto";
}

export function newGameForm() {
  const clock = { name: "turn_seconds", autocomplete: "off", onchange: onClockChange };
  const bank = { name: "bank_seconds", autocomplete: "off" };
  return form(
    create,
    newcomerFields(),
    h(
      "div",
      { class: "pairs" },
      field(t("new.seats"), select({ name: "seats", autocomplete: "off", onchange: onSeatsChange }, counts(2, 5))),
      field(t("new.market"), select({ name: "market_size" }, counts(5, 6))),
      field(t("new.bots"), botCounts(2)),
      field(t("new.bot"), botSelect()),
      field(t("new.clock"), select(clock, spans(t("new.no_clock"), CLOCKS.keys()), DAY)),
      field(t("new.bank"), select(bank, spans(t("new.no_bank"), CLOCKS.values()), CLOCKS.get(DAY))),
    ),
    h("small", {}, t("new.bank_hint")),
    caveField(),
    checkbox(t("new.public"), { name: "public" }),
    moreOptions(),
    submit(t("new.create")),
  );
}

function moreOptions() {
  const policies = ["bot", "pass"].map((policy) => [policy, t(`timeout.${policy}`)]);
  return h(
    "details",
    {},
    h("summary", {}, t("new.more")),
    h(
      "div",
      { class: "stack" },
      field(t("new.label"), h("input", { name: "label", maxlength: 100 })),
      field(t("new.timeout"), select({ name: "on_timeout" }, policies)),
      checkbox(t("new.holidays"), { name: "holidays", checked: true }),
      checkbox(t("new.takebacks"), { name: "takebacks", checked: true }),
      checkbox(t("terms.regroup"), { name: "regroup", checked: regroupFor(DAY) === "auto", autocomplete: "off" }),
      checkbox(t("new.open_coins"), { name: "open_coins" }),
    ),
  );
}
