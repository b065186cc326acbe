// Unpacks the page's data. The browser's own decompression is asynchronous, and would leave the buttons dead for a moment.

const LENGTH_BYTES = 4;
const SHORTEST_COPY = 4;
/** A length of this much in a token goes on in the bytes after it. */
const LONG_LENGTH = 15;

/**
 * The place is a field, and no variable of a closure: the optimiser of Chromium 148 can lose a change to such a variable.
 * @typedef {{ bytes: Uint8Array, at: number }} Input
 */

/**
 * @param {Input} input
 * @param {number} inToken
 */
function readLength(input, inToken) {
  let total = inToken;
  let goesOn = inToken === LONG_LENGTH;
  while (goesOn) {
    const byte = input.bytes[input.at++];
    goesOn = byte === 255;
    total += byte;
  }
  return total;
}

/**
 * @param {string} packed An LZ4 block after its length, in Base64.
 * @returns {string}
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const input = { bytes, at: LENGTH_BYTES };
  const output = new Uint8Array(new DataView(bytes.buffer).getUint32(0, true));
  let written = 0;

  // Each token tells of some bytes as they are, and then of some that repeat earlier ones.
  while (input.at < bytes.length) {
    const token = bytes[input.at++];
    for (let left = readLength(input, token >> 4); left > 0; left--) output[written++] = bytes[input.at++];
    if (input.at === bytes.length) break;
    let from = written - (bytes[input.at] + 256 * bytes[input.at + 1]);
    input.at += 2;
    for (let left = SHORTEST_COPY + readLength(input, token & 0xf); left > 0; left--) output[written++] = output[from++];
  }
  return new TextDecoder().decode(output);
}
