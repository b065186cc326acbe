// Asks the host, one request at a time.

import { state, update } from "./state.js";

/** @import { Answer } from "./messages.js" */

const requests = {
  /** @type {Promise<unknown>} */
  last: Promise.resolve(),
  /** @type {(answer: Extract<Answer, { kind: "state" }>) => void} */
  onState: () => {},
};

/** @param {typeof requests.onState} listener It hears of each new state of the table, whichever request brought it. */
export function onNewTable(listener) {
  requests.onState = listener;
}

/**
 * @param {Answer} answer
 * @param {boolean} isLook
 */
function noteTrouble(answer, isLook) {
  const isTrouble = answer.kind === "error" || answer.kind === "unreachable";
  // That a turn was not saved stays on the page until the next try.
  const trouble = isTrouble ? { text: answer.text, lasts: answer.kind === "error" && !isLook } : { text: "", lasts: false };
  const isKept = isLook && state.trouble.lasts && answer.kind === "nothing";
  if (!isKept && trouble.text !== state.trouble.text) update({ trouble });
}

/**
 * Each goes with the revision that the last one left, so quick taps all count.
 * @param {unknown} request
 * @param {() => boolean} isWanted It is asked when the request's turn comes.
 * @returns {Promise<Answer>}
 */
export function send(request, isWanted = () => true) {
  /** @returns {Promise<Answer>} */
  const ask = async () => {
    if (!state.host || !isWanted()) return { kind: "nothing" };
    const answer = await state.host.ask({ request, revision: state.revision, bottom: state.settings.bottom });
    noteTrouble(answer, request === "look");
    if (answer.kind === "state") requests.onState(answer);
    return answer;
  };
  const asked = requests.last.then(ask, ask);
  // These two take long and change nothing, so no turn waits for them.
  if (request !== "analysis" && request !== "files") requests.last = asked;
  return asked;
}
