// Installing the app, keeping it for use with no network, and taking a new version when no game is open.

import { element, pause } from "../page/dom.js";
import { openSheet } from "../page/parts/sheet.js";
import { word } from "../page/words.js";
import { filesForJobs } from "./engine.js";
import { toast } from "./notices.js";

/** The engine for jobs is large, and a game that has just begun comes first. */
const JOBS_DELAY_MS = 8000;

const installation = {
  /** @type {(Event & { prompt: () => void }) | null} The browser's own offer, where it makes one. */
  offer: null,
  /** @type {ServiceWorkerRegistration | null} */
  registration: null,
};

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

export function offerToInstall() {
  const { offer } = installation;
  installation.offer = null;
  if (offer) offer.prompt();
  else openSheet(word("Install"), ["MayBeErased", "InstallHelp"].map((label) => element("p", {}, word(label))));
}

export function listenForInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installation.offer = /** @type {typeof installation.offer} */ (event);
  });
}

/** @param {() => void} onUpdate It hears when a new version is ready. */
export async function keepOffline(onUpdate) {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    installation.registration = registration;
    const watch = () => registration.installing?.addEventListener("statechange", () => hasUpdate() && onUpdate());
    registration.addEventListener("updatefound", watch);
    watch();
    if (hasUpdate()) onUpdate();
    await pause(JOBS_DELAY_MS);
    (await navigator.serviceWorker.ready).active?.postMessage(filesForJobs());
  } catch {
    // A private window, or an address that is not secure, has no service worker. The app then needs the network.
  }
}

export function hasUpdate() {
  return Boolean(installation.registration?.waiting && navigator.serviceWorker.controller);
}

export function takeUpdate() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.onmessage = () => toast(word("OtherTabs"));
  installation.registration?.waiting?.postMessage("update");
}

/** @returns {Promise<Blob | undefined>} What another app has shared. It is given only once. */
export async function takeShared() {
  const name = `tok shared ${new URL("./", location.href)}`;
  const shared = await (await (await caches.open(name)).match("shared"))?.blob();
  await caches.delete(name);
  return shared;
}
