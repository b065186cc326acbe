// The host of a saved page. It answers from what was worked out when the file was written.

import { byId } from "../dom.js";

/** @import { GameDocument, Host } from "../messages.js" */

/** @param {string} name */
function partOfRecord(name) {
  return document.querySelector(`#record [data-part="${name}"]`)?.innerHTML ?? null;
}

/**
 * The parts of HTML are in the file only once, where a reader with no script sees them.
 * @param {GameDocument} game
 * @returns {Host}
 */
export function savedHost(game) {
  const file = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const parts = { list: partOfRecord("list") ?? "", result: partOfRecord("result"), chart: partOfRecord("chart"), report: partOfRecord("report") };
  const toIndex = document.getElementById("all-games");
  if (toIndex) byId("more").prepend(toIndex);
  return {
    canChange: false,
    ask: async ({ request }) => (request === "files" ? { kind: "files", replay: file, log: null } : { kind: "document", document: { ...game, parts } }),
  };
}
