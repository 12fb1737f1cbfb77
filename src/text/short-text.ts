// A call to the browser's decoder costs as much as building 100 characters by hand, and a bundle has millions of
// keys, values and names that are shorter.
import { hasTextAt } from './bytes';

const LONGEST_BY_HAND = 100;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const codesByLength = Array.from({ length: LONGEST_BY_HAND + 1 }, (_, length) =>
  Array.from({ length }, () => 0),
);

/** The UTF-8 text from `start` up to `end`. */
export function textBetween(bytes: Uint8Array, start: number, end: number): string {
  const length = Math.max(0, end - start);
  const codes = length <= LONGEST_BY_HAND ? codesByLength[length] : undefined;
  if (codes) {
    let allBits = 0;
    for (let index = 0; index < length; index++) allBits |= codes[index] = bytes[start + index] ?? 0;
    if (allBits < 0x80) return String.fromCharCode.apply(null, codes);
  }
  return decoder.decode(bytes.subarray(start, end));
}

const KEY_SLOT_BITS = 13;
const recentKeys = Array.from({ length: 1 << KEY_SLOT_BITS }, () => '');

/** The same for a key. One that the engine has seen is much quicker to look up and to store under. */
export function keyBetween(bytes: Uint8Array, start: number, end: number): string {
  const length = end - start;
  let hash = length;
  for (let at = end - 1; at >= start; at -= 3) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x2c1b3c6d);
  const slot = hash >>> (32 - KEY_SLOT_BITS);
  const recent = recentKeys[slot] ?? '';
  if (recent.length === length && hasTextAt(bytes, start, recent)) return recent;
  // Only a property's name is sure to be the engine's one copy of its text.
  const [key = ''] = Object.keys({ [textBetween(bytes, start, end)]: true });
  if (key.length === length) recentKeys[slot] = key;
  return key;
}
