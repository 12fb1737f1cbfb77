import { appendChunk, concatBytes, NO_BYTES } from '../text/bytes';
import { firstNonZero } from './bytes';
import { Truncation, asDamage, type Damage } from './damage';

/**
 * A cursor over a stream of chunks. What is buffered is read without a promise or a copy, which keeps
 * tiny files cheap. It never throws: a source that fails ends early and leaves `damage`.
 */
export class ByteReader {
  damage: Damage | undefined;
  /** Bytes consumed so far. */
  position = 0;
  private offset = 0;

  constructor(
    readonly path: string,
    private source: AsyncIterator<Uint8Array> | undefined,
    private buffer: Uint8Array = NO_BYTES,
  ) {}

  get buffered(): number {
    return this.buffer.length - this.offset;
  }

  /** Whether `fill` would have to wait for the source. */
  lacks(length: number): boolean {
    return this.buffered < length && this.source !== undefined;
  }

  /** Buffers `length` bytes, or all that remain; true if there are enough. */
  async fill(length: number): Promise<boolean> {
    let total = this.buffered;
    if (total >= length) return true;
    const pieces = total > 0 ? [this.peek()] : [];
    while (total < length && this.source) {
      try {
        const next = await this.source.next();
        if (next.done) this.source = undefined;
        else if (next.value.length > 0) {
          appendChunk(pieces, next.value);
          total += next.value.length;
        }
      } catch (error) {
        this.damage = asDamage(this.path, error);
        this.source = undefined;
      }
    }
    this.buffer = pieces.length > 1 ? concatBytes(pieces) : (pieces[0] ?? NO_BYTES);
    this.offset = 0;
    return total >= length;
  }

  /** Up to `limit` buffered bytes, left in place. */
  peek(limit = Infinity): Uint8Array {
    return this.buffer.subarray(this.offset, this.offset + Math.min(limit, this.buffered));
  }

  /** Up to `limit` buffered bytes. */
  take(limit = Infinity): Uint8Array {
    const bytes = this.peek(limit);
    this.advance(bytes.length);
    return bytes;
  }

  /** Drops bytes that are buffered. */
  advance(length: number): void {
    this.offset += length;
    this.position += length;
  }

  /** Exactly `length` bytes; throws the `shortfall` otherwise. */
  async require(length: number, format: string): Promise<Uint8Array> {
    if (!(await this.fill(length))) throw this.shortfall(format);
    return this.take(length);
  }

  /** False if the stream ends before `position`. */
  async skipTo(position: number): Promise<boolean> {
    while (this.position < position) {
      if (this.buffered === 0 && !(await this.fill(1))) return false;
      this.advance(Math.min(position - this.position, this.buffered));
    }
    return true;
  }

  /** False if only zeros remained. */
  async skipZeros(): Promise<boolean> {
    while (await this.fill(1)) {
      const index = firstNonZero(this.peek());
      this.advance(index < 0 ? this.buffered : index);
      if (index >= 0) return true;
    }
    return false;
  }

  /** The next `length` bytes as a stream of their own. */
  section(path: string, length: number, format: string): ByteReader {
    const end = this.position + length;
    const head = this.take(length);
    return new ByteReader(path, head.length < length ? this.chunksTo(end, format) : undefined, head);
  }

  /** Why the stream ended where `format` needs more. */
  shortfall(format: string): Damage {
    return (this.damage ??= new Truncation(this.path, format));
  }

  /** All that remains; throws the damage, if any, after it. */
  async *rest(): AsyncGenerator<Uint8Array> {
    while (await this.fill(1)) yield this.take();
    if (this.damage) throw this.damage;
  }

  private async *chunksTo(end: number, format: string): AsyncGenerator<Uint8Array> {
    while (this.position < end) {
      if (!(await this.fill(1))) throw this.shortfall(format);
      yield this.take(end - this.position);
    }
  }
}
