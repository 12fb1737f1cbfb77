import { fileUnder, groupBy, uniqueBy } from '../model/collections';
import type { Entry, Holes, Pattern } from '../model/entry';
import type { Moment } from '../model/moment';
import type { Hit } from '../model/observations';
import type { Statement } from '../model/statement';
import { companyIn } from './company';
import { agree } from './names';
import { isLater, timeOf } from './order';
import type { Scene } from './scene';
import { placeKey } from './statements';
import { withImpliedHoles, writerOf } from './writers';

/** One message of one entry, however often it was said. */
export interface Sighting {
  entry: Entry;
  patterns: Pattern[];
  holes: Holes;
  /** In order of time. */
  first: Statement;
  last: Statement;
  count: number;
  times: Moment[];
  /** Other lines that gave it names. */
  clues: Statement[];
}

/** What these hits say, each with its pattern, where it stands in the right company. */
export function sightingsOf(scene: Scene, hits: Hit[]): Sighting[] {
  const fitsCompany = companyIn(scene);
  const sightings: Sighting[] = [];
  for (const hit of hits) {
    const entry = scene.entries.get(hit.entry);
    const pattern = entry?.[hit.list][hit.pattern];
    if (!entry || !pattern || !fitsCompany(pattern, hit.first)) continue;
    const isReversed = hit.first !== hit.last && isLater(scene, hit.first, hit.last);
    const first = isReversed ? hit.last : hit.first;
    const last = isReversed ? hit.first : hit.last;
    const { holes, times } = hit;
    const count = Math.max(hit.count, last.count ?? 0);
    sightings.push({ entry, patterns: [pattern], holes, first, last, count, times, clues: [] });
  }
  return sightings;
}

/** What fires in the input, with every name that its line and its writer give. */
export function firingSightings(scene: Scene): Sighting[] {
  const matches = scene.observations.hits.filter(({ list }) => list === 'match');
  const byEntry = groupBy(sightingsOf(scene, matches), ({ entry }) => entry);
  const pooled = uniqueBy([...byEntry.values()].flatMap(poolPatterns), (each) => identityOf(scene, each));
  return withoutSuperseded(pooled).map((sighting) => ({
    ...sighting,
    holes: withImpliedHoles(scene, sighting),
  }));
}

/** A journal and a syslog that only partly overlap hold the same lines, which count once. */
function identityOf(scene: Scene, sighting: Sighting): unknown {
  const { entry, holes, last, count } = sighting;
  const { node, component } = writerOf(scene, last);
  const at = last.origin === 'log' && node ? timeOf(scene, last) : null;
  return at
    ? JSON.stringify([entry.id, holes, node, component, last.text, Math.floor(at.ms / 1000), count])
    : sighting;
}

/** A short pattern and a longer one that match the same lines are one sighting, with the holes of both. */
function poolPatterns(sightings: Sighting[]): Sighting[] {
  const kept: Sighting[] = [];
  const atPlace = new Map<string, Sighting[]>();
  const detail = ({ holes }: Sighting): number => Object.keys(holes).length;
  for (const sighting of sightings.toSorted((a, b) => detail(b) - detail(a))) {
    const covering = (statement: Statement): Sighting[] =>
      (atPlace.get(placeKey(statement.place)) ?? []).filter(({ holes }) => agree(holes, sighting.holes));
    const [atFirst, atLast] = [covering(sighting.first), covering(sighting.last)];
    for (const other of new Set([...atFirst, ...atLast])) {
      other.holes = { ...sighting.holes, ...other.holes };
      other.patterns = [...other.patterns, ...sighting.patterns];
    }
    if (atFirst.length > 0 && atLast.length > 0) continue;
    kept.push(sighting);
    for (const key of new Set([placeKey(sighting.first.place), placeKey(sighting.last.place)])) {
      atPlace.set(key, [...(atPlace.get(key) ?? []), sighting]);
    }
  }
  return kept;
}

function withoutSuperseded(sightings: Sighting[]): Sighting[] {
  const claimed = fileUnder(sightings, ({ entry, first, last }) =>
    entry.supersedes.flatMap((id) => [`${id} ${placeKey(first.place)}`, `${id} ${placeKey(last.place)}`]),
  );
  // The specific pattern may spell out the start of a name, and capture only the rest.
  const fits = (specific: Holes, general: Holes): boolean =>
    ['pod', 'machine'].every(
      (hole) => !specific[hole] || !general[hole] || general[hole].endsWith(specific[hole]),
    );
  return sightings.filter(
    ({ entry, last, holes }) =>
      !claimed.get(`${entry.id} ${placeKey(last.place)}`)?.some((specific) => fits(specific.holes, holes)),
  );
}
