// The host that is `tok-replay play`, asked over HTTP. The addresses are relative, so the page never holds the token.

import { texts, word } from "../words.js";

/** @import { Answer, Host } from "../messages.js" */

const PATIENCE_MS = 10_000;
const PATIENCE_FOR_ANALYSIS_MS = 120_000;
const FORBIDDEN = 403;

/** @param {Answer} answer A new language goes in the address, for when the page is loaded again. */
function keepingLanguage(answer) {
  if (answer.kind === "texts") history.replaceState(null, "", `?lang=${answer.texts.lang}`);
  return answer;
}

/** @type {Host} */
export const servedHost = {
  canChange: true,
  showRuleBook: () => open(`rules?lang=${texts.lang}`),
  openInWorkshop: (turn) => open(`workshop?lang=${texts.lang}#turn=${turn}`),

  /** @returns {Promise<Answer>} */
  async ask(message) {
    const patience = new AbortController();
    const isLong = message.request === "analysis" || message.request === "files";
    const timer = setTimeout(() => patience.abort(), isLong ? PATIENCE_FOR_ANALYSIS_MS : PATIENCE_MS);
    try {
      const response = await fetch(`ask?lang=${texts.lang}`, { method: "POST", body: JSON.stringify(message), signal: patience.signal });
      if (response.ok) return keepingLanguage(await response.json());
      return response.status === FORBIDDEN ? { kind: "unreachable", text: word("OldAddress") } : { kind: "error", text: word("Refused") };
    } catch {
      return { kind: "unreachable", text: word("Gone") };
    } finally {
      clearTimeout(timer);
    }
  },
};
