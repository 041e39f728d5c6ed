// What a move does not need at once: the news, the cards, the market and the talk, each one tap away.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";

// As in drawer.css. With this much room a sheet is always open beside the board; with less, it opens over it.
const ROOMY = matchMedia("(min-width: 1280px) and (min-height: 501px)");

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {unknown} [content]
 * @property {number} [unread] how much in it is new
 * @property {() => void} [reveal] in place of `content`, if that is on the screen already
 */

export class Drawer {
  /** @type {string | null} */
  #chosen = null;
  /** @type {string | null} */
  shown = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    ROOMY.addEventListener("change", redraw);
    addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog") && this.close());
  }

  /** @param {string | null} name */
  open(name) {
    this.#chosen = name;
    this.redraw();
  }

  /** Uncovers the board, if a sheet is over it. */
  close = () => {
    if (ROOMY.matches || !this.#chosen) return;
    const tab = document.querySelector(".drawer:focus-within [aria-expanded=true]");
    this.open(null);
    if (tab instanceof HTMLElement) tab.focus();
  };

  /**
   * A sheet that is closed stays in the document, with whatever was typed in it.
   * @param {Sheet[]} sheets
   */
  render(sheets) {
    const names = sheets.filter(({ reveal }) => !reveal).map(({ name }) => name);
    this.shown = names.find((name) => name === this.#chosen) ?? (ROOMY.matches ? names[0] : null);
    const body = (/** @type {Sheet} */ { name, content }) =>
      h("div", { class: "sheet", "data-key": name, hidden: name !== this.shown, tabindex: 0 }, content);
    return h(
      "div",
      { class: "drawer", "data-key": "drawer" },
      h("div", { class: "shade", "data-key": "shade", hidden: !this.shown, onclick: this.close }),
      h("div", { class: "drawer-tabs", role: "group", "aria-label": t("tabs") }, sheets.map(this.#tab)),
      sheets.map(body),
    );
  }

  /** @param {Sheet} sheet */
  #tab = ({ name, unread = 0, reveal }) => {
    const [label, isOpen] = [t(`tab.${name}`), name === this.shown];
    const toggle = () => {
      this.open(isOpen && !ROOMY.matches ? null : name);
      reveal?.();
    };
    return button([label, unread > 0 && [" ", h("b", { class: "unread" }, unread)]], toggle, {
      "data-key": name,
      "data-tab": name,
      "aria-expanded": isOpen,
      "aria-label": unread ? t("tab.unread", { label, count: unread }) : null,
    });
  };
}
