// Making a game.

import { command } from "./api.js";
import { checkbox, field, form, select, submit } from "./controls.js";
import { h, patch } from "./dom.js";
import { caveField, ensureAccount, newcomerFields, takeSeat } from "./session.js";
import { t } from "./texts.js";
import { duration } from "./time.js";

const CLOCK_SECONDS = [120, 600, 3600, 86400, 3 * 86400, 7 * 86400];

let seats = 2;

/** The host sits down in a second step, so that their entropy too comes after the commitment. */
export async function startGame(options, fields) {
  await ensureAccount(fields);
  const game = await command("/v1/games", { ...options, play: false });
  await takeSeat(game.id, fields);
  location.assign(`/games/${game.id}`);
}

function create(fields) {
  const options = {
    seats: Number(fields.seats),
    bots: Array(Number(fields.bots)).fill(fields.bot),
    market_size: Number(fields.market_size),
    turn_seconds: Number(fields.turn_seconds) || null,
    on_timeout: fields.on_timeout,
    public: "public" in fields,
    label: fields.label.trim() || null,
  };
  return startGame(options, fields);
}

const counts = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => [least + n, least + n]);

const botCounts = () => select({ name: "bots" }, counts(0, seats - 1));

function onSeatsChange({ target }) {
  seats = Number(target.value);
  patch(target.form.elements.bots, [...botCounts().children]);
}

export function newGameForm() {
  const clocks = [[0, t("new.no_clock")], ...CLOCK_SECONDS.map((seconds) => [seconds, duration(seconds)])];
  const bots = ["greedy", "random"].map((bot) => [bot, t(`bot.${bot}`)]);
  const policies = ["bot", "pass"].map((policy) => [policy, t(`timeout.${policy}`)]);
  return form(
    create,
    newcomerFields({ required: true }),
    h(
      "div",
      { class: "pairs" },
      field(t("new.seats"), select({ name: "seats", autocomplete: "off", onchange: onSeatsChange }, counts(2, 5))),
      field(t("new.market"), select({ name: "market_size" }, counts(5, 6))),
      field(t("new.bots"), botCounts()),
      field(t("new.bot"), select({ name: "bot" }, bots)),
      field(t("new.clock"), select({ name: "turn_seconds" }, clocks)),
      field(t("new.timeout"), select({ name: "on_timeout" }, policies)),
    ),
    caveField(),
    field(t("new.label"), h("input", { name: "label", maxlength: 100 })),
    checkbox(t("new.public"), { name: "public" }),
    submit(t("new.create")),
  );
}
