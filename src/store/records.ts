// The durable format, version 2. Every later release must open it: see docs/storage.md before changing it.
import type { FileId, InputFile, Problem } from '../model/input';
import type { SessionState, UserEntries } from '../model/session';

export type CacheName = 'verdict' | 'observations';

export interface SessionRecord extends UserEntries {
  id: string;
  name: string;
  createdAtMs: number;
  state: SessionState;
  /** The tab that last began reading into it. No other may add parts. */
  reader: string;
  parts: number;
  storedBytes: Partial<Record<'parts' | CacheName, number>>;
  headline: string | null;
  /** What was not kept, and why. */
  storageWarning: string | null;
}

/** Whole lines of one file, and where they lie in an unpacked block. */
export interface Span {
  file: FileId;
  firstLine: number;
  lines: number;
  start: number;
  end: number;
}

/** What one block adds to the manifest. A file that a later part lists again has grown. */
export interface ManifestPart {
  files: InputFile[];
  spans: Span[];
  problems: Problem[];
}

/** A block of text as one zstd frame, with its part of the manifest. The two are always written together. */
export interface Part {
  manifest: ManifestPart;
  block: Uint8Array;
}

/** A file of catalog entries that the user added, as it was given. */
export interface StoredPack {
  name: string;
  text: string;
  addedAtMs: number;
}

/** Gives the record to store, or undefined to leave the session as it is. */
export type RecordChange = (record: SessionRecord) => SessionRecord | undefined;

export interface Cache {
  name: CacheName;
  value: unknown;
  bytes: number;
}

/** What is written with a record, or not at all. */
export interface Content {
  parts?: Part[];
  cache?: Cache;
}

/** Counts new content in its record. */
export function withContent(record: SessionRecord, { parts = [], cache }: Content): SessionRecord {
  const storedBytes = { ...record.storedBytes };
  for (const { block, manifest } of parts) {
    storedBytes.parts = (storedBytes.parts ?? 0) + block.length + JSON.stringify(manifest).length;
  }
  if (cache) storedBytes[cache.name] = cache.bytes;
  return { ...record, parts: record.parts + parts.length, storedBytes };
}
