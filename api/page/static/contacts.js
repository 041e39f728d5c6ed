// Choosing people by name, among those whom the player has played or shares a league with.

import { get } from "./api.js";
import { checkbox, choose, field } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./texts.js";

/** @typedef {Pick<Api["Contact"], "id" | "shown_name">} Person */

const TICKED = "player:";

/** @returns {Promise<Person[]>} */
const loadContacts = async () => (await get("/v1/me/contacts")).contacts;

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Hides the names that do not match, but none that is ticked. */
function searchField(autofocus = false) {
  const nobody = h("small", { role: "status", hidden: true }, t("contacts.no_match"));
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    const picker = /** @type {HTMLElement} */ (target.closest("fieldset, dialog"));
    const rows = /** @type {HTMLElement[]} */ ([...picker.querySelectorAll(".check, .choice")]);
    const matches = rows.filter((row) => folded(row.textContent ?? "").includes(folded(target.value)));
    for (const row of rows) row.hidden = !matches.includes(row) && !row.querySelector(":checked");
    nobody.hidden = matches.length > 0;
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Enter") event.preventDefault(); // or it would send the form
  }
  const input = h("input", { type: "search", autocomplete: "off", autofocus, oninput, onkeydown });
  return [field(t("contacts.search"), input), nobody];
}

/**
 * @param {Person} person
 * @param {boolean} checked
 */
export const tickBox = ({ id, shown_name }, checked) =>
  h("div", { "data-key": id }, checkbox(shown_name, { name: TICKED + id, checked }));

/** @param {Record<string, unknown>} fields Those of a form with tick boxes. */
export const ticked = (fields) =>
  Object.keys(fields).flatMap((name) => (name.startsWith(TICKED) ? [name.slice(TICKED.length)] : []));

/**
 * It shows itself once there is somebody to offer.
 * @param {(event: Event) => void} onchange
 * @param {Person} [guest] Somebody who is ticked from the start.
 */
export function contactPicker(onchange, guest) {
  const list = h("div", { class: "roster" }, guest && tickBox(guest, true));
  const legend = h("legend", {}, t("contacts.invite"));
  const picker = h("fieldset", { class: "picker", hidden: !guest, onchange }, legend, searchField(), list);
  loadContacts().then((contacts) => {
    list.append(...contacts.filter(({ id }) => id !== guest?.id).map((person) => tickBox(person, false)));
    picker.hidden = !list.childElementCount;
  });
  return picker;
}

/**
 * @param {(string | null)[]} taken Those who cannot be chosen.
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>}
 */
export async function chooseContact(taken, signal) {
  const people = (await loadContacts()).filter(({ id }) => !taken.includes(id));
  const choices = people.map(({ id, shown_name }) => ({ label: shown_name, value: id }));
  if (signal.aborted) return undefined;
  return choose(t("host.whom"), people.length ? searchField(true) : t("contacts.none"), choices, signal);
}

/**
 * The server can name an account that has been deleted only by its id.
 * @param {string[]} players
 * @returns {(problem: Error) => never}
 */
export const explainGone = (players) => (problem) => {
  if (players.some((id) => problem.message.includes(id))) problem.message = t("contacts.gone");
  throw problem;
};
