// Reads what `bundle.rs` writes.

const utf8 = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
const lengthAt = (bytes, at) => new DataView(bytes.buffer).getUint32(at, true);

/** The parts of the bundle in the element with this id. */
function unpack(id) {
  const binary = atob(byId(id).textContent);
  const bytes = expand(new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)));
  const parts = [];
  for (let at = 0; at < bytes.length; at += 4 + parts.at(-1).length)
    parts.push(bytes.subarray(at + 4, at + 4 + lengthAt(bytes, at)));
  return parts;
}

/** Undoes LZ4: after the whole length, plain bytes take turns with repeats of earlier ones. */
function expand(packed) {
  const bytes = new Uint8Array(lengthAt(packed, 0));
  let [from, to] = [4, 0];
  const extended = (length) => {
    for (let goesOn = length === 15; goesOn; goesOn = packed[from++] === 255)
      length += packed[from];
    return length;
  };
  for (;;) {
    const lengths = packed[from++];
    for (let left = extended(lengths >> 4); left > 0; left--) bytes[to++] = packed[from++];
    if (from >= packed.length) return bytes;
    const back = packed[from++] | (packed[from++] << 8);
    for (let left = extended(lengths & 15) + 4; left > 0; left--, to++)
      bytes[to] = bytes[to - back];
  }
}

/** A function that gives the next of the numbers in `bytes`, as a signed one of 32 bits. */
function numberReader(bytes) {
  let at = 0;
  return () => {
    for (let number = 0, shift = 0; ; shift += 7) {
      number |= (bytes[at] & 0x7f) << shift;
      if (!(bytes[at++] & 0x80)) return number;
    }
  };
}
