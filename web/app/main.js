// Starts the app, in the browser's language, on whatever its address asks for.

import { byId, find } from "../page/dom.js";
import { button } from "../page/parts/controls.js";
import { start } from "../page/start.js";
import { enter, state } from "../page/state.js";
import { unpack } from "../page/unpack.js";
import { texts, useTexts, word } from "../page/words.js";
import { appFiles, warmUp } from "./engine.js";
import { TABLE_PREFIX, appHost, goOnWith } from "./host.js";
import { keepOffline, listenForInstallOffer, takeShared } from "./install.js";
import { app, listenForBack } from "./navigation.js";
import { showNotice } from "./notices.js";
import { home, showHome, showLearning } from "./screens/home.js";
import { showRuleBookPage } from "./screens/learn.js";
import { openContent, openLink, showOpen } from "./screens/opening.js";
import { LESSON_PREFIX, editLesson, showWorkshop } from "./screens/workshop.js";
import { LINK_PREFIX, backUp } from "./sending.js";
import { hasUnsavedGames, onStoreStatus } from "./store.js";

/** @import { Setup, Texts } from "../page/messages.js" */

/** @type {{ texts: Texts[], setup: Setup, cover: string, files: Record<string, string> }} */
const built = JSON.parse(unpack(find("#data", HTMLScriptElement).text));

/** @param {string} [lang] */
function rememberedLanguage(lang) {
  try {
    if (lang) localStorage.setItem("tok language", lang);
    return localStorage.getItem("tok language");
  } catch {
    return null;
  }
}

function preferredTexts() {
  const wanted = [rememberedLanguage(), ...navigator.languages].map((tag) => built.texts.find(({ lang }) => lang === tag?.slice(0, 2)));
  return wanted.find(Boolean) ?? built.texts[0];
}

function switchAppLanguage() {
  const other = built.texts.find(({ lang }) => lang !== texts.lang) ?? texts;
  rememberedLanguage(other.lang);
  useTexts(other);
  showHome();
}

/** The first screen has no entry of the history to come back from, so there it goes by way of Learn. */
function showRuleBook() {
  if (!app.visit.leave) showLearning();
  showRuleBookPage();
}

/** An address from outside is cleared first, so that Back from what it opens leads to the first screen. */
async function followAppAddress() {
  const { hash } = location;
  if (!history.state?.isInside) history.replaceState(null, "", location.pathname + location.search);
  if (hash.startsWith(TABLE_PREFIX)) return goOnWith(hash.slice(TABLE_PREFIX.length), showHome);
  if (hash.startsWith(LESSON_PREFIX)) return editLesson(hash.slice(LESSON_PREFIX.length), () => showWorkshop(showHome));
  if (hash.startsWith(LINK_PREFIX)) return openLink(hash, showHome);
  showHome();
  const shared = hash === "#shared" ? await takeShared() : undefined;
  if (!shared) return undefined;
  showOpen(showHome);
  return openContent(shared, showHome);
}

Object.assign(appFiles, built.files);
Object.assign(home, { setup: built.setup, cover: built.cover, switchLanguage: switchAppLanguage });
start(appHost({ allTexts: built.texts, chooseLanguage: rememberedLanguage, showRuleBook, showText: showOpen, editLesson }), preferredTexts());
byId("trouble").after(byId("notices"));
onStoreStatus((isStoring) => showNotice("storage", isStoring ? null : word("NotStored"), [button("SaveAsFile", backUp)]));
listenForBack();
listenForInstallOffer();
// After Back, the address may be a link's again by the time that this is heard.
addEventListener("hashchange", ({ newURL }) => newURL.includes(LINK_PREFIX) && followAppAddress());
addEventListener("beforeunload", (event) => hasUnsavedGames() && event.preventDefault());
followAppAddress();
// The engine is fetched first, so that the copy for use with no network comes from the browser's cache.
warmUp().then(() => keepOffline(() => app.visit.leave === null && enter({ ...state.mode })));
