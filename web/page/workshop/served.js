// The workshop of `tok-replay play`, whose lesson is a file.

import { byId, find, setText } from "../dom.js";
import { start } from "../start.js";
import { update } from "../state.js";
import { unpack } from "../unpack.js";
import { texts, word } from "../words.js";
import { openWorkshop } from "./screen.js";

/** @import { Texts } from "../messages.js" */

/** @type {{ texts: Texts, log: string | null }} The log is that of the game which has led here. */
const given = JSON.parse(unpack(find("#data", HTMLScriptElement).text));

/** @param {unknown} request */
async function askProgram(request) {
  const response = await fetch(`workshop?lang=${texts.lang}`, { method: "POST", body: JSON.stringify(request) }).catch(() => null);
  if (!response?.ok) throw word(response ? "Refused" : "Gone");
  const answer = await response.json();
  if (answer.error) throw answer.error;
  if (answer.name) setText(byId("file-name"), answer.name);
  return answer;
}

async function openServedLesson() {
  const { text } = await askProgram("load");
  const turn = /^#turn=(\d+)$/.exec(location.hash)?.[1];
  // Loading the page again must not add the turn again.
  history.replaceState(null, "", location.pathname + location.search);
  await openWorkshop({
    edit: (edit) => askProgram({ edit }),
    save: async (old, fresh) => (await askProgram({ save: { old, new: fresh } })).text,
    export: async (wanted) => Uint8Array.from(atob((await askProgram({ export: wanted })).base64), (byte) => byte.charCodeAt(0)),
  }, text, turn && given.log ? { log: given.log, turn: Number(turn) } : null);
}

start({ canChange: false, ask: async () => ({ kind: "nothing" }), showRuleBook: () => open(`rules?lang=${texts.lang}`) }, given.texts);
byId("titles").append(Object.assign(document.createElement("small"), { id: "file-name" }));
openServedLesson().catch((why) => update({ trouble: { text: String(why), lasts: true } }));
