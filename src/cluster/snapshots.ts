import type { Bundle, FileId, Inputs } from '../model/input';
import type { Place } from '../model/statement';
import type { PortableClock } from '../time/clock';

/**
 * Compares when two places were captured: above zero where `a` is later, zero within one bundle, whose files are
 * one snapshot. Pasted output follows every bundle, because users paste what they have just run.
 */
export type SnapshotOrder = (a: Place, b: Place) => number;

export function snapshotOrder({ files, bundles }: Inputs, clock: PortableClock): SnapshotOrder {
  const bundleOf = (file: FileId): Bundle | undefined => bundles[files[file]?.bundle ?? bundles.length];
  const newestMs = (file: FileId): number => clock.contextOf(file).now?.ms ?? 0;
  return (a, b) => {
    const one = bundleOf(a.file);
    const other = bundleOf(b.file);
    if (!one && !other) return a.file - b.file || a.line - b.line;
    if (!one || !other) return one ? -1 : 1;
    if (one === other) return 0;
    if (one.collectedAt && other.collectedAt) return one.collectedAt.ms - other.collectedAt.ms;
    // An archive packed inside another was made before it.
    if (liesInside(one, other)) return -1;
    return liesInside(other, one) ? 1 : newestMs(a.file) - newestMs(b.file);
  };
}

function liesInside(inner: Bundle, outer: Bundle): boolean {
  return outer.root === '' || inner.root.startsWith(`${outer.root}/`);
}
