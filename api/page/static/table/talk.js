// Table talk. A message is kept, with its key, until the server has answered, so that it is said exactly once.

import { command, randomHex } from "../api.js";
import { isBlocked } from "../blocks.js";
import { panel, submit, tell } from "../controls.js";
import { h } from "../dom.js";
import { seatIcon } from "../game/picture.js";
import { forgetDraft, keepDraft, keptDraft } from "../secrets.js";
import { t } from "../texts.js";
import { dated } from "../time.js";
import { listen } from "./listening.js";
import { isMember, myself } from "./members.js";

const POLL_SECONDS = 25;
const LONGEST_MESSAGE = 500;

const typingField = () => document.querySelector(".talk input");

export class Talk {
  #messages = new Map(); // by id
  #after = 0;
  #isListening = false;
  #isSending = false;

  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
    addEventListener("scroll", this.noteReading, { passive: true });
    document.addEventListener("visibilitychange", this.noteReading);
  }

  render() {
    if (!this.#isListening) {
      this.#listen();
      this.#sendAll();
    }
    const lines = [...this.#heard.map(messageLine), ...this.#outbox.map(waitingLine)];
    return panel(
      "talk",
      t("talk.title"),
      h(
        "div",
        { class: "talk-log", role: "log", "aria-label": t("talk.messages"), tabindex: 0 },
        lines.length ? h("ol", {}, lines) : h("small", {}, t("talk.none")),
      ),
      h(
        "form",
        { onsubmit: this.#say },
        h("input", {
          "aria-label": t("talk.field"),
          placeholder: t("talk.field"),
          value: typingField()?.value, // the panel moves to a tab when the game starts
          maxlength: LONGEST_MESSAGE,
          autocomplete: "off",
          dir: "auto",
        }),
        submit(t("talk.send"), { class: null }),
      ),
    );
  }

  get #heard() {
    return [...this.#messages.values()]
      .filter(({ player }) => !isBlocked(player))
      .sort((one, other) => one.id - other.id);
  }

  get unread() {
    const [read, me] = [keptDraft(`${this.#draftName}:read`) ?? 0, myself(this.feed.now.game)];
    return this.#heard.filter(({ id, player }) => id > read && player !== me);
  }

  noteReading = () => {
    const bottom = document.querySelector(".talk-log")?.getBoundingClientRect().bottom;
    const latest = !document.hidden && bottom > 0 && bottom <= innerHeight && this.unread.at(-1);
    if (!latest) return;
    keepDraft(`${this.#draftName}:read`, latest.id);
    this.redraw();
  };

  get #draftName() {
    const { game } = this.feed.now;
    return `talk:${game.id}:${myself(game)}`;
  }

  get #outbox() {
    return keptDraft(this.#draftName) ?? [];
  }

  set #outbox(waiting) {
    if (waiting.length) keepDraft(this.#draftName, waiting);
    else forgetDraft(this.#draftName);
  }

  #say = (event) => {
    event.preventDefault();
    const text = typingField().value.trim();
    if (!text) return;
    typingField().value = "";
    this.#outbox = [...this.#outbox, { text, key: randomHex() }];
    this.redraw();
    document.querySelector(".talk-log").scrollTop = 0;
    this.#sendAll();
  };

  async #sendAll() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#outbox.length) {
      const [{ text, key }] = this.#outbox;
      try {
        const message = await command(`${this.feed.path}/messages`, { text }, key);
        this.#messages.set(message.id, message);
      } catch (problem) {
        tell(t("talk.refused", { reason: problem.message }));
        if (typingField()) typingField().value = `${text} ${typingField().value}`.trim();
      }
      this.#outbox = this.#outbox.filter((waiting) => waiting.key !== key);
      this.redraw();
    }
    this.#isSending = false;
  }

  async #listen() {
    this.#isListening = true;
    while (isMember(this.feed.now.game)) {
      const page = await listen(`${this.feed.path}/messages?after=${this.#after}&wait=${POLL_SECONDS}`);
      if (!page) continue;
      this.#after = page.next ?? page.last;
      for (const message of page.messages) this.#messages.set(message.id, message);
      if (page.messages.length) this.redraw();
    }
    this.#isListening = false;
  }
}

const messageLine = ({ id, seat, shown_name, text, at }) =>
  h(
    "li",
    { "data-key": id },
    h("div", { class: "speaker" }, seat !== null && seatIcon(seat), h("b", {}, shown_name), h("small", {}, dated(at))),
    h("p", { dir: "auto" }, text),
  );

const waitingLine = ({ text, key }) =>
  h("li", { class: "dim", "data-key": key }, h("small", {}, t("talk.sending")), h("p", { dir: "auto" }, text));
