// Foxglove's build of zstd packs 1.5 times as fast as the next best measured. Its wrapper needs Node's `Buffer` and
// fetches the module, so the module is driven directly, and its version is pinned.
import wasmUrl from '@foxglove/wasm-zstd/dist/wasm-zstd.wasm?inline';
import { bytesOfDataUrl } from '../text/kernel';
import { contentBytesOf } from './frame-header';

/** Ten times smaller on logs. Lower levels save little time, and store a quarter more. */
const LEVEL = 1;
const PAGE_BYTES = 1 << 16;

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

/** Lends `read` the output where it was written. */
function convert<Result>(
  zstd: Zstd,
  direction: 'compress' | 'decompress',
  input: Uint8Array,
  room: number,
  read: (output: Uint8Array) => Result,
): Result {
  const source = zstd.malloc(input.length + room);
  if (source === 0) throw new Error('There is too little memory for a block of text.');
  try {
    const target = source + input.length;
    new Uint8Array(zstd.memory.buffer).set(input, source);
    const written = zstd[direction](target, room, source, input.length, LEVEL);
    if (written < 0) throw new Error(`zstd could not ${direction} a block of text.`);
    return read(new Uint8Array(zstd.memory.buffer, target, written));
  } finally {
    zstd.free(source);
  }
}

export async function packBlock(text: Uint8Array): Promise<Uint8Array> {
  const zstd = await startCodec();
  return convert(zstd, 'compress', text, zstd.compressBound(text.length), (block) => block.slice());
}

/** Lends out a block's text where it was unpacked, saving a search a copy of every block. `read` must not keep it. */
export async function readBlock<Result>(
  block: Uint8Array,
  read: (text: Uint8Array) => Result,
): Promise<Result> {
  return convert(await startCodec(), 'decompress', block, contentBytesOf(block), read);
}

export function unpackBlock(block: Uint8Array): Promise<Uint8Array> {
  return readBlock(block, (text) => text.slice());
}
