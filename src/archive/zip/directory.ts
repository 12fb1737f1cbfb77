import { uintAt } from '../../text/bytes';
import { readBlob, type Seekable } from '../blob-reader';
import { bytesOf } from '../bytes';
import {
  DIRECTORY_END,
  DIRECTORY_HEADER,
  DIRECTORY_HEADER_BYTES,
  directoryHeaderBytes,
  parseDirectoryHeader,
  signatureAt,
  type ZipEntry,
} from './records';

const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_LOCATOR_BYTES = 20;
const ZIP64_END_BYTES = 56;

interface DirectoryEnd {
  record: Uint8Array;
  /** The bytes before the record, where a Zip64 locator would be. */
  locator: Uint8Array;
}

/** How many parts the zip that ends with this blob has; undefined if no zip ends here. */
export async function countZipParts(blob: Blob): Promise<number | undefined> {
  const end = await findDirectoryEnd(blob);
  return end && uintAt(end.record, 4, 2) + 1;
}

/** The entries in file order, with offsets into the whole blob. Undefined if the directory is not sound. */
export async function readDirectory(
  { blob, partStarts = [0] }: Seekable,
  maxEntries: number,
): Promise<ZipEntry[] | undefined> {
  const end = await findDirectoryEnd(blob);
  if (!end) return undefined;
  const locate = (part: number, offset: number): number => (partStarts[part] ?? NaN) + offset;
  let start = locate(uintAt(end.record, 6, 2), uintAt(end.record, 16, 4));
  let length = uintAt(end.record, 12, 4);
  if (signatureAt(end.locator) === ZIP64_LOCATOR) {
    const offset = locate(uintAt(end.locator, 4, 4), uintAt(end.locator, 8, 8));
    if (!(offset < blob.size)) return undefined;
    const record = await bytesOf(blob, offset, offset + ZIP64_END_BYTES);
    start = locate(uintAt(record, 20, 4), uintAt(record, 48, 8));
    length = uintAt(record, 40, 8);
  }
  if (!(start + length <= blob.size) || (length === 0 && start > 0)) return undefined;

  const reader = readBlob('', { blob: blob.slice(start, start + length) });
  const entries: ZipEntry[] = [];
  while (reader.position < length && entries.length <= maxEntries) {
    if (reader.lacks(DIRECTORY_HEADER_BYTES)) await reader.fill(DIRECTORY_HEADER_BYTES);
    const fixed = reader.peek(DIRECTORY_HEADER_BYTES);
    const headerBytes = directoryHeaderBytes(fixed);
    if (reader.lacks(headerBytes)) await reader.fill(headerBytes);
    if (signatureAt(fixed) !== DIRECTORY_HEADER || reader.buffered < headerBytes) return undefined;
    const entry = parseDirectoryHeader(reader.take(headerBytes));
    entry.offset = locate(entry.part, entry.offset);
    if (!(entry.offset < start)) return undefined;
    entries.push(entry);
  }
  entries.sort((a, b) => a.offset - b.offset);
  return entries;
}

async function findDirectoryEnd(blob: Blob): Promise<DirectoryEnd | undefined> {
  const tail = await bytesOf(
    blob,
    Math.max(0, blob.size - MAX_COMMENT_BYTES - END_BYTES - ZIP64_LOCATOR_BYTES),
  );
  for (let offset = tail.length - END_BYTES; offset >= 0; offset--) {
    if (signatureAt(tail, offset) !== DIRECTORY_END) continue;
    return {
      record: tail.subarray(offset),
      locator: tail.subarray(Math.max(0, offset - ZIP64_LOCATOR_BYTES), offset),
    };
  }
  return undefined;
}
