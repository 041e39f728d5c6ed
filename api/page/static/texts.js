// The page's own words. Cards, stories and refusals come from the server, in the same language.

export const LANGUAGES = await (await fetch("/page/languages.json")).json();

const offers = [localStorage.getItem("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
export const language = offers.find((offer) => Object.hasOwn(LANGUAGES, offer)) ?? "en";

const texts = await (await fetch(`/page/texts/${language}.json`)).json();

/** A text with its `{holes}` filled. One with two forms takes the first when `count` is 1. */
export function t(key, holes = {}) {
  const text = texts[key] ?? key;
  const form = Array.isArray(text) ? text[holes.count === 1 ? 0 : 1] : text;
  return form.replace(/\{(\w+)\}/g, (_, name) => holes[name]);
}

export const keepLanguage = (chosen) => localStorage.setItem("language", chosen);

export const listed = (items) => new Intl.ListFormat(language).format(items);

export const percent = (chance) => new Intl.NumberFormat(language, { style: "percent" }).format(chance);

export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
