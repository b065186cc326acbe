// The page's words. They all come from the host.

/** @import { Texts } from "./messages.js" */

/** @type {Texts} */
export const texts = { lang: "", labels: {}, colours: [], bots: [], rules: [] };

/** @param {string} name That of a `Label` in `words/page.rs`. */
export function word(name) {
  return texts.labels[name];
}

/** @param {Texts} given */
export function useTexts(given) {
  Object.assign(texts, given);
  document.documentElement.lang = given.lang;
  for (const part of document.querySelectorAll("[data-word]")) part.textContent = word(String(part.getAttribute("data-word")));
  for (const part of document.querySelectorAll("[data-label]")) part.setAttribute("aria-label", word(String(part.getAttribute("data-label"))));
}
