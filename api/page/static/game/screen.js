// A game's screen: its lobby, its play or its replay, round one board.

import { get } from "../api.js";
import { loadBlocks } from "../blocks.js";
import { button, confirmed, copyable, panel } from "../controls.js";
import { h, patch } from "../dom.js";
import { NextGame } from "../next-game.js";
import { isMyMove, standing } from "../people.js";
import { pushOffer } from "../push.js";
import { isUsingKey } from "../secrets.js";
import { session } from "../session.js";
import { signInOffer } from "../sign-in.js";
import { isPlaying } from "../table/members.js";
import { TablePanels } from "../table/panels.js";
import { language, t } from "../texts.js";
import { Board } from "./board.js";
import { Caption } from "./caption.js";
import { loadCards } from "./cards.js";
import { CatchUp, lossesOf } from "./catch-up.js";
import { Drawer } from "./drawer.js";
import { Feed } from "./feed.js";
import { Guide } from "./guide.js";
import { actionsThisTurn, hasMovedOn, lastSeen, regionsIn, stillStanding } from "./history.js";
import { cancelButton, clockButton } from "./hosting.js";
import { invitationPanel, lobbyPanels } from "./lobby.js";
import { chooseKey, mailKeyPanel } from "./mail-key.js";
import { marketList } from "./market.js";
import { ownName, recall, remember } from "./memory.js";
import { Outbox } from "./outbox.js";
import { withdrawQuestions } from "./questions.js";
import { askedMoment, cameByStep, replayBar } from "./replay.js";
import { resultPanel } from "./result.js";
import { roster } from "./roster.js";
import { showRules } from "./rules.js";
import { statusBar } from "./status.js";
import { chaptersOf, newsOf, newsPanel, revealCurrentStep, revealLatestNews, stepAt, storyPanel } from "./story.js";
import { findsPanel, seatsPanel } from "./table.js";
import { timeoutNotice } from "./timeout.js";
import { ofType } from "./tools.js";
import { Turn } from "./turn.js";

export async function showGame(main, id) {
  await chooseKey(id);
  await Promise.all([get(`/v1/games/${id}`).then((game) => loadCards(game.seats.length)), loadBlocks()]);
  await new Screen(main, id).start();
}

/** A notice's link may well be opened on a device that has not signed in yet, or holds another account. */
const watcherPanel = () =>
  panel("watching", t("watch.title"), !session.me && h("p", { class: "dim" }, t("watch.hint")), signInOffer());

/** Whether the viewer still has a game to play, or to watch. */
const goesOn = (game) => game.status === "playing" && !game.seats[game.you]?.resigned;

const isOffered = (game, race) => game.market.some((combo) => combo.race === race);

class Screen {
  #drawn = null; // the game on the board
  #latest = null; // the game as it was when last drawn, whatever moment was shown
  #resigning = null;
  #read = {}; // the version at which the player last looked at the news, at the market, and caught up

  constructor(main, id) {
    this.main = main;
    this.feed = new Feed(id, this.draw);
    this.board = new Board();
    this.outbox = new Outbox(this.feed, this.#showSending);
    this.table = new TablePanels(this.feed, this.draw);
    this.turn = new Turn(this.feed.path, this.outbox.send, this.table.orders, this.draw);
    this.caption = new Caption(this.feed.path, this.draw);
    this.guide = new Guide(this.draw);
    this.drawer = new Drawer(this.draw);
    this.catchUp = new CatchUp(this.feed);
    this.next = new NextGame(this.feed, this.draw);
    const names = ["top", "caption", "table", "side"];
    this.parts = Object.fromEntries(names.map((name) => [name, h("div", { class: `at-${name}` })]));
  }

  async start() {
    const look = () => this.feed.look(askedMoment(this.feed.now.game));
    const { top, caption, table, side } = this.parts;
    const stage = h("div", { class: "at-board" }, this.board.element, caption);
    await this.feed.reach();
    await look();
    this.main.replaceChildren(top, stage, table, side);
    this.draw();
    this.#scrollPanes();
    addEventListener("hashchange", async () => {
      const isStep = cameByStep();
      this.drawer.close();
      await look();
      if (this.feed.past && !isStep) stage.scrollIntoView({ block: "nearest" });
    });
    this.outbox.resume();
    this.feed.follow();
  }

  #showSending = () => {
    this.main.setAttribute("aria-busy", Boolean(this.outbox.sending));
    if (this.outbox.sending) this.drawer.close();
    this.draw();
  };

  draw = () => {
    const { now, past, events } = this.feed;
    const { game, picture } = past ?? now;
    const [drawn, focused, sheetBefore] = [this.#drawn, document.activeElement, this.drawer.shown];
    const isNewMoment = drawn?.version !== game.version;
    this.#drawn = game;
    if (drawn && isNewMoment && (past || this.#hasMovedOn(drawn))) this.caption.reset();
    if (this.#latest?.version !== now.game.version) this.#follow(now.game);

    const chapters = chaptersOf(now.story);
    const step = stepAt(chapters, game.version);
    const mode = past || !["lobby", "playing"].includes(game.status) ? "replay" : game.status;
    const scene = { lobby: this.#lobby, playing: this.#playing, replay: this.#replay }[mode].call(this, game, chapters);
    const { notices, shortcut, controls, strips, turn, side, sheets } = scene;
    const { targets = new Map(), flagged = new Set(), outlined = {}, drafts, attemptOn } = scene;
    const latest = scene.latest ?? (step.round !== null && step.texts.join(" "));
    const { inspected, inspect, isLooking } = this.caption;
    const pending = this.outbox.sending?.actions[0].region;

    document.title = `${standing(now.game)} · Underground`;
    this.main.className = `game in-${mode}`;
    this.main.dataset.version = game.version;
    this.board.draw(picture, { targets, flagged, outlined, drafts, pending, inspected, inspect, isLooking });
    // A result that a replay comes to goes below the board, or the controls would jump from under the finger.
    const result =
      game.result && resultPanel(game, now.scores, chapters[1].start, this.feed.events, this.table.result());
    const rules = () => showRules(picture, this.guide.restart);
    patch(this.parts.top, statusBar(this.feed, game, shortcut, rules), this.table.notices(), notices, !past && result);
    const victory = events.slice(step.seq - 1, step.version).find(({ type }) => type === "monsters_defeated");
    const found = game.regions.find(({ id }) => id === victory?.data.region);
    patch(
      this.parts.caption,
      controls,
      this.caption.render({ game, picture, latest, found, targets, attemptOn, zoomButton: this.board.zoomButton() }),
      strips,
    );
    const showCards = () => this.drawer.open("players");
    patch(this.parts.table, sheets && [roster(game, showCards), this.drawer.render(sheets.filter(Boolean))]);
    const next = !past && this.next.render();
    const dock = next && h("div", { class: "dock next", "data-key": "next" }, next);
    patch(this.parts.side, turn, dock, this.table.offers(), side, past && result);
    if (isNewMoment || sheetBefore !== this.drawer.shown) this.#scrollPanes();
    if (!focused.isConnected)
      (this.main.querySelector(".turn") ?? this.parts.top.querySelector("h1")).focus({ preventScroll: true });
    this.#attendToSheet(sheets);
  };

  #hasMovedOn({ version, you, phase }) {
    return version > this.feed.now.game.version || hasMovedOn(this.feed.events, version, you, phase === "regroup");
  }

  /** The game has a new version: questions that it outdates go, and an ending comes into view. */
  #follow(game) {
    if (!this.#latest) this.#read = recall(ownName("read", game)) ?? {};
    else if (this.#hasMovedOn(this.#latest)) withdrawQuestions();
    if (!isMyMove(game)) this.turn.rest(game);
    if (game.result) this.guide.noteEnd(game);
    if (this.#latest && goesOn(this.#latest) && !goesOn(game)) {
      this.#resigning?.abort();
      if (!this.feed.past) scrollTo(0, 0);
    }
    this.#latest = game;
  }

  /** Whatever is in sight has been read. */
  #attendToSheet(sheets = []) {
    const { name, unread } = sheets.find((sheet) => sheet?.name === this.drawer.shown) ?? {};
    const { game } = this.feed.now;
    if (name === "more" && isPlaying(game)) this.table.orders.load();
    if (unread && name !== "talk" && this.#read[name] !== game.version) this.#markRead(name);
    this.table.talk.noteReading();
    this.table.planner.follow();
  }

  #markRead(...names) {
    const { game } = this.feed.now;
    for (const name of names) this.#read[name] = game.version;
    remember(ownName("read", game), this.#read);
    this.draw();
  }

  #scrollPanes() {
    revealCurrentStep();
    if (!isMyMove(this.feed.now.game)) revealLatestNews();
  }

  #lobby(game) {
    const side = [lobbyPanels(game, this.feed), this.table.conversation(), this.table.aside(), this.#extras()];
    return { notices: pushOffer(game, this.draw), side };
  }

  #playing(game, chapters) {
    const { events, now } = this.feed;
    const seen = lastSeen(events, game.you);
    const recent = stillStanding(events).filter(({ seq }) => seq > seen);
    const attack = events.findLast(({ type }) => type === "turn_started")?.seq ?? 0;
    const { panel, tool, targets, drafts } = now.legal.actions.length
      ? this.turn.render(game, now.legal, lossesOf(game, events, attack).text)
      : {};
    const { strip, planned } = this.table.planner.inTurn(this.outbox.send);
    const isUnderWay = actionsThisTurn(events, game).length > 0;
    const isTheirs = ({ type, seat }) => type === "region_conquered" && seat !== game.you;
    const identity = game.you === null ? watcherPanel() : isUsingKey() && mailKeyPanel(game);
    const isConquering =
      panel && game.phase === "conquer" && (tool?.id === "conquer" || !ofType(now.legal.actions, "conquer").length);
    const { sheet, shortcut, losses } = this.#news(game, chapters, seen);
    const firstMove = events.find(({ type }) => type === "action_taken")?.seq;
    const isNewCombo = ({ type, seq, data }) =>
      type === "combo_offered" && seq > Math.max(firstMove, this.#read.market ?? 0) && isOffered(game, data.race);
    const isPicking = panel && game.phase === "pick";
    const reveal = () => this.main.querySelector(".turn").scrollIntoView();
    const market = isPicking ? { reveal } : { unread: isUnderWay ? 0 : recent.filter(isNewCombo).length };
    const toCombos = isPicking && !tool && button(t("pick.go"), reveal, { class: "primary to-combos" });
    return {
      notices: [invitationPanel(game, this.feed), timeoutNotice(this.feed, this.draw), pushOffer(game, this.draw)],
      shortcut: [!isUnderWay && shortcut, toCombos],
      // As a move begins, a rival's score would only crowd the board. A regroup's dock tells its own losses.
      latest: panel && !isUnderWay ? game.phase !== "regroup" && losses.text : null,
      strips: [strip, panel && this.guide.render(game, now.legal.actions, tool)],
      turn: panel,
      side: identity,
      sheets: [sheet, ...this.#sheets(game, market)],
      targets,
      flagged: regionsIn(game.you === null || isUnderWay ? [] : recent.filter(isTheirs)),
      outlined: { planned },
      drafts,
      attemptOn: isConquering && ((region) => this.turn.attemptOn(region)),
    };
  }

  /** Its sheet, and a button that plays it on the board, for as long as it has a turn that was not played there. */
  #news(game, chapters, seen) {
    const news = newsOf(game, chapters, seen);
    const losses = lossesOf(game, this.feed.events, seen);
    const since = (name) =>
      news.turns.filter(({ seat, steps }) => seat !== game.you && steps.at(-1).version > (this.#read[name] ?? 0));
    const play = () => {
      const versions = news.turns.flatMap(({ steps }) => steps.map(({ version }) => version));
      scrollTo(0, 0);
      this.#markRead("news", "played");
      return this.catchUp.play([...new Set([news.turns[0].steps[0].seq - 1, ...versions])], losses);
    };
    return {
      sheet: { name: "news", content: newsPanel(news, game.version, losses.text, play), unread: since("news").length },
      shortcut: since("played").length > 0 && button(t("news.catch_up"), play),
      losses,
    };
  }

  #sheets(game, market) {
    const talk = this.table.conversation();
    const combos = !market?.reveal && panel("market", t("market.title"), marketList(game));
    return [
      { name: "players", content: [seatsPanel(game, this.feed), findsPanel(game)] },
      game.status === "playing" && { name: "market", content: combos, ...market },
      talk && { name: "talk", content: talk, unread: this.table.talk.unread.length },
      { name: "more", content: [this.table.aside(), this.#extras()] },
    ];
  }

  #replay(game, told) {
    const { events, now, past } = this.feed;
    const { losses } = this.catchUp;
    const chapters = now.audit ? chaptersOf(now.audit) : told;
    const step = stepAt(chapters, game.version);
    const wayBack = t(now.game.result ? "replay.result" : isMyMove(now.game) ? "replay.your_move" : "replay.now");
    const link = copyable(t("replay.link"), `${location.origin}${location.pathname}#at=${game.version}`);
    const advised = this.table.advice.marks();
    const lost = past && losses && game.you !== null && (losses.text || t("lost.nothing"));
    return {
      notices: lost && h("p", { class: "losses", role: "status" }, lost),
      side: [
        this.table.advice.render(),
        storyPanel(chapters, step, this.feed),
        panel("moment", t("replay.link"), link),
      ],
      sheets: this.#sheets(game),
      shortcut: past && h("a", { class: "button primary", href: "#" }, wayBack),
      controls: (past || !game.result) && replayBar(chapters, now.game),
      flagged: regionsIn(advised.size ? [] : events.slice(step.seq - 1, Math.min(step.version, game.version))),
      outlined: { lost: losses?.regions, planned: advised },
      drafts: advised,
    };
  }

  #extras() {
    const { path, now, past } = this.feed;
    const { game, legal } = now;
    const [resignation] = ofType(legal.other_actions, "resign");
    const resign = async () => {
      this.#resigning = new AbortController();
      const isSure = await confirmed(t("resign.ask"), t("resign.why"), t("resign"), this.#resigning.signal);
      if (isSure) await this.outbox.send([resignation.action]);
    };
    return h(
      "div",
      { class: "row extras" },
      h("a", { href: `${path}/board.svg?version=${(past ?? now).game.version}&lang=${language}` }, t("picture")),
      !(past ?? now).game.result && h("a", { href: `${path}/export`, download: true }, t("export")),
      !game.paused && clockButton(game, this.feed),
      game.status === "playing" && cancelButton(game, this.feed),
      resignation && button(t("resign"), resign, { class: "danger" }),
    );
  }
}
