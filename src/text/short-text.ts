// A call to the browser's decoder costs as much as building 100 characters by hand, and a bundle has millions of
// keys, values and names that are shorter.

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
