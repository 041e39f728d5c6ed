// The planning mode. It takes the place of the whole game's screen, so no real control is in reach while it is open.

import { button, tell } from "../controls.js";
import { h, patch } from "../dom.js";
import { sizeNumbers } from "../game/board.js";
import { Layout } from "../game/layout.js";
import { isMyMove } from "../people.js";
import { t } from "../texts.js";
import { isPlaying } from "./members.js";
import { planBoard } from "./plan-board.js";
import { regionOf, stepOf } from "./plan-steps.js";
import { planStrip } from "./plan-strip.js";
import { Plan, placement } from "./plan.js";

export class Planner {
  #element = h("div", { class: "planner", role: "main" });
  #isOpen = false;
  #plan;
  #version = null; // for which the plan was last asked
  #isBusy = false;
  #region = null; // one that was tapped, and that several steps aim at
  #layout = null;

  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
    this.#plan = new Plan(feed);
    new ResizeObserver(() => sizeNumbers(this.#element)).observe(this.#element);
  }

  button() {
    return isPlaying(this.feed.now.game) && button(t("plan.open"), this.#open, { class: "plan-open" });
  }

  /** The real game goes on meanwhile, and the plan is tried again on each new board. */
  follow() {
    const { game } = this.feed.now;
    const isWanted = this.#isOpen || this.#isForThisTurn;
    if (isWanted && this.#version !== game.version) this.#work(() => this.#plan.resume());
  }

  /** In the player's turn: the plan's strip, and the regions that it still aims at. */
  inTurn(send) {
    const { all, steps, version } = this.#plan;
    if (!this.#isForThisTurn || this.#isOpen || version === null) return {};
    const discard = () => {
      this.#plan.discard();
      this.redraw();
    };
    const strip = planStrip(all, (actions) => send(actions, version), discard);
    return { strip, planned: new Set(steps.map(regionOf)) };
  }

  get #isForThisTurn() {
    const { game } = this.feed.now;
    return isMyMove(game) && game.phase !== "regroup" && this.#plan.isKept;
  }

  #open = async () => {
    this.#version = this.feed.now.game.version;
    await this.#plan.resume();
    this.#isOpen = true;
    const main = document.querySelector("main");
    main.before(this.#element); // first, since a hidden board cannot lend its artwork to this one
    main.hidden = true;
    this.#startAfresh();
    scrollTo(0, 0);
    this.#element.querySelector("h1").focus();
    this.follow();
  };

  #close = () => {
    this.#isOpen = false;
    this.#element.remove();
    document.querySelector("main").hidden = false;
    this.redraw();
    scrollTo(0, 0);
    document.querySelector(".plan-open")?.focus({ preventScroll: true });
  };

  async #work(job) {
    if (this.#isBusy) return;
    [this.#isBusy, this.#version] = [true, this.feed.now.game.version];
    this.#element.setAttribute("aria-busy", true);
    try {
      await job();
    } catch (problem) {
      if (this.#isOpen) {
        tell(problem.message);
        this.#close();
      }
    }
    this.#isBusy = false;
    this.#element.removeAttribute("aria-busy");
    if (this.#isOpen) this.#startAfresh();
    this.redraw();
  }

  #change(steps) {
    return this.#work(() => this.#plan.change(steps));
  }

  #add(step) {
    return this.#change([...this.#plan.steps, step]);
  }

  #startAfresh() {
    const placing = this.#plan.offers.find((offer) => offer.pools);
    this.#region = null;
    this.#layout = placing && new Layout(placing, this.#draw);
    this.#draw();
  }

  #draw = () => {
    const { now } = this.feed;
    const { preview, offers } = this.#plan;
    const focused = document.activeElement;
    const steps = offers
      .filter((offer) => !offer.pools)
      .map((offer) => {
        const step = stepOf(preview.game, offer);
        return { ...step, region: regionOf(offer), sign: offer.cost ?? "★", run: () => this.#add(step) };
      });
    patch(
      this.#element,
      h(
        "div",
        { class: "plan-banner", "data-key": "banner" },
        h(
          "div",
          {},
          h("h1", { tabindex: -1 }, t("plan.title")),
          h("p", { role: "status" }, t(isMyMove(now.game) ? "plan.your_turn" : "plan.ahead")),
        ),
        button(t("plan.close"), this.#close),
      ),
      planBoard(now, preview.game, this.#targets(steps)),
      h("div", { class: "stack", "data-key": "side" }, this.#soFar(), this.#next(steps)),
    );
    sizeNumbers(this.#element);
    if (!focused.isConnected) this.#element.querySelector(".plan-next").focus({ preventScroll: true });
  };

  /** A tap adds the one step that aims at the region, or else narrows the list to those that do. */
  #targets(steps) {
    const target = (id) => {
      const aimed = steps.filter((step) => step.region === id);
      const narrow = () => {
        this.#region = id === this.#region ? null : id;
        this.#draw();
        this.#element.querySelector(".plan-next").scrollIntoView({ block: "nearest" });
      };
      const { sign } = aimed.find((step) => step.sign !== "★") ?? aimed[0];
      return [
        id,
        { sign, isRisky: aimed.every(({ action }) => action.roll), run: aimed.length > 1 ? narrow : aimed[0].run },
      ];
    };
    return new Map([...new Set(steps.map((step) => step.region))].filter(Boolean).map(target));
  }

  #soFar() {
    const { steps, preview, wasCut } = this.#plan;
    const { game, forecast } = preview;
    const { active } = game.seats[game.you];
    const outlook = [
      active && t("seat.hand", { count: active.hand }),
      forecast.score !== null && t("plan.score", { count: forecast.score }),
    ];
    const disabled = !steps.length;
    return h(
      "section",
      { class: "panel", "aria-label": t("plan.steps") },
      h("h2", {}, t("plan.steps")),
      wasCut && h("p", { class: "warning", role: "alert", "data-key": "cut" }, t("plan.cut")),
      h(
        "ol",
        { class: "plan-steps" },
        steps.map(({ label }) => h("li", {}, label)),
      ),
      h("p", { role: "status" }, h("b", {}, outlook.filter(Boolean).join(" · ") || t("plan.empty"))),
      forecast.luck && h("small", {}, t("plan.luck")),
      h(
        "div",
        { class: "pairs" },
        button(t("plan.back"), () => this.#change(steps.slice(0, -1)), { disabled }),
        button(t("plan.clear"), () => this.#change([]), { disabled }),
      ),
    );
  }

  #next(steps) {
    const shown = steps.filter(({ region }) => this.#region === null || region === this.#region);
    const showAll = () => this.#startAfresh();
    return h(
      "section",
      { class: "panel plan-next", "data-key": "next", "aria-label": t("plan.next"), tabindex: -1 },
      h("h2", {}, t("plan.next")),
      !steps.length &&
        !this.#layout &&
        h("p", { class: "dim" }, t(this.#plan.endsInRoll ? "plan.rolled" : "plan.done")),
      this.#region !== null && button(t("plan.all"), showAll, { class: "quiet" }),
      h(
        "ul",
        {},
        shown.map(({ label, run }) => h("li", { "data-key": label }, button(label, run))),
      ),
      this.#layout && this.#placing(this.#layout),
    );
  }

  #placing(layout) {
    const add = () => this.#add(placement(layout.action));
    return h(
      "details",
      {},
      h("summary", {}, t("plan.place")),
      h(
        "div",
        { class: "stack" },
        layout.render(),
        button(t("plan.add_placement"), add, { disabled: !layout.isComplete }),
      ),
    );
  }
}
