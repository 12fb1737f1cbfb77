import type { Instant } from './moment';
import type { Ref } from './ref';

export type NodePhase =
  | 'done'
  | 'pending'
  | 'paused'
  | 'provisioning'
  | 'cordoned'
  | 'draining'
  | 'updating'
  | 'not-ready'
  | 'degraded'
  | 'deleting';

export interface NodeProgress {
  /** The Node, or the Machine that has none yet. */
  ref: Ref;
  /** Its pool, MachineDeployment or control plane, else its role. */
  group: Ref;
  phase: NodePhase;
  version: string | null;
  since: Instant | null;
}

export interface Upgrade {
  state: 'none' | 'progressing' | 'stuck' | 'unknown';
  from: string | null;
  to: string | null;
  since: Instant | null;
  /** The object that drives it, where the platform has one. */
  driver: Ref | null;
  /** Where it stands, in a sentence: `2 of 3 control-plane nodes are updated.` */
  summary: string | null;
  nodes: NodeProgress[];
}

export function isUnderWay({ state }: Upgrade): boolean {
  return state === 'stuck' || state === 'progressing';
}

/** Whether the node is being worked on or in trouble, so that it is worth a line of its own. */
export function isInMotion({ phase }: NodeProgress): boolean {
  return phase !== 'done' && phase !== 'pending' && phase !== 'paused';
}
