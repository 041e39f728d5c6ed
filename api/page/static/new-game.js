// Making a game.

import { command, randomHex } from "./api.js";
import { botSelect } from "./bots.js";
import { contactPicker, explainGone, ticked } from "./contacts.js";
import { checkbox, field, form, select, submit, tell } from "./controls.js";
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
const MOST_SEATS = 5;
const ORDER = "new-game";

/** The same wish is the same request, until a game has been opened: a second tap or a reload makes no second game. */
export async function startGame(options, fields) {
  await ensureAccount(fields);
  const wish = JSON.stringify([session.me.id, options]);
  const earlier = JSON.parse(sessionStorage.getItem(ORDER));
  const order = earlier?.wish === wish ? earlier : { wish, key: randomHex() };
  sessionStorage.setItem(ORDER, JSON.stringify(order));
  const { last_cave_visit, guests = [], ...terms } = options;
  const asked = { ...terms, play: false, players: [session.me.id, ...guests] };
  const game = await command("/v1/games", asked, order.key).catch(explainGone(guests));
  await takeOwnSeat(game, { last_cave_visit });
  location.assign(`/games/${game.id}`);
}

export const forgetOrder = () => sessionStorage.removeItem(ORDER);

/** What `clockFields` and `moreOptions` were given, as a game or a league's round takes it. */
export const termsIn = (fields) => ({
  market_size: Number(fields.market_size),
  turn_seconds: Number(fields.turn_seconds) || null,
  bank_seconds: (Number(fields.turn_seconds) && Number(fields.bank_seconds)) || null,
  on_timeout: fields.on_timeout,
  holidays: "holidays" in fields,
  takebacks: "takebacks" in fields,
  open_coins: "open_coins" in fields,
  regroup: "regroup" in fields ? "auto" : "ask",
  label: fields.label.trim() || null,
});

const seatsNeeded = (fields) => 1 + ticked(fields).length + Number(fields.bots);

function create(fields) {
  if (seatsNeeded(fields) > Number(fields.seats)) return tell(t("new.too_many", { count: seatsNeeded(fields) }));
  const options = {
    ...termsIn(fields),
    seats: Number(fields.seats),
    bots: Array(Number(fields.bots)).fill(fields.bot),
    guests: ticked(fields),
    public: "public" in fields,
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

function makeRoom({ target: { form } }) {
  const { seats } = form.elements;
  const needed = seatsNeeded(Object.fromEntries(new FormData(form)));
  seats.value = Math.min(MOST_SEATS, Math.max(Number(seats.value), needed));
  onSeatsChange({ target: seats });
}

/** A `guest` is invited from the start. */
export function newGameForm(guest) {
  const seats = { name: "seats", autocomplete: "off", onchange: onSeatsChange };
  return form(
    create,
    newcomerFields(),
    session.me && contactPicker(makeRoom, guest),
    h(
      "div",
      { class: "pairs" },
      field(t("new.seats"), select(seats, counts(2, MOST_SEATS))),
      marketField(),
      field(t("new.bots"), botCounts(2)),
      field(t("new.bot"), botSelect()),
    ),
    clockFields(),
    caveField(),
    checkbox(t("new.public"), { name: "public" }),
    moreOptions(),
    submit(t("new.create")),
  );
}

export const marketField = () => field(t("new.market"), select({ name: "market_size" }, counts(5, 6)));

export function clockFields() {
  const clock = { name: "turn_seconds", autocomplete: "off", onchange: onClockChange };
  const bank = { name: "bank_seconds", autocomplete: "off" };
  return [
    h(
      "div",
      { class: "pairs", "data-key": "clock" },
      field(t("new.clock"), select(clock, spans(t("new.no_clock"), CLOCKS.keys()), DAY)),
      field(t("new.bank"), select(bank, spans(t("new.no_bank"), CLOCKS.values()), CLOCKS.get(DAY))),
    ),
    h("small", {}, t("new.bank_hint")),
  ];
}

export function moreOptions() {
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
