// A call to the browser's decoder costs as much as decoding 2,000 bytes, and a bundle has millions of keys and values.
import { hasTextAt } from '../../text/bytes';

const STRETCH_BYTES = 2048;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Keys repeat without end, and one that the engine has seen is much quicker to look up and to store under. */
const recentKeys = new Array<string>(4096).fill('');

/** Decodes many small pieces of one UTF-8 text, which are mostly asked for in order. */
export class PieceDecoder {
  private stretch = '';
  private stretchStart = 0;
  private stretchEnd = 0;

  constructor(private readonly bytes: Uint8Array) {}

  text(start: number, end: number): string {
    if (start < this.stretchStart || end > this.stretchEnd) {
      this.stretchStart = start;
      this.stretchEnd = Math.min(this.bytes.length, Math.max(end, start + STRETCH_BYTES));
      this.stretch = decoder.decode(this.bytes.subarray(start, this.stretchEnd));
    }
    const { stretch, stretchStart, stretchEnd } = this;
    // Only in ASCII are the offsets of bytes those of characters.
    return stretch.length === stretchEnd - stretchStart
      ? stretch.slice(start - stretchStart, end - stretchStart)
      : decoder.decode(this.bytes.subarray(start, end));
  }

  key(start: number, end: number): string {
    const { bytes } = this;
    const length = end - start;
    const mixed =
      (bytes[start] ?? 0) * 961 + (bytes[start + (length >> 1)] ?? 0) * 31 + (bytes[end - 1] ?? 0);
    const slot = (mixed * 37 + length) & (recentKeys.length - 1);
    const recent = recentKeys[slot] ?? '';
    if (recent.length === length && hasTextAt(bytes, start, recent)) return recent;
    // A property's name is a string of its own, where a slice would keep the whole stretch alive.
    const [key = ''] = Object.keys({ [this.text(start, end)]: true });
    if (key.length === length) recentKeys[slot] = key;
    return key;
  }
}
