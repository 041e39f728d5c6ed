// The player's move: what a tap on the board means, and the panel beside it.

import { button, tell } from "../controls.js";
import { h } from "../dom.js";
import { capitalised, listed, t } from "../texts.js";
import { cardText, nameOf, terrainName, terrainOf } from "./cards.js";
import { Forecaster } from "./forecast.js";
import { Layout } from "./layout.js";
import { marketList } from "./market.js";
import { forget, ownName, recall, remember } from "./memory.js";
import { terrainIcon } from "./picture.js";
import { askDecline, askPick, goesAhead } from "./questions.js";
import { helpsOnOffer, ofType, toolsFor, volcanoTool } from "./tools.js";

export class Turn {
  #offered = null;
  #round = null;
  #chosen = null; // the id of the tool that the player chose
  #helps = new Set();
  #volcanoPicks = null;
  #layout = null;
  #stoppedIn = null; // the round in which End turn stopped to offer an effect

  /** `move(actions, version)` sends a move for that version of the game, and gives the next one if it was made. */
  constructor(path, move, orders, redraw) {
    this.move = move;
    this.orders = orders;
    this.redraw = redraw;
    this.forecaster = new Forecaster(path, redraw);
  }

  /** The panel, the tool in use, and for the board its `targets` and any `drafts` of the regions to be emptied. */
  render(game, legal, losses) {
    this.losses = losses;
    this.game = game;
    this.offers = legal.actions;
    this.#startAfreshIfNeeded();
    const play = (actions) => this.move(actions, game.version);
    const tools = this.#tools(play);
    if (!tools.some(({ id }) => id === this.#chosen)) this.#chosen = null;
    const tool = tools.find(({ id }) => id === this.#chosen) ?? tools[0];
    const content = game.phase === "pick" ? this.#picking(tool, play) : this.#moving(tools, tool, legal, play);
    const panel = h(
      "section",
      { class: "panel turn", "data-key": "turn", "aria-label": t("turn.label"), tabindex: -1 },
      content,
    );
    const drafts = tool?.id === "place" ? this.#layout.emptiedMarks(game) : undefined;
    return { panel, tool, targets: tool?.targets ?? new Map(), drafts };
  }

  /** The move has passed to somebody else. */
  rest(game) {
    this.#offered = this.#chosen = this.#stoppedIn = null;
    forget(ownName("placement", game));
  }

  /** The conquest that a tap on this region would be, with the helps that are chosen. */
  attemptOn(region) {
    return { type: "conquer", region, ...(this.#helps.size && { with: [...this.#helps] }) };
  }

  /** A tool stays chosen through the turn, so that several regions can be abandoned in a row. */
  #startAfreshIfNeeded() {
    const offered = JSON.stringify([this.game.round, this.offers]);
    if (offered === this.#offered) return;
    if (this.#chosen === "place" || this.game.round !== this.#round) this.#chosen = null;
    const isFirstSight = this.#round === null;
    [this.#offered, this.#round, this.#volcanoPicks] = [offered, this.game.round, null];
    this.#helps.clear();
    this.#startLayout(isFirstSight);
  }

  /** A placement that is half made outlives a reload, for as long as the server offers the same one. */
  #startLayout(isFirstSight) {
    const [offer] = [...ofType(this.offers, "redeploy"), ...ofType(this.offers, "regroup")];
    const [name, about] = [ownName("placement", this.game), JSON.stringify([this.game.round, offer])];
    const keep = () => {
      remember(name, { about, action: this.#layout.action });
      this.redraw();
    };
    this.#layout = offer && new Layout(offer, keep);
    const kept = recall(name);
    if (kept?.about !== about) return;
    this.#layout.action = kept.action;
    if (isFirstSight) this.#chosen = "place";
  }

  #tools(play) {
    if (this.#volcanoPicks) return [volcanoTool(this.#volcanoPicks, ([action]) => this.#pickVolcano(action, play))];
    const tools = toolsFor(this.game, this.offers, this.#helps, play);
    if (this.#layout) {
      const canConquer = tools[0]?.id === "conquer";
      const isRegroup = this.game.phase === "regroup";
      const how = this.#layout.pools.length ? t(isRegroup ? "regroup.hint" : "place.hint") : t("place.nowhere");
      const hint = canConquer ? `${how} ${t("place.early")}` : how;
      tools.splice(canConquer ? 1 : 0, 0, {
        id: "place",
        name: t("place"),
        hint,
        targets: this.#layout.targets(this.game),
      });
    }
    return tools;
  }

  #choose(id) {
    this.#chosen = id;
    this.redraw();
  }

  #picking(tool, play) {
    const offerVolcano = (picks) => {
      this.#volcanoPicks = picks;
      this.redraw();
      scrollTo(0, 0);
    };
    if (tool) {
      const back = button(t("cancel"), () => offerVolcano(null));
      return [h("h2", {}, t("phase.pick")), h("p", {}, tool.hint), cardText("volcano"), targetList(tool), back];
    }
    const pick = (picks) => ("volcano" in picks[0].action ? offerVolcano(picks) : this.#pick(picks, play));
    const { coins } = this.game.seats[this.game.you];
    return [
      heading(t("phase.pick"), t("seat.coins", { count: coins })),
      h("p", { class: "dim hint" }, t("pick.hint")),
      marketList(this.game, ofType(this.offers, "pick"), pick),
    ];
  }

  #pickVolcano(chosen, play) {
    const picks = this.#volcanoPicks.filter(({ action }) => action === chosen);
    return this.#pick(picks, play);
  }

  async #pick(picks, play) {
    const chosen = await askPick(this.game, picks);
    if (chosen && (await play([chosen]))) scrollTo(0, 0); // the market is long, and the board is above it
  }

  #moving(tools, tool, legal, play) {
    const { phase, seats, you } = this.game;
    const { active } = seats[you];
    const isPlacing = tool?.id === "place";
    const isRegroup = phase === "regroup";
    const hand = phase === "conquer" && active && t("seat.hand", { count: active.hand });
    const hammers = hand && active.hammers > 0 && t("seat.hammers", { count: active.hammers });
    const means = [hand, hammers].filter(Boolean).map((text) => h("span", { class: "tag bright" }, text));
    const toolChip = ({ id, name }) => button(name, () => this.#choose(id), { "aria-pressed": id === tool.id });
    return [
      heading(t(`phase.${phase}`)),
      tools.length > 0 &&
        !isRegroup &&
        h(
          "div",
          { class: "tabs", role: "group", "aria-label": t("turn.tools"), "data-key": "tools" },
          tools.map(toolChip),
        ),
      h(
        "div",
        { class: "tool", "data-key": `tool ${tool?.id}` },
        h("p", { class: "dim hint" }, tool?.hint ?? t("turn.done")),
        tool?.id === "conquer" && this.#helpChips(),
        isPlacing ? this.#layout.render() : tool && targetList(tool),
        isPlacing && !isRegroup && this.#confirmButton(play),
      ),
      h(
        "div",
        { class: "closing dock", "data-key": "closing" },
        isRegroup ? this.#regrouping(play) : this.#closing(legal, means, play),
      ),
    ];
  }

  #regrouping(play) {
    const { action, offer, pools, isComplete } = this.#layout;
    const count = pools.reduce((sum, pool) => sum + pool.count, 0);
    const delegate = async () => {
      const isOwn = isComplete && JSON.stringify(action) !== JSON.stringify(offer.action);
      if (!isOwn || (await play([action]))) await this.orders.give("auto");
    };
    return [
      h("p", { class: "reason" }, this.losses, " ", t("regroup.survivors", { count })),
      h(
        "div",
        { class: "slots two", "data-key": "regroup" },
        button(t("regroup.always"), delegate),
        this.#confirmButton(play, "primary"),
      ),
    ];
  }

  #confirmButton(play, style) {
    const attributes = { class: style, disabled: !this.#layout?.isComplete };
    return button(t("place.confirm"), () => play([this.#layout.action]), attributes);
  }

  #helpChips() {
    const toggle = (help) => () => {
      if (!this.#helps.delete(help)) this.#helps.add(help);
      this.redraw();
    };
    const chip = (help) => button(capitalised(nameOf(help)), toggle(help), { "aria-pressed": this.#helps.has(help) });
    const helps = helpsOnOffer(this.offers);
    return (
      helps.length > 0 &&
      h(
        "div",
        { class: "helps", role: "group", "aria-label": t("conquer.helps"), "data-key": "helps" },
        h("div", { class: "row" }, h("b", {}, t("conquer.helps")), helps.map(chip)),
        [...this.#helps].map(cardText),
      )
    );
  }

  /** The hand, the forecast, and three buttons that keep their places whether or not they can be used. */
  #closing(legal, means, play) {
    const [[end], [undo], declines] = [
      ofType(this.offers, "end_turn"),
      ofType(legal.other_actions, "undo"),
      ofType(this.offers, "decline"),
    ];
    const isPlaced = this.#layout?.isComplete ?? true;
    const ending = end && isPlaced ? [this.#layout?.action, end.action].filter(Boolean) : null;
    const emptied = this.#layout?.emptied(this.game) ?? [];
    const canConquer = ofType(this.offers, "conquer").length > 0;
    return [
      h("div", { class: "outlook" }, means, end && this.forecaster.render(ending, this.game.version)),
      emptied.length > 0 &&
        h(
          "small",
          { class: "emptied" },
          t("place.emptied", { count: emptied.length, ids: listed(emptied.map(String)) }),
        ),
      h(
        "div",
        { class: "slots", "data-key": "slots" },
        button(t("undo"), () => play([undo.action]), { disabled: !undo }),
        button(t("decline"), () => this.#decline(declines, play), { disabled: !declines.length }),
        button(t("end"), () => this.#end(ending, canConquer, play), {
          class: !canConquer && "primary",
          disabled: !end,
        }),
      ),
    ];
  }

  async #end(ending, canConquer, play) {
    if (!ending) {
      this.#choose("place");
      return tell(t("end.unplaced"), 8);
    }
    const { round } = this.game;
    const effects = this.#stoppedIn === round ? [] : ofType(this.offers, "use").map(({ action }) => action.effect);
    const missed = [
      canConquer && t("end.conquests"),
      effects.length > 0 && t("end.unused", { names: listed([...new Set(effects)].map(nameOf)) }),
    ].filter(Boolean);
    if (missed.length && !(await goesAhead(t("end.ask"), [...missed, t("end.final")].join(" "), t("end")))) return;
    if ((await play(ending)) && this.#offered && this.game.phase === "close") this.#stoppedIn = round;
  }

  async #decline(offers, play) {
    const chosen = await askDecline(this.game, offers, this.forecaster);
    if (chosen) await play([chosen]);
  }
}

const heading = (title, tag) =>
  h(
    "div",
    { class: "spread", "data-key": "heading" },
    h("h2", {}, title),
    tag && h("span", { class: "tag bright" }, tag),
  );

/** The same targets as on the board, for small screens and for keyboards. */
export function targetList({ targets }) {
  const row = ([id, { label, note, price, risky, run }]) =>
    h(
      "li",
      { "data-key": id },
      terrainIcon(terrainOf(id)),
      h(
        "span",
        {},
        // For voice control, a button shows only words that are in its name. The CSS stretches it over the row.
        button(t("region", { id }), run, { "aria-label": label, "aria-description": note }),
        ` · ${terrainName(id)}`,
        note && h("small", {}, note),
      ),
      price !== undefined && h("b", { class: risky ? "price risky" : "price" }, price),
    );
  return h("ul", { class: "targets", "aria-label": t("turn.targets") }, [...targets].map(row));
}
