// Foxglove's build of zstd packs 1.5 times as fast as the next best measured. Its wrapper needs Node's `Buffer` and
// fetches the module, so the module is driven directly, and its version is pinned.
import wasmUrl from '@foxglove/wasm-zstd/dist/wasm-zstd.wasm?inline';
import { bytesOfDataUrl } from '../text/kernel';
import { ZSTD_MAGIC_BYTES, zstdHeaderOf } from '../text/zstd-header';

/** Ten times smaller on logs. Lower levels save little time, and store a quarter more. */
const LEVEL = 1;
const PAGE_BYTES = 1 << 16;
/** Twice the longest line, which is the largest block that is written. */
const MOST_CONTENT_BYTES = 2 ** 29;

type Convert = (target: number, room: number, source: number, bytes: number, level?: number) => number;

interface Zstd {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  compressBound(bytes: number): number;
  compress: Convert;
  decompress: Convert;
}

async function instantiate(): Promise<Zstd> {
  const growTo = (bytes: number): boolean =>
    zstd.memory.grow(Math.ceil(((bytes >>> 0) - zstd.memory.buffer.byteLength) / PAGE_BYTES)) >= 0;
  const copy = (target: number, source: number, bytes: number): void =>
    void new Uint8Array(zstd.memory.buffer).copyWithin(target, source, source + bytes);
  // The build has shortened every name.
  const { instance } = await WebAssembly.instantiate(bytesOfDataUrl(wasmUrl), { a: { a: growTo, b: copy } });
  const {
    c: memory,
    d: start,
    f: malloc,
    g: free,
    h: compressBound,
    i: compress,
    j: decompress,
  } = instance.exports;
  const zstd = { memory, malloc, free, compressBound, compress, decompress } as Zstd;
  (start as () => void)();
  return zstd;
}

let started: Promise<Zstd> | undefined;

export function startCodec(): Promise<Zstd> {
  return (started ??= instantiate());
}

interface Output {
  /** What to free. */
  allocation: number;
  start: number;
  bytes: number;
}

function convert(zstd: Zstd, direction: 'compress' | 'decompress', input: Uint8Array, room: number): Output {
  const allocation = zstd.malloc(input.length + room);
  if (allocation === 0) throw new Error('There is too little memory for a block of text.');
  const start = allocation + input.length;
  new Uint8Array(zstd.memory.buffer).set(input, allocation);
  const bytes = zstd[direction](start, room, allocation, input.length, LEVEL);
  if (bytes >= 0) return { allocation, start, bytes };
  zstd.free(allocation);
  throw new Error(`zstd could not ${direction} a block of text.`);
}

function bytesOf(zstd: Zstd, { start, bytes }: Output): Uint8Array {
  return new Uint8Array(zstd.memory.buffer, start, bytes);
}

export async function packBlock(text: Uint8Array): Promise<Uint8Array> {
  const zstd = await startCodec();
  const output = convert(zstd, 'compress', text, zstd.compressBound(text.length));
  const block = bytesOf(zstd, output).slice();
  zstd.free(output.allocation);
  return block;
}

function contentBytesOf(block: Uint8Array): number {
  const { contentBytes } = zstdHeaderOf(block.subarray(ZSTD_MAGIC_BYTES));
  if (contentBytes > MOST_CONTENT_BYTES) throw new Error('A stored block of text is damaged.');
  return contentBytes;
}

/** The block that was read last stays unpacked, since the next read is often of the same. */
let open: { block: Uint8Array; text: Output } | undefined;

/** Lends out a block's text where it was unpacked, which saves a copy. `read` must neither keep nor change it. */
export async function readBlock<Result>(
  block: Uint8Array,
  read: (text: Uint8Array) => Result,
): Promise<Result> {
  const zstd = await startCodec();
  if (open?.block !== block) {
    if (open) zstd.free(open.text.allocation);
    open = undefined;
    open = { block, text: convert(zstd, 'decompress', block, contentBytesOf(block)) };
  }
  return read(bytesOf(zstd, open.text));
}

export function unpackBlock(block: Uint8Array): Promise<Uint8Array> {
  return readBlock(block, (text) => text.slice());
}
