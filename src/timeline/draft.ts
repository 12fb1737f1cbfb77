import type { Cluster } from '../cluster/cluster';
import type { Diagnosis, Unquoted, Finding } from '../model/diagnosis';
import type { Instant, Moment } from '../model/moment';
import type { Observations } from '../model/observations';
import type { Place } from '../model/statement';
import type { LaneTree } from './lane-tree';

/** A session's `Analysis` fits. */
export interface TimelineInput {
  diagnosis: Diagnosis;
  cluster: Cluster;
  observations: Observations;
}

/** What each step of building a timeline reads and fills. */
export interface Draft extends TimelineInput {
  tree: LaneTree;
  now: Instant;
}

/** Anything earlier is a zero value or a host whose clock was not set yet, and would stretch the axis by decades. */
const OLDEST_MS = Date.UTC(1990, 0);

export function isPlausible(instant: Instant | null | undefined): instant is Instant {
  return !!instant && instant.ms > OLDEST_MS;
}

export function timeOf(
  { cluster }: Draft,
  moment: Moment | undefined,
  holder: { place: Place },
): Instant | null {
  const instant = cluster.time(moment, holder);
  return isPlausible(instant) ? instant : null;
}

export function placeOf({ file, line }: Unquoted): Place {
  return { file, line, endLine: line };
}

/** The active findings whose chain reaches the culprit: the verdict, and what lies under it. */
export function mainLineOf({ diagnosis, tree }: Draft): Finding[] {
  return diagnosis.findings.filter(({ chain }) => chain.some(({ ref }) => tree.find(ref) === tree.culprit));
}
