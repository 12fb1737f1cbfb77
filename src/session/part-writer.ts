import type { Part, SessionRecord } from '../store/records';
import type { Services } from './services';

const BATCH_BYTES = 2 ** 21;
/** At most this much reading is lost with the tab. */
const BATCH_MS = 500;

/** Appends parts to a session in batches, for as long as this tab is its reader. */
export class PartWriter {
  private parts: Part[] = [];
  private bytes = 0;
  private writtenAtMs = performance.now();

  constructor(
    private readonly services: Services,
    private readonly id: string,
    private readonly onWritten: (record: SessionRecord, parts: Part[]) => void = () => undefined,
  ) {}

  async push(part: Part): Promise<void> {
    this.parts.push(part);
    this.bytes += part.block.length;
    if (this.bytes >= BATCH_BYTES || performance.now() - this.writtenAtMs >= BATCH_MS) await this.flush();
  }

  async flush(): Promise<void> {
    const { store, tabs } = this.services;
    const parts = this.parts.splice(0);
    this.bytes = 0;
    const record = await store.write(
      this.id,
      (stored) => (stored.reader === tabs.self ? { ...stored, state: 'reading' } : undefined),
      parts,
    );
    if (!record) throw new Error('The session was deleted, or another tab began reading into it.');
    this.writtenAtMs = performance.now();
    this.onWritten(record, parts);
  }
}
