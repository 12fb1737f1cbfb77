// The keys and values of manifests repeat without end. One that was seen before costs no call to the decoder, and
// the engine already knows its hash wherever it is looked up or stored under.
import { hasTextAt } from './bytes';

const LONGEST_REMEMBERED_BYTES = 128;
const recent = new Array<string>(1 << 14).fill('');
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Decodes UTF-8, and gives the same string again for a short text that recurs. */
export function decodeRecurring(bytes: Uint8Array, start: number, end: number): string {
  const length = end - start;
  if (length > LONGEST_REMEMBERED_BYTES) return decoder.decode(bytes.subarray(start, end));
  let hash = length;
  for (let at = end - 1; at >= start; at -= 2) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x2c1b3c6d);
  const slot = hash >>> 18;
  const known = recent[slot] ?? '';
  if (known.length === length && hasTextAt(bytes, start, known)) return known;
  const text = decoder.decode(bytes.subarray(start, end));
  // Only in ASCII are a text's characters its bytes.
  if (text.length === length) recent[slot] = text;
  return text;
}
