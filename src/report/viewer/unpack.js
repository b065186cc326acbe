// Unpacks the page's data. The browser's own decompression is asynchronous, and would leave the buttons dead for a moment.

const LENGTH_BYTES = 4;
const SHORTEST_COPY = 4;
/** A length of this much in a token goes on in the bytes after it. */
const LONG_LENGTH = 15;

/**
 * @param {string} packed An LZ4 block after its length, in Base64.
 * @returns {string}
 */
export function unpack(packed) {
  const input = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const output = new Uint8Array(new DataView(input.buffer).getUint32(0, true));
  let read = LENGTH_BYTES;
  let written = 0;

  /** @param {number} inToken */
  function length(inToken) {
    let total = inToken;
    let goesOn = inToken === LONG_LENGTH;
    while (goesOn) {
      goesOn = input[read] === 255;
      total += input[read++];
    }
    return total;
  }

  // Each token tells of some bytes as they are, and then of some that repeat earlier ones.
  while (read < input.length) {
    const token = input[read++];
    for (let left = length(token >> 4); left > 0; left--) output[written++] = input[read++];
    if (read === input.length) break;
    let from = written - (input[read] + 256 * input[read + 1]);
    read += 2;
    for (let left = SHORTEST_COPY + length(token & 0xf); left > 0; left--) output[written++] = output[from++];
  }
  return new TextDecoder().decode(output);
}
