// unbzip2-stream's block decoder without its stream wrapper, which collects each block (up to 45 MB) in an
// array of numbers and cannot tell where its input ended.
import bzip2 from '@openpgp/unbzip2-stream/lib/bzip2.js';
import { DIGIT_ZERO } from '../../text/ascii';
import { uintAt } from '../../text/bytes';
import type { ByteReader } from '../byte-reader';
import { startsWith } from '../bytes';
import { corruption } from '../damage';

const MAGIC = [0x42, 0x5a, 0x68];
const MAGIC_AS_NUMBER = 0x425a68;
const BLOCK_MAGIC = [0x31, 0x41, 0x59, 0x26, 0x53, 0x59];
const END_MAGIC = [0x17, 0x72, 0x45, 0x38, 0x50, 0x90];
const OUT_OF_INPUT = new Error('out of input');
const CHUNK_BYTES = 256 * 1024;

export function isBzip2(head: Uint8Array): boolean {
  return startsWith(head, MAGIC) && (startsWith(head, BLOCK_MAGIC, 4) || startsWith(head, END_MAGIC, 4));
}

/** Decodes one stream. */
export async function* decodeBzip2(reader: ByteReader): AsyncGenerator<Uint8Array> {
  const level = uintAt(await reader.require(4, 'bzip2'), 3, 1) - DIGIT_ZERO;
  if (level < 1 || level > 9) throw corruption(reader.path, 'bzip2');
  // Only reading a header makes the decoder set up its tables.
  bzip2.header((count) => (count === 8 ? DIGIT_ZERO + level : MAGIC_AS_NUMBER));
  const workspace = new Int32Array(100_000 * level);
  // The decoder cannot wait for input, so it gets more than the largest block that an encoder writes.
  const packedBlockBytes = 125_000 * level + 25_000;
  let bitOffset = 0;
  for (let checksum: number | null = 0; checksum !== null;) {
    const hasPlenty = await reader.fill(packedBlockBytes);
    const packed = reader.peek();
    const chunks: Uint8Array[] = [];
    let chunk = new Uint8Array(0);
    let used = 0;
    const write = (byte: number): void => {
      if (used === chunk.length) {
        chunks.push((chunk = new Uint8Array(CHUNK_BYTES)));
        used = 0;
      }
      chunk[used++] = byte;
    };
    const readBits = (count: number | null): number => {
      let value = 0;
      for (let left = count ?? -bitOffset & 7; left > 0; left--, bitOffset++) {
        const byte = packed[bitOffset >> 3];
        if (byte === undefined) throw OUT_OF_INPUT;
        value = (value << 1) | ((byte >> (7 - (bitOffset & 7))) & 1);
      }
      return value;
    };
    try {
      checksum = bzip2.decompress(readBits, write, workspace, workspace.length, checksum);
    } catch (error) {
      const ranOut = !hasPlenty && error === OUT_OF_INPUT;
      throw ranOut ? reader.shortfall('bzip2') : corruption(reader.path, 'bzip2');
    }
    reader.advance(bitOffset >> 3);
    bitOffset &= 7;
    for (const full of chunks) yield full === chunk ? chunk.subarray(0, used) : full;
  }
}
