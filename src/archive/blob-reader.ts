import { ByteReader } from './byte-reader';
import { blobOf, bytesOf } from './bytes';

const SLICE_BYTES = 2 ** 20;
const SPOOL_BATCH_BYTES = 8 * 2 ** 20;

/** Bytes that can be read again, from anywhere. */
export interface Seekable {
  blob: Blob;
  /** Told how far reading has come, for the user's own files. */
  onRead?: (position: number) => void;
  /** Where each part begins, when the blob is joined from parts. */
  partStarts?: number[];
}

/** Starts reading at once and stays one slice ahead, so the disk works while the last slice is unpacked. */
export function readBlob(path: string, { blob, onRead }: Seekable): ByteReader {
  let position = 0;
  const readSlice = (): Promise<Uint8Array> => {
    const slice = bytesOf(blob, position, position + SLICE_BYTES);
    // Whoever needs the slice sees its failure; it may also never be needed.
    slice.catch(() => undefined);
    return slice;
  };
  let ahead: Promise<Uint8Array> | undefined = readSlice();
  return new ByteReader(path, {
    async next() {
      if (!ahead) return { done: true, value: undefined };
      const value = await ahead;
      position += SLICE_BYTES;
      ahead = position < blob.size ? readSlice() : undefined;
      onRead?.(Math.min(position, blob.size));
      return { done: false, value };
    },
  });
}

/** Moves a stream, or about `limitBytes` of it, into a Blob, which the browser may keep on disk. */
export async function spool(reader: ByteReader, limitBytes = Infinity): Promise<Blob> {
  const batches: Blob[] = [];
  let batch: Uint8Array[] = [];
  let batchStart = reader.position;
  while (reader.position < limitBytes && (await reader.fill(1))) {
    batch.push(reader.take().slice());
    if (reader.position - batchStart < SPOOL_BATCH_BYTES) continue;
    batches.push(blobOf(batch));
    batch = [];
    batchStart = reader.position;
  }
  return blobOf([...batches, ...batch]);
}
