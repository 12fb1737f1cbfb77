import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { CacheName, ManifestPart, SessionRecord, StoredPack } from './records';

export const DATABASE_NAME = 'holdup';

export interface Schema extends DBSchema {
  sessions: { key: string; value: SessionRecord };
  manifest: { key: [session: string, part: number]; value: ManifestPart };
  /** The blocks of this part and the next few. Version 1 wrote each block on its own. */
  blocks: { key: [session: string, part: number]; value: Uint8Array[] | Uint8Array };
  caches: { key: [session: string, name: CacheName]; value: unknown };
  packs: { key: string; value: StoredPack };
}

export type Migration = (
  database: IDBPDatabase<Schema>,
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>,
) => void | Promise<void>;

/** The step at position N takes a database from version N to N + 1. Add to the end; never edit a step. */
export const MIGRATIONS: Migration[] = [
  (database) => {
    database.createObjectStore('sessions', { keyPath: 'id' });
    database.createObjectStore('manifest');
    database.createObjectStore('blocks');
    database.createObjectStore('caches');
    database.createObjectStore('packs', { keyPath: 'name' });
  },
  // Lists of blocks may now be stored, so an older release must not open the database. Nothing needs rewriting.
  () => undefined,
];
