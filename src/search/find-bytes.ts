// Decoding a block and running a RegExp on it manages about 260 MB/s, which is why words are looked for in bytes.

/** The first place in `from` to `to` where the text starts, or -1. */
type Finder = (bytes: Uint8Array, from: number, to: number) => number;

const LOWER = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte >= 0x41 && byte <= 0x5a ? byte + 32 : byte,
);
const LONGEST_STRIDE = 32;

function startsAt(bytes: Uint8Array, at: number, needle: Uint8Array): boolean {
  for (let index = 0; index < needle.length; index++) {
    if (LOWER[bytes[at + index] ?? 0] !== needle[index]) return false;
  }
  return true;
}

function pairAt(bytes: Uint8Array, at: number): number {
  return (((bytes[at] ?? 0) & 0x5f) << 7) | ((bytes[at + 1] ?? 0) & 0x5f);
}

/** Ignores case. It looks at one pair of bytes a stride, since every occurrence must cover one such pair. */
export function createFinder(ascii: string): Finder {
  const needle = new TextEncoder().encode(ascii.toLowerCase());
  const stride = Math.min(needle.length - 1, LONGEST_STRIDE);
  if (stride === 0) {
    return (bytes, from, to) => {
      for (let at = from; at < to; at++) if (LOWER[bytes[at] ?? 0] === needle[0]) return at;
      return -1;
    };
  }
  // For each pair, a bit for each place that it has in the needle.
  const places = new Int32Array(0x60 << 7);
  for (let place = 0; place < stride; place++) {
    const pair = pairAt(needle, place);
    places[pair] = (places[pair] ?? 0) | (1 << place);
  }
  return (bytes, from, to) => {
    for (let at = from + stride - 1; at < to - 1; at += stride) {
      for (let bits = places[pairAt(bytes, at)] ?? 0; bits !== 0;) {
        const place = 31 - Math.clz32(bits);
        const start = at - place;
        if (start + needle.length <= to && startsAt(bytes, start, needle)) return start;
        bits ^= 1 << place;
      }
    }
    return -1;
  };
}
