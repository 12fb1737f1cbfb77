import { groupBy } from '../../model/collections';
import type { DescribedFile, FileId, Source } from '../../model/input';
import { pathBelow, type FoundBundle } from './find-bundles';

/** How many files with one fingerprint a file is compared with. Beyond it they are pods that all say the same. */
const MOST_COMPARED = 16;

/** Sets `copyOf` on each log of a bundle whose lines another file holds too. The better described one counts. */
export function markCopies(
  { collector, root, files }: FoundBundle,
  fingerprintOf: (file: FileId) => string | undefined,
): void {
  const logs = files.filter(({ id }) => fingerprintOf(id));
  for (const alike of groupBy(logs, ({ id }) => fingerprintOf(id)).values()) markCopiesAmong(alike);
  if (!collector.heldBy) return;
  const byPath = new Map(logs.map((file) => [pathBelow(root, file.path), file]));
  for (const [path, file] of byPath) {
    const holder = byPath.get(collector.heldBy(path) ?? '');
    if (holder && holder.copyOf === undefined && holder.lines >= file.lines) file.copyOf = holder.id;
  }
}

function markCopiesAmong(alike: DescribedFile[]): void {
  const originals: DescribedFile[] = [];
  for (const file of alike.sort((a, b) => detail(b.source) - detail(a.source))) {
    const original = originals.find(({ source }) => mayBeOneWriter(source, file.source));
    if (original) file.copyOf = original.id;
    else if (originals.length < MOST_COMPARED) originals.push(file);
  }
}

function detail({ node, namespace, pod, container, component, previous }: Source): number {
  return [node, namespace, pod, container, component].filter(Boolean).length - (previous ? 0.5 : 0);
}

/** Two pods that print the same words are two witnesses, not a copy. */
function mayBeOneWriter(a: Source, b: Source): boolean {
  return (
    mayAgree(a.namespace, b.namespace) &&
    mayAgree(a.pod, b.pod) &&
    mayAgree(a.container, b.container) &&
    mayAgree(a.node, b.node)
  );
}

function mayAgree(a: string | undefined, b: string | undefined): boolean {
  return !a || !b || a === b;
}
