// Keeps one version of the app for use with no network. The build puts `RELEASE` in front of this.
// A new version waits until the old one has no tab left, or until its only tab asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One site may have several copies of the app, each under its own path. */
const PREFIX = `tok ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const SHARED = `tok shared ${worker.registration.scope}`;
/** These are kept only once the page has used them, or has asked for them. */
const LARGE_FILES = Object.values(RELEASE.files).filter((name) => /^(jobs|full)-/.test(name));

async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Whoever has had a large engine must still have it offline after an update. */
async function install() {
  const kept = (await Promise.all((await oldCaches()).map(async (name) => (await caches.open(name)).keys()))).flat();
  /** @param {string} name */
  const wasKept = (name) => kept.some(({ url }) => url.startsWith(`${worker.registration.scope}${name.split("-")[0]}-`));
  const names = Object.values(RELEASE.files).filter((name) => !LARGE_FILES.includes(name) || wasKept(name));
  // While a site is being replaced, or from a cache on the way, the page may still be another version's.
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(`data-release="${RELEASE.version}"`)) throw new Error("The page is another version's");
  const cache = await caches.open(CACHE);
  await cache.addAll([...names, new Request("manifest.json", { cache: "no-cache" })]);
  await cache.put("./", new Response(page.body, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function fromCache(name, request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  // A browser refuses a redirected response for a page, and some hosts redirect from names that end in `.html`.
  if (kept) return kept.redirected ? new Response(kept.body, { headers: kept.headers }) : kept;
  const response = await fetch(request);
  // With the storage full, the file still serves this once.
  if (response.ok && LARGE_FILES.includes(name)) await cache.put(name, response.clone()).catch(() => {});
  return response;
}

/** @param {Request} request What another app has shared is left for the page to open. */
async function receive(request) {
  const form = await request.formData();
  const file = form.get("file");
  const content = file instanceof File && file.size > 0 ? file : [form.get("text"), form.get("url")].filter(Boolean).join("\n");
  await (await caches.open(SHARED)).put("shared", new Response(content));
  return Response.redirect(`${worker.registration.scope}#shared`, 303);
}

/** @param {ExtendableMessageEvent} event */
async function updateIfAlone({ source }) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const own = tabs.filter((tab) => tab.frameType === "top-level" && tab.url.startsWith(worker.registration.scope));
  if (own.length > 1) source?.postMessage("other tabs");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  /** @param {string[]} names */
  const keep = (names) => Promise.all(names.map((name) => fromCache(name, new Request(name))));
  event.waitUntil(event.data === "update" ? updateIfAlone(event) : keep(event.data));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  const name = request.url.startsWith(scope) ? request.url.slice(scope.length).split(/[?#]/)[0] : null;
  if (name === "share" && request.method === "POST") event.respondWith(receive(request));
  else if (name === "" || name === "index.html") event.respondWith(fromCache("./", request));
  else if (name && [...Object.values(RELEASE.files), "manifest.json"].includes(name)) event.respondWith(fromCache(name, request));
});
