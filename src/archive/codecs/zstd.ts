// fzstd decodes all that it is given in one call, so it is given one block at a time: a megabyte of
// run-length blocks would otherwise become 32 GB before any limit was checked.
import { Decompress } from 'fzstd';
import { concatBytes, NO_BYTES, uintAt } from '../../text/bytes';
import { ZSTD_MAGIC_BYTES, zstdHeaderOf } from '../../text/zstd-header';
import type { ByteReader } from '../byte-reader';
import { Damage, corruption } from '../damage';

const FRAME_MAGIC = 0xfd2fb528;
const MAX_WINDOW_BYTES = 2 ** 27;
const MAX_BLOCK_BYTES = 2 ** 17;
const RUN_LENGTH_BLOCK = 1;

export function isZstd(head: Uint8Array): boolean {
  return uintAt(head, 0, 4) === FRAME_MAGIC || isSkippable(head);
}

function isSkippable(head: Uint8Array): boolean {
  return uintAt(head, 0, 4) >>> 4 === 0x184d2a5;
}

/** Decodes one frame. fzstd does not verify its checksum. */
export async function* decodeZstd(reader: ByteReader): AsyncGenerator<Uint8Array> {
  const magic = await reader.require(ZSTD_MAGIC_BYTES, 'zstd');
  if (isSkippable(magic)) {
    const length = uintAt(await reader.require(4, 'zstd'), 0, 4);
    if (!(await reader.skipTo(reader.position + length))) throw reader.shortfall('zstd');
    return;
  }
  const { header, checksumBytes } = await readFrameHeader(reader);
  const decoded: Uint8Array[] = [];
  const decoder = new Decompress((chunk) => decoded.push(chunk));
  let lead = concatBytes([magic, header]);
  for (let last = false; !last; lead = NO_BYTES) {
    const blockHeader = await reader.require(3, 'zstd');
    const fields = uintAt(blockHeader, 0, 3);
    last = (fields & 1) === 1;
    // No encoder writes an empty block before the last; a run of zeros would read as endless ones.
    if (fields >> 3 > MAX_BLOCK_BYTES || fields === 0) throw corruption(reader.path, 'zstd');
    const bodyBytes = ((fields >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : fields >> 3;
    const body = await reader.require(bodyBytes, 'zstd');
    try {
      decoder.push(concatBytes([lead, blockHeader, body, new Uint8Array(last ? checksumBytes : 0)]), last);
    } catch {
      throw corruption(reader.path, 'zstd');
    }
    yield* decoded.splice(0);
  }
  await reader.require(checksumBytes, 'zstd');
}

async function readFrameHeader(reader: ByteReader): Promise<{ header: Uint8Array; checksumBytes: number }> {
  await reader.fill(1);
  const header = await reader.require(zstdHeaderOf(reader.peek(1)).headerBytes, 'zstd');
  const { windowBytes, dictionaryId, checksumBytes } = zstdHeaderOf(header);
  if (windowBytes > MAX_WINDOW_BYTES) {
    throw new Damage(
      reader.path,
      'Its zstd window is over the limit of 128 MiB. Unpack it with `zstd -d --long=31`.',
    );
  }
  if (dictionaryId !== 0) {
    throw new Damage(reader.path, 'It needs a zstd dictionary. Unpack it with `zstd -d -D <dictionary>`.');
  }
  return { header, checksumBytes };
}
