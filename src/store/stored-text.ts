import type { FileId } from '../model/input';
import { NEWLINE } from '../text/ascii';
import { offsetsOf } from '../text/byte-offsets';
import { unpackBlock } from './codec';
import { Manifest, type PlacedSpan } from './manifest';
import { RecentCache } from './recent-cache';
import type { Store } from './store';

/** Stands for each line of a block that fitted neither in storage nor in memory. */
export const LOST_LINE = '[this line was not kept]';

const RECENT_BLOCKS = 12;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads one session's text. */
export class StoredText {
  private readonly recent = new RecentCache<number, Uint8Array | undefined>(RECENT_BLOCKS);

  private constructor(
    private readonly store: Store,
    private readonly id: string,
    readonly manifest: Manifest,
  ) {}

  static async open(store: Store, id: string): Promise<StoredText> {
    return new StoredText(store, id, new Manifest(await store.manifest(id)));
  }

  /** Still compressed, to send to a scanner. Undefined where it was not kept. */
  packedBlock(part: number): Promise<Uint8Array | undefined> {
    return this.store.block(this.id, part);
  }

  /** Up to `count` lines from `firstLine`, which counts from 1. */
  async lines(file: FileId, firstLine: number, count: number): Promise<string[]> {
    const found: string[][] = [];
    for (const span of this.manifest.spansOf(file)) {
      const from = Math.max(firstLine, span.firstLine);
      const wanted = Math.min(firstLine + count, span.firstLine + span.lines) - from;
      if (wanted <= 0) continue;
      const bytes = await this.bytesOf(span);
      const newlines = offsetsOf(bytes, NEWLINE);
      const first = from - span.firstLine;
      const start = first === 0 ? 0 : (newlines[first - 1] ?? bytes.length) + 1;
      found.push(decoder.decode(bytes.subarray(start, newlines[first + wanted - 1])).split('\n'));
    }
    return found.flat();
  }

  async *chunks(file: FileId): AsyncGenerator<Uint8Array> {
    // A copy, because a reader may change its input, and the block is shared.
    for (const span of this.manifest.spansOf(file)) yield (await this.bytesOf(span)).slice();
  }

  private async bytesOf({ part, start, end, lines }: PlacedSpan): Promise<Uint8Array> {
    const block = await this.block(part);
    return block?.subarray(start, end) ?? new TextEncoder().encode(`${LOST_LINE}\n`.repeat(lines));
  }

  private block(part: number): Promise<Uint8Array | undefined> {
    return this.recent.get(part, () =>
      this.packedBlock(part).then((packed) => packed && unpackBlock(packed)),
    );
  }
}
