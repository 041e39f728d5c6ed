// A seat's private note. What is typed stays in this browser until it is saved, and never replaces text unseen.

import { get, tagged } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { forgetDraft, keepDraft, keptDraft } from "../secrets.js";
import { t } from "../texts.js";
import { myself } from "./members.js";

const LONGEST_NOTE = 4000;

export class Note {
  #base = null; // the server's text, from which this one was edited
  #text = null;
  #rival = null; // the server's text, if another device has changed it since

  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
    this.path = `${feed.path}/note`;
  }

  render() {
    if (this.#text === null) this.#restoreDraft();
    const isUnsaved = this.#text !== this.#base;
    return h(
      "details",
      { class: "panel fold note", "data-key": "note", open: isUnsaved },
      h("summary", { onclick: this.#load }, t("note.title")),
      this.#text === null
        ? h("small", {}, t("note.loading"))
        : h(
            "div",
            { class: "stack" },
            this.#field(),
            this.#rival === null ? this.#saving(isUnsaved) : this.#conflict(),
          ),
    );
  }

  #field() {
    const oninput = ({ target }) => this.#hold(this.#base, target.value);
    const attributes = { "aria-label": t("note.title"), rows: 5, maxlength: LONGEST_NOTE, dir: "auto", oninput };
    return h("textarea", attributes, this.#text);
  }

  #saving(isUnsaved) {
    return h(
      "div",
      { class: "spread" },
      h("small", { role: "status" }, t(isUnsaved ? "note.unsaved" : this.#text ? "note.saved" : "note.private")),
      button(t("note.save"), this.#save, { disabled: !isUnsaved }),
    );
  }

  #conflict() {
    const settle = (text) => () => {
      const rival = this.#rival;
      this.#rival = null;
      this.#hold(rival, text);
      return this.#save();
    };
    return h(
      "div",
      { class: "stack", "data-key": "conflict" },
      h("p", { class: "warning", role: "alert" }, t("note.conflict")),
      h("blockquote", { dir: "auto" }, this.#rival),
      h(
        "div",
        { class: "row" },
        button(t("note.keep_both"), settle(`${this.#rival}\n\n${this.#text}`), { class: "primary" }),
        button(t("note.keep_mine"), settle(this.#text)),
        button(t("note.keep_theirs"), settle(this.#rival)),
      ),
    );
  }

  get #draftName() {
    const { game } = this.feed.now;
    return `note:${game.id}:${myself(game)}`;
  }

  #restoreDraft() {
    const draft = keptDraft(this.#draftName);
    if (draft) [this.#base, this.#text] = [draft.base, draft.text];
  }

  #hold(base, text) {
    [this.#base, this.#text] = [base, text];
    if (text === base) forgetDraft(this.#draftName);
    else keepDraft(this.#draftName, { base, text });
    const field = document.querySelector(".note textarea");
    if (field && field.value !== text) field.value = text;
    this.redraw();
  }

  #load = async () => {
    const { text } = await get(this.path);
    if (this.#text === this.#base) this.#hold(text, text);
  };

  #save = async () => {
    const [{ text: stored }, etag] = await tagged("GET", this.path);
    const text = this.#text;
    if (stored !== this.#base && stored !== text) {
      this.#rival = stored;
      return this.redraw();
    }
    try {
      if (stored !== text) await tagged("PUT", this.path, { text }, etag);
    } catch (problem) {
      if (problem.code !== "precondition_failed") throw problem;
      return this.#save();
    }
    this.#hold(text, this.#text);
  };
}
