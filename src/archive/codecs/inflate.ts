// zip.js's zlib build, driven directly: it is the fastest inflate measured, and DecompressionStream throws
// away output when a gzip file has a second member, padding or damage. The exports are internal to zip.js,
// so its version is pinned.
import wasmDataUrl from '@zip.js/zip.js/dist/zip-module.wasm?inline';
import { LENT_BYTES } from '../../text/bytes';
import { bytesOfDataUrl } from '../../text/kernel';
import type { ByteReader } from '../byte-reader';
import { corruption } from '../damage';

const INPUT_BYTES = 64 * 1024;
const OUTPUT_BYTES = 1024 * 1024;
/** Output is lent out where it was written: a new buffer for each chunk costs as much as the inflating does. */
const RING_BYTES = LENT_BYTES + 3 * OUTPUT_BYTES;
const Z_STREAM_END = 1;
const Z_BUF_ERROR = -5;

type Process = (
  stream: number,
  input: number,
  inputBytes: number,
  output: number,
  room: number,
  flush: 0,
) => number;
type Zlib = { memory: WebAssembly.Memory; malloc(bytes: number): number; _initialize(): void } & Record<
  `${'inflate' | 'inflate9'}_${'init_raw' | 'end' | 'last_consumed'}`,
  (stream: number) => number
> &
  Record<'inflate_new' | 'inflate9_new', () => number> &
  Record<'inflate_process' | 'inflate9_process', Process>;

let compiled: WebAssembly.Module | undefined;

/** Inflates one stream at a time: starting another abandons the last. */
export class Inflater {
  private readonly zlib = new WebAssembly.Instance(
    (compiled ??= new WebAssembly.Module(bytesOfDataUrl(wasmDataUrl))),
  ).exports as unknown as Zlib;
  private readonly input: number;
  private readonly ring: number;
  private usedBytes = 0;
  private endStream: (() => void) | undefined;

  constructor() {
    this.zlib._initialize();
    this.input = this.zlib.malloc(INPUT_BYTES);
    this.ring = this.zlib.malloc(RING_BYTES);
  }

  /** Reads a bare stream, and leaves `reader` on the first byte after it. Damage is reported as of `format`. */
  async *inflate(reader: ByteReader, format: 'gzip' | 'deflate' | 'deflate64'): AsyncGenerator<Uint8Array> {
    const { zlib, input } = this;
    const is64 = format === 'deflate64';
    const process = is64 ? zlib.inflate9_process : zlib.inflate_process;
    const lastConsumed = is64 ? zlib.inflate9_last_consumed : zlib.inflate_last_consumed;
    this.endStream?.();
    const stream = is64 ? zlib.inflate9_new() : zlib.inflate_new();
    this.endStream = () => (is64 ? zlib.inflate9_end : zlib.inflate_end)(stream);
    (is64 ? zlib.inflate9_init_raw : zlib.inflate_init_raw)(stream);
    for (;;) {
      if (reader.lacks(1)) await reader.fill(1);
      const packed = reader.peek(INPUT_BYTES);
      new Uint8Array(zlib.memory.buffer).set(packed, input);
      if (this.usedBytes + OUTPUT_BYTES > RING_BYTES) this.usedBytes = 0;
      const output = this.ring + this.usedBytes;
      // The top byte is zlib's status, and the rest is the count of bytes written.
      const result = process(stream, input, packed.length, output, OUTPUT_BYTES, 0);
      const status = result >> 24;
      const written = result & 0xffffff;
      const consumed = lastConsumed(stream);
      reader.advance(consumed);
      if (written > 0 && written <= OUTPUT_BYTES) {
        this.usedBytes += written;
        // The module's memory cannot grow, so a view of it never dies.
        yield new Uint8Array(zlib.memory.buffer, output, written);
      }
      if (status === Z_STREAM_END) return;
      if (status < 0 && status !== Z_BUF_ERROR) throw corruption(reader.path, format);
      if (written === 0 && consumed === 0) throw reader.shortfall(format);
    }
  }
}
