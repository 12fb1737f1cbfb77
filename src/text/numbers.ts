const SLAB_NUMBERS = 1 << 16;

let slab = new ArrayBuffer(0);
let usedBytes = 0;

/** Zeros. Short lists share a buffer, which saves an allocation for each small file. */
export function allocateNumbers(count: number): Int32Array {
  if (count > SLAB_NUMBERS / 4) return new Int32Array(count);
  const bytes = count * Int32Array.BYTES_PER_ELEMENT;
  if (usedBytes + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_NUMBERS * Int32Array.BYTES_PER_ELEMENT);
    usedBytes = 0;
  }
  usedBytes += bytes;
  return new Int32Array(slab, usedBytes - bytes, count);
}
