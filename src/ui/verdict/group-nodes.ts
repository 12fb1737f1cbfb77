import { groupBy } from '../../model/collections';
import { refKey, type Ref } from '../../model/ref';
import type { NodePhase, NodeProgress } from '../../model/upgrade';
import { PHASE_LOOKS } from '../shared/looks';

export interface NodeGroup {
  ref: Ref;
  /** What needs attention first. */
  nodes: NodeProgress[];
  counts: { phase: NodePhase; count: number }[];
}

const PHASES = Object.keys(PHASE_LOOKS) as NodePhase[];

export function groupNodes(nodes: NodeProgress[]): NodeGroup[] {
  const groups = new Map(nodes.map(({ group }) => [refKey(group), group]));
  const membersByGroup = groupBy(nodes, ({ group }) => refKey(group));
  return Array.from(groups, ([key, ref]) => {
    const members = membersByGroup.get(key) ?? [];
    const counts = PHASES.map((phase) => ({
      phase,
      count: members.filter((node) => node.phase === phase).length,
    }));
    return {
      ref,
      nodes: members.sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase)),
      counts: counts.filter(({ count }) => count > 0),
    };
  });
}
