import { uintAt } from './bytes';

export const ZSTD_MAGIC_BYTES = 4;

/** What a zstd frame says of itself after its magic number (RFC 8878, 3.1.1.1). */
interface ZstdHeader {
  headerBytes: number;
  windowBytes: number;
  /** Zero where the frame needs no dictionary. */
  dictionaryId: number;
  /** Zero where the frame does not state it. */
  contentBytes: number;
  checksumBytes: number;
}

/** Bytes past the end count as zero, and the first alone is enough for `headerBytes`. */
export function zstdHeaderOf(bytes: Uint8Array): ZstdHeader {
  const flags = uintAt(bytes, 0, 1);
  const isSingleSegment = (flags & 0x20) !== 0;
  const dictionaryStart = isSingleSegment ? 1 : 2;
  const dictionaryBytes = (1 << (flags & 3)) >> 1;
  const sizeStart = dictionaryStart + dictionaryBytes;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isSingleSegment);
  const contentBytes = uintAt(bytes, sizeStart, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  const window = uintAt(bytes, 1, 1);
  return {
    headerBytes: sizeStart + sizeBytes,
    windowBytes: isSingleSegment ? contentBytes : 2 ** (10 + (window >> 3)) * (1 + (window & 7) / 8),
    dictionaryId: uintAt(bytes, dictionaryStart, dictionaryBytes),
    contentBytes,
    checksumBytes: flags & 4 ? 4 : 0,
  };
}
