// Runs the engine away from the page. In the built file it follows the code that wasm-bindgen writes.

/** @type {Promise<InstanceType<typeof wasm_bindgen.Engine>> | null} */
let engine = null;
let toldPercent = -1;

/**
 * The engine calls this by name.
 * @param {number} share
 */
globalThis.tellProgress = (share) => {
  const percent = Math.floor(100 * share);
  if (percent !== toldPercent) postMessage({ share });
  toldPercent = percent;
};

/** @param {MessageEvent<{ wasm: string, message: string, bytes: Uint8Array }>} event */
async function answer({ data: { wasm, message, bytes } }) {
  engine ??= wasm_bindgen({ module_or_path: wasm }).then(() => new wasm_bindgen.Engine());
  const loaded = await engine.catch(() => null);
  if (!loaded) return postMessage({ failure: "NotLoaded" });
  try {
    const reply = loaded.answer(message, bytes);
    postMessage(reply ? { json: reply.json, bytes: reply.bytes } : { failure: "NotDone" });
    reply?.free();
  } catch {
    postMessage({ failure: "EngineStopped" });
  }
}

addEventListener("message", answer);
