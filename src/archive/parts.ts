import { NEWLINE } from '../text/ascii';
import { readBlob, spool, type Seekable } from './blob-reader';
import { blobOf, bytesOf, firstNonZero } from './bytes';
import { baseName, skippedMember, type Member } from './member';
import { hasArchiveName, parsePartName, type PartName } from './part-name';
import type { Run } from './run';
import { SNIFF_BYTES, looksBinary, sniffContainer, type Container } from './sniff';
import { countZipParts } from './zip/directory';

const END_MARKER_BYTES = 1024;

interface Part extends PartName {
  path: string;
  seekable: Seekable;
  container: Container | undefined;
  binary: boolean;
}

/** Keeps what may be parts of a split file until their archive or drop has ended, as they come in any order. */
export class HeldParts {
  private readonly groups = new Map<string, Part[]>();

  constructor(private readonly run: Run) {}

  /** The name under which a member should be held, if it should. */
  claim(path: string, head: Uint8Array, container: Container | undefined): PartName | undefined {
    if (path.endsWith('.zip') && head.length > 0 && (!container || this.groups.get(path)?.[0]?.zipVolume)) {
      return { whole: path, index: Infinity, ambiguous: true, zipVolume: true };
    }
    const name = parsePartName(path);
    if (!name?.ambiguous) return name;
    // A later part of a plain tar can begin with text.
    return container || looksBinary(head) || this.groups.has(name.whole) ? name : undefined;
  }

  async hold({ path, reader, seekable }: Member, name: PartName): Promise<void> {
    const head = reader.peek(SNIFF_BYTES).slice();
    const source = seekable ?? { blob: await spool(reader) };
    if (reader.damage) this.run.report(reader.damage, path);
    const group = this.groups.get(name.whole) ?? [];
    group.push({
      ...name,
      path,
      seekable: source,
      container: sniffContainer(head),
      binary: looksBinary(head),
    });
    this.groups.set(name.whole, group);
  }

  /** Each group as one member, or as its own members again where they are whole files. */
  async *release(): AsyncGenerator<Member> {
    for (const [whole, parts] of this.groups) {
      this.groups.delete(whole);
      parts.sort((a, b) => a.index - b.index);
      if (await areParts(parts)) {
        yield* this.join(whole, parts);
        continue;
      }
      for (const { path, seekable, ambiguous } of parts) {
        if (!ambiguous && parts.length === 1) this.run.lastParts.set(path, baseName(path));
        yield { path, seekable, reader: readBlob(path, seekable) };
      }
    }
  }

  /** Joins the parts up to the first gap. What follows a gap cannot be decompressed. */
  private async *join(whole: string, parts: Part[]): AsyncGenerator<Member> {
    const usable = await leadingParts(parts);
    const [last, next] = [usable.at(-1), parts[usable.length]];
    if (next) {
      const message = last
        ? `A part is missing between ${baseName(last.path)} and ${baseName(next.path)}.`
        : `The first part is missing: ${baseName(next.path)} does not begin like an archive.`;
      this.run.problem(whole, `${message} Add all the parts together.`);
    }
    if (last) {
      this.run.lastParts.set(whole, baseName(last.path));
      const seekable = concatenate(usable.map((part) => part.seekable));
      yield { path: whole, seekable, reader: readBlob(whole, seekable) };
    }
    for (const { path } of parts.slice(usable.length)) yield skippedMember(path, 'follows a missing part');
  }
}

async function areParts(parts: Part[]): Promise<boolean> {
  const [first, second] = parts;
  if (!first || parts.some((part, i) => part.index === parts[i + 1]?.index)) return false;
  if (first.zipVolume)
    return first.index !== Infinity || ((await countZipParts(first.seekable.blob)) ?? 1) > 1;
  if (!first.container) return startsInTheMiddle(first) || isCutText(parts);
  if (!second) return false;
  if (!second.container && (second.binary || !second.ambiguous)) return true;
  // A tar cut between entries has a header at the start of each part, but no end marker before the cut.
  return (
    first.container === 'tar' && firstNonZero(await bytesOf(first.seekable.blob, -END_MARKER_BYTES)) >= 0
  );
}

/** Whether the lowest part at hand is the inside of an archive, and not merely a numbered file. */
function startsInTheMiddle({ container, whole, index, binary, ambiguous }: Part): boolean {
  if (container || ambiguous || index === 0) return false;
  return binary ? index > 1 || hasArchiveName(whole) : index > 1 && whole.endsWith('.tar');
}

/** Text cut by size has equal parts that stop in mid-line. Rotated logs end in a newline. */
async function isCutText(parts: Part[]): Promise<boolean> {
  const [first] = parts;
  if (!first || first.index > 1) return false;
  const fitsSeries = (part: Part, i: number): boolean => {
    const surplusBytes = part.seekable.blob.size - first.seekable.blob.size;
    const fitsSize = surplusBytes === 0 || (surplusBytes < 0 && i === parts.length - 1);
    return fitsSize && part.index === first.index + i && !part.ambiguous && !part.binary;
  };
  if (!parts.every(fitsSeries)) return false;
  for (const part of parts.slice(0, -1))
    if ((await bytesOf(part.seekable.blob, -1))[0] !== NEWLINE) return true;
  return false;
}

async function leadingParts(parts: Part[]): Promise<Part[]> {
  const [first] = parts;
  if (!first || startsInTheMiddle(first) || (first.zipVolume && !first.container)) return [];
  const leading: Part[] = [];
  for (const part of parts) {
    const index = part.index === Infinity ? await countZipParts(part.seekable.blob) : part.index;
    if (index !== undefined && index !== first.index + leading.length) break;
    leading.push(part);
  }
  return leading;
}

function concatenate(parts: Seekable[]): Seekable {
  let size = 0;
  const partStarts = parts.map(({ blob }) => (size += blob.size) - blob.size);
  const onRead = (position: number): void =>
    parts.forEach((part, i) => part.onRead?.(Math.min(position - (partStarts[i] ?? 0), part.blob.size)));
  return { blob: blobOf(parts.map(({ blob }) => blob)), partStarts, onRead };
}
