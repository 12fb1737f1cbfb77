// A dozen entries recover by the same ordinary event, such as a container starting. A hit for each of them would be
// four in five of a bundle's hits, so one stands for all until an entry's own are asked for.
import { cached, groupBy } from '../model/collections';
import type { Hit, Match } from '../model/observations';

/** Joins the recoveries and clues of one text that differ only in their entry. */
export function shareMatches(matches: Match[]): Match[] {
  if (matches.length < 2) return matches;
  const shared: Match[] = [];
  // The matcher gives the very same holes to the entries that share a wording.
  for (const ofWording of groupBy(matches, ({ holes }) => holes).values()) {
    for (const alike of groupBy(ofWording, ({ list }) => list).values()) {
      const { entry, list, pattern, holes } = alike[0] as Match;
      if (list === 'match' || alike.length === 1) shared.push(...alike);
      else shared.push({ entry, list, pattern, holes, sharedBy: alike.map(nameOf).join(' ') });
    }
  }
  return shared;
}

function nameOf({ entry, pattern }: Match): string {
  return `${entry}:${pattern}`;
}

function patternsByEntry(sharedBy: string): Map<string, number> {
  const names = sharedBy.split(' ').map((name) => name.split(':'));
  return new Map(names.map(([entry = '', pattern]) => [entry, Number(pattern)]));
}

/** Hits by entry, in their order. A shared hit is under each of its entries. */
export class HitIndex {
  readonly byEntry = new Map<string, Hit[]>();
  private readonly patternsOf = cached(patternsByEntry);

  constructor(hits: Hit[]) {
    for (const hit of hits) {
      if (hit.sharedBy === undefined) this.file(hit.entry, hit);
      else for (const entry of this.patternsOf(hit.sharedBy).keys()) this.file(entry, hit);
    }
  }

  /** Which of this entry's patterns the hit is of. */
  patternIn(entry: string, { pattern, sharedBy }: Hit): number {
    return sharedBy === undefined ? pattern : (this.patternsOf(sharedBy).get(entry) ?? pattern);
  }

  /** The hits of an entry, or of one of its lists, as if none were shared. */
  hitsOf(entry: string, list?: Hit['list']): Hit[] {
    const wanted = this.byEntry.get(entry)?.filter((hit) => !list || hit.list === list) ?? [];
    return wanted.map((hit) =>
      hit.sharedBy ? { ...hit, entry, pattern: this.patternIn(entry, hit), sharedBy: undefined } : hit,
    );
  }

  private file(entry: string, hit: Hit): void {
    const ofEntry = this.byEntry.get(entry);
    if (ofEntry) ofEntry.push(hit);
    else this.byEntry.set(entry, [hit]);
  }
}
