import { ByteReader } from './byte-reader';
import { blobOf, bytesOf } from './bytes';

const SLICE_BYTES = 2 ** 20;
/** Bounds what a browser may read ahead, and what a reader that is abandoned leaves open. */
const STREAMED_BYTES = 32 * 2 ** 20;
const SPOOL_BATCH_BYTES = 8 * 2 ** 20;

/** Bytes that can be read again, from anywhere. */
export interface Seekable {
  blob: Blob;
  /** Told how far reading has come, for the user's own files. */
  onRead?: (position: number) => void;
  /** Where each part begins, when the blob is joined from parts. */
  partStarts?: number[];
}

/** Starts reading at once, so that the disk works while the file before is unpacked. */
export function readBlob(path: string, { blob, onRead }: Seekable): ByteReader {
  const first = bytesOf(blob, 0, SLICE_BYTES);
  // Whoever needs the slice sees its failure; it may also never be needed.
  first.catch(() => undefined);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let position = Math.min(SLICE_BYTES, blob.size);
    const opening = await first;
    onRead?.(position);
    yield opening;
    while (position < blob.size) {
      for await (const chunk of nextChunks(blob, position)) {
        onRead?.((position += chunk.length));
        yield chunk;
      }
    }
  }
  return new ByteReader(path, chunks());
}

/** Some of what lies from `start` on. In Chromium a stream costs under half of what slices do. */
async function* nextChunks(blob: Blob, start: number): AsyncGenerator<Uint8Array> {
  const stream = blob
    .slice(start, start + STREAMED_BYTES)
    .stream()
    .getReader();
  const read = (): Promise<Uint8Array | undefined> =>
    stream.read().then(
      ({ value }) => value,
      () => undefined,
    );
  let streamedBytes = 0;
  for (let chunk = await read(); chunk; chunk = await read()) {
    streamedBytes += chunk.length;
    // In slices, so that progress is smooth however much the stream gives at once.
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) yield chunk.subarray(at, at + SLICE_BYTES);
  }
  if (streamedBytes > 0) return;
  // A stream that fails gives no reason, and a slice does.
  const slice = await bytesOf(blob, start, start + SLICE_BYTES);
  if (slice.length === 0) throw new Error('it has become shorter');
  yield slice;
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
