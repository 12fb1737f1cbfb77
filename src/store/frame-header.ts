const FLAGS_OFFSET = 4;
/** Twice the longest line, which is the largest block that is written. */
const MOST_CONTENT_BYTES = 2 ** 29;

/** The size of a block's text, which its zstd frame states (RFC 8878, 3.1.1.1). */
export function contentBytesOf(block: Uint8Array): number {
  const flags = block[FLAGS_OFFSET] ?? 0;
  const isSingleSegment = (flags & 0x20) !== 0;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isSingleSegment);
  const start = FLAGS_OFFSET + (isSingleSegment ? 1 : 2);
  const stated = block.subarray(start, start + sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (stated > MOST_CONTENT_BYTES) throw new Error('A stored block of text is damaged.');
  return sizeBytes === 2 ? stated + 256 : stated;
}
