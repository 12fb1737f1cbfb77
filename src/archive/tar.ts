// modern-tar makes a web stream for each entry: 200,000 tiny files took it over twice as long as this reader.
import { NEWLINE } from '../text/ascii';
import { formatCount } from '../text/format';
import type { ByteReader } from './byte-reader';
import { firstNonZero } from './bytes';
import { corruption } from './damage';
import { skippedMember, tidyPath, type Member } from './member';
import type { Run } from './run';
import { TAR_BLOCK_BYTES, addPaxRecords, linkIn, nameIn, parseTarHeader, textAt } from './tar-header';

const MAX_EXTENSION_BYTES = 2 ** 20;
const SPARSE_HEADER_CONTINUES = 482;
const SPARSE_BLOCK_CONTINUES = 504;

/** Types that describe the entry after them: PAX (also Solaris's and global), GNU long name and long link. */
const EXTENSION_TYPES = 'xXgLK';
/** Links, devices, folders and pipes have no body, whatever size they state. */
const BODILESS_TYPES = '123456';
/** Folders, GNU's folder listings and volume labels. */
const SILENT_TYPES = '5DV';

/** Reads past end markers, as `tar --ignore-zeros` does, and past damaged headers. */
export async function* readTar(reader: ByteReader, run: Run): AsyncGenerator<Member> {
  const extended = new Map<string, string>();
  let lost = false;
  let atEndMarker = false;
  while (reader.buffered >= TAR_BLOCK_BYTES || (await reader.fill(TAR_BLOCK_BYTES))) {
    const block = reader.take(TAR_BLOCK_BYTES);
    const header = parseTarHeader(block);
    if (!header) {
      atEndMarker = firstNonZero(block) < 0;
      if (!atEndMarker && !lost) {
        const offset = formatCount(reader.position - TAR_BLOCK_BYTES);
        run.problem(
          reader.path,
          `The tar data is corrupt at byte ${offset}. Entries with intact headers were read.`,
        );
        lost = true;
      }
      extended.clear();
      continue;
    }
    lost = atEndMarker = false;
    if (EXTENSION_TYPES.includes(header.type)) {
      if (header.size > MAX_EXTENSION_BYTES) throw corruption(reader.path, 'tar');
      const body = await reader.require(padded(header.size), 'tar');
      addExtension(header.type, body.subarray(0, header.size), extended);
      continue;
    }
    run.budget.spendEntry();
    const name = extended.get('GNU.sparse.name') || extended.get('path') || nameIn(block);
    const skipped = whySkipped(header.type, block, extended);
    if (header.type === 'S' && block[SPARSE_HEADER_CONTINUES]) {
      while ((await reader.require(TAR_BLOCK_BYTES, 'tar'))[SPARSE_BLOCK_CONTINUES]);
    }
    const bodyEnd =
      reader.position + (BODILESS_TYPES.includes(header.type) ? 0 : (extendedSize(extended) ?? header.size));
    if (extended.get('GNU.sparse.major') === '1') await skipSparseMap(reader, bodyEnd);
    if (extended.size > 0) extended.clear();

    const path = `${reader.path}/${tidyPath(name)}`;
    if (!SILENT_TYPES.includes(header.type) && !name.endsWith('/')) {
      yield skipped
        ? skippedMember(path, skipped)
        : { path, reader: reader.section(path, bodyEnd - reader.position, 'tar') };
    }
    const gap = padded(bodyEnd) - reader.position;
    if (gap <= reader.buffered) reader.advance(gap);
    else if (!(await reader.skipTo(padded(bodyEnd)))) return run.report(reader.shortfall('tar'), path);
  }
  if (!atEndMarker && !lost) throw reader.shortfall('tar');
}

function padded(bytes: number): number {
  return Math.ceil(bytes / TAR_BLOCK_BYTES) * TAR_BLOCK_BYTES;
}

function addExtension(type: string, body: Uint8Array, extended: Map<string, string>): void {
  if (type === 'L') extended.set('path', textAt(body, 0, body.length));
  else if (type === 'K') extended.set('linkpath', textAt(body, 0, body.length));
  else if (type !== 'g') addPaxRecords(body, extended);
}

function extendedSize(extended: Map<string, string>): number | undefined {
  const size = extended.get('size');
  return size && /^\d{1,15}$/.test(size) ? Number(size) : undefined;
}

function whySkipped(type: string, block: Uint8Array, extended: Map<string, string>): string | undefined {
  const link = (): string => extended.get('linkpath') || linkIn(block);
  if (type === '1') return `hard link to ${tidyPath(link())}`;
  if (type === '2') return `symbolic link to ${link()}`;
  return BODILESS_TYPES.includes(type) ? 'device or pipe' : undefined;
}

/** A sparse file is read without its holes. Its map is a count, then two numbers for each run, one to a line. */
async function skipSparseMap(reader: ByteReader, bodyEnd: number): Promise<void> {
  let linesLeft: number | undefined;
  while ((linesLeft ?? 1) > 0 && reader.position + TAR_BLOCK_BYTES <= bodyEnd) {
    const block = await reader.require(TAR_BLOCK_BYTES, 'tar');
    linesLeft ??= 1 + 2 * parseInt(textAt(block, 0, 20), 10);
    linesLeft -= block.filter((byte) => byte === NEWLINE).length;
  }
}
