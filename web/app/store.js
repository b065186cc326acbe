// Keeps the games in IndexedDB. What the browser refuses to keep stays in memory, and is tried again with the next change.

/** @import { Kept, Saved } from "./messages.js" */

/** A later version must open this one's records: `web/tests/stored` has some. */
const STORE_VERSION = 1;
/** Safari has been known never to answer. */
const OPENING_PATIENCE_MS = 4000;

const store = {
  /** @type {Promise<IDBDatabase> | null} */
  database: null,
  /** @type {Map<string, { game: Saved, storedLog: string | null }>} With the log that the database had before. */
  unsaved: new Map(),
  /** @type {Map<string, Saved>} As they were last read or written, in case the database can no longer be read. */
  seen: new Map(),
  /** @type {Promise<boolean> | undefined} */
  persistence: undefined,
  /** @type {(isStoring: boolean) => void} */
  onStatus: () => {},
};

/** @param {typeof store.onStatus} listener */
export function onStoreStatus(listener) {
  store.onStatus = listener;
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tok", STORE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    setTimeout(reject, OPENING_PATIENCE_MS);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>} It settles once the whole transaction has.
 */
async function transact(mode, act) {
  const database = await (store.database ??= openDatabase());
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("games", mode);
    const request = act(transaction.objectStore("games"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * A browser may close the connection of a tab that has slept, so a failure gets one more try with a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<{ result: T } | null>} Null if the browser refuses.
 */
async function tryStore(mode, act) {
  for (let tries = 0; tries < 2; tries++) {
    try {
      return { result: await transact(mode, act) };
    } catch {
      store.database = null;
    }
  }
  store.onStatus(false);
  return null;
}

/** @returns {Promise<Saved[]>} The one that was begun last comes first. */
export async function allGames() {
  const found = await tryStore("readonly", (games) => games.getAll());
  if (found) store.seen = new Map(found.result.map((game) => [game.id, game]));
  const unsaved = [...store.unsaved.values()].map(({ game }) => game);
  const stored = [...store.seen.values()].filter(({ id }) => !store.unsaved.has(id));
  return [...stored, ...unsaved].sort((one, other) => other.created - one.created);
}

/**
 * @param {string} id
 * @returns {Promise<Saved | undefined>}
 */
export async function loadGame(id) {
  if (store.unsaved.has(id)) return store.unsaved.get(id)?.game;
  const found = await tryStore("readonly", (games) => games.get(id));
  if (found?.result) store.seen.set(id, found.result);
  return found ? found.result : store.seen.get(id);
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {Kept} kept
 * @returns {Saved}
 */
export function newRecord({ log, summary }) {
  return { id: newId(), log, summary, created: Date.now(), changed: Date.now() };
}

/**
 * Reading and writing are one transaction, so two tabs cannot overwrite each other.
 * @param {Saved} game
 * @param {string | null} oldLog The one that the change was made to. A new game has none.
 * @returns {Promise<boolean>} False if another tab has changed or deleted the game meanwhile.
 */
export async function saveGame(game, oldLog) {
  const held = store.unsaved.get(game.id);
  const storedLog = held ? held.storedLog : oldLog;
  // Firefox puts this to the user, so it is not asked before there is something to keep, nor more than once.
  store.persistence ??= navigator.storage?.persist?.().catch(() => false);
  const found = await tryStore("readwrite", (games) => {
    const request = games.get(game.id);
    request.onsuccess = () => {
      const isAsExpected = (request.result?.log ?? null) === storedLog;
      if (isAsExpected) games.put(game);
      // Both tabs have turns that the other lacks, so the other's game is kept as a copy.
      else if (held) [game, ...(request.result ? [{ ...request.result, id: newId() }] : [])].forEach((record) => games.put(record));
    };
    return request;
  });
  if (!found) {
    store.unsaved.set(game.id, { game, storedLog });
    return true;
  }
  store.unsaved.delete(game.id);
  if (store.unsaved.size === 0) store.onStatus(true);
  const isSaved = held !== undefined || (found.result?.log ?? null) === storedLog;
  if (isSaved) store.seen.set(game.id, game);
  return isSaved;
}

/** @param {string} id */
export async function deleteGame(id) {
  store.unsaved.delete(id);
  store.seen.delete(id);
  await tryStore("readwrite", (games) => games.delete(id));
}

export function hasUnsavedGames() {
  return store.unsaved.size > 0;
}

/**
 * A game that is here already is not added again, and none is ever replaced.
 * @param {Kept[]} games
 * @returns {Promise<number>} How many were added.
 */
export async function addGames(games) {
  /** @type {Map<string, number>} Two games may have one log, as when each has only its result. */
  const copies = new Map();
  for (const { log } of await allGames()) copies.set(log.trimEnd(), (copies.get(log.trimEnd()) ?? 0) + 1);
  let added = 0;
  for (const game of games) {
    const here = copies.get(game.log.trimEnd()) ?? 0;
    if (here > 0) copies.set(game.log.trimEnd(), here - 1);
    else await saveGame({ ...newRecord(game), created: Date.now() + added++ }, null);
  }
  return added;
}
