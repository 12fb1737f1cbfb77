import type { MergedObject } from '../../cluster/cluster';
import { groupBy } from '../../model/collections';
import type { Confidence } from '../../model/diagnosis';
import type { Holes } from '../../model/entry';
import type { Instant } from '../../model/moment';
import { mayBeSame, type Ref } from '../../model/ref';
import type { Place } from '../../model/statement';
import type { Episode } from '../episodes';
import type { Scene } from '../scene';

/** A fault that only the objects, taken together, can show. */
export interface Suspicion {
  /** The catalog entry that describes it. */
  entry: string;
  holes: Holes;
  status: 'active' | 'risk';
  /** `likely` becomes `certain` where error messages say the same. */
  confidence: Confidence;
  reasons: string[];
  /** The most decisive first. */
  places: Place[];
  since?: Instant | null;
  /** Where the objects say more than the entry's own words can, as for a fault that has yet to happen. */
  title?: string;
  summary?: string;
  /** Culprits beside those in its holes. */
  alsoBlames?: Ref[];
  /** Links of the chain that it concerns, beside its culprits. */
  anchors?: Ref[];
}

/** Only reads the scene. `said` holds the episodes that nothing has ended. */
export type Check = (scene: Scene, said: Episode[]) => Suspicion[];

/** Holes from values that may be unknown. */
export function knownHoles(values: Record<string, string | undefined>): Holes {
  return Object.fromEntries(Object.entries(values).filter((pair): pair is [string, string] => !!pair[1]));
}

export function podHoles({ ref, nodeName }: MergedObject): Holes {
  return knownHoles({ pod: ref.name, namespace: ref.namespace, node: nodeName });
}

/** Tells whether one of the episodes names a pod. Where both give a namespace, it must agree. */
export function namedBy(episodes: Episode[]): (pod: MergedObject) => boolean {
  const byName = groupBy(episodes, ({ holes }) => holes.pod);
  return ({ ref }) =>
    !!byName.get(ref.name)?.some(({ holes }) => mayBeSame(ref, { ...ref, namespace: holes.namespace }));
}

/** Whether a fault at this place stops something now: an upgrade is under way, or the user pointed at it. */
export function matters(scene: Scene, place: Place): boolean {
  return scene.progress?.isUnderWay === true || scene.isChosen(place);
}
