// Asks the engine, which runs in workers. The table has one of its own, so that long work never holds up a turn.

import { texts, word } from "../page/words.js";
import { hideWork, showProgress, showTrouble, showWork } from "./notices.js";

/** @import { EngineAnswer } from "./messages.js" */

/** A worker that the system has ended says nothing, and no turn takes this long. */
const TURN_PATIENCE_MS = 30_000;

/** The smallest module that has a SIMD type: one function type, which gives a `v128`. */
const SIMD_EXAMPLE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** @type {Record<string, string>} The real name of each of the app's files. */
export const appFiles = {};

class EngineWorker {
  /** @type {Worker | null} */
  worker = null;
  /** @type {((answer: EngineAnswer) => void)[]} Those who wait, in the order of their requests. */
  waiting = [];
  hasAnswered = false;

  /** @param {"table" | "jobs" | "full"} build */
  constructor(build) {
    this.build = build;
  }

  /** @param {EngineAnswer} answer It goes to all who wait. The next request starts another worker. */
  end(answer) {
    this.worker?.terminate();
    this.worker = null;
    this.hasAnswered = false;
    this.waiting.splice(0).forEach((resolve) => resolve(answer));
  }

  /** @param {string} label */
  fail(label) {
    this.end({ kind: "error", text: word(label) });
  }

  /** @param {MessageEvent<{ share?: number, failure?: string, json: string, bytes: Uint8Array }>} event */
  hear({ data: { share, failure, json, bytes } }) {
    if (share !== undefined) return showProgress(share);
    if (failure) return this.fail(failure);
    this.hasAnswered = true;
    this.waiting.shift()?.({ ...JSON.parse(json), bytes });
  }

  /**
   * @param {unknown} request
   * @param {Uint8Array} bytes
   * @returns {Promise<EngineAnswer>}
   */
  ask(request, bytes = new Uint8Array()) {
    if (!this.worker) {
      this.worker = new Worker(appFiles[`${this.build}.js`]);
      this.worker.onmessage = (event) => this.hear(event);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.fail(this.hasAnswered ? "EngineStopped" : "NotLoaded");
      };
    }
    this.worker.postMessage({ wasm: appFiles[`${this.build}.wasm`], message: JSON.stringify({ lang: texts.lang, request }), bytes });
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

const tableEngine = new EngineWorker("table");
const fullEngine = new EngineWorker("full");
/** The engine for jobs needs SIMD, which Safari has from 16.4 on. The full one does the same jobs without. */
const jobEngines = { jobs: WebAssembly.validate(SIMD_EXAMPLE) ? new EngineWorker("jobs") : fullEngine, full: fullEngine };

/** @param {unknown} request */
export async function askQuickly(request) {
  const isLoading = !tableEngine.hasAnswered;
  const isAnnounced = isLoading && !isWorking();
  if (isAnnounced) showWork("Loading");
  const patience = setTimeout(() => isLoading || tableEngine.fail("EngineStopped"), TURN_PATIENCE_MS);
  const answer = await tableEngine.ask(request);
  clearTimeout(patience);
  if (isAnnounced && !isWorking()) hideWork();
  return answer;
}

/** It fetches the engine while the first screen is being read. */
export function warmUp() {
  return tableEngine.ask({ keep: { log: "" } });
}

function isWorking() {
  return Object.values(jobEngines).some(({ waiting }) => waiting.length > 0);
}

/** @returns {string[]} The files of the engine for jobs, and of the full one if that has been used. */
export function filesForJobs() {
  const builds = [jobEngines.jobs.build, ...(fullEngine.worker ? ["full"] : [])];
  return builds.flatMap((build) => [appFiles[`${build}.js`], appFiles[`${build}.wasm`]]);
}

export function stopWork() {
  hideWork();
  for (const engine of Object.values(jobEngines)) {
    if (engine.waiting.length > 0) engine.end({ kind: "stopped" });
  }
}

/**
 * One piece of long work at a time: it takes the place of any other, shows its progress, and can be stopped.
 * @param {unknown} request
 * @param {{ bytes?: Uint8Array, build?: "jobs" | "full", label?: string }} [manner]
 */
export async function work(request, { bytes, build = "jobs", label = "Working" } = {}) {
  stopWork();
  showWork(label, stopWork);
  const answer = await jobEngines[build].ask(request, bytes);
  if (answer.kind !== "stopped") hideWork();
  if (answer.kind === "error") showTrouble(answer.text);
  return answer;
}
