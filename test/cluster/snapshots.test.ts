import { expect, it } from 'vitest';
import { ago, bundleOf, diagnoseFiles, node } from '../support/clusters';

/** A dump of one node, with no record of when it was made but the node's heartbeat. */
function dumpOf(minutesAgo: number, cordoned: number): Uint8Array {
  const worker = node('w-1', { cordoned });
  worker.status.conditions[0].lastHeartbeatTime = ago(minutesAgo);
  return bundleOf([worker]);
}

it.each([
  ['dump.zip', 'dump (1).zip'],
  ['dump (1).zip', 'dump.zip'],
])('takes the newer of two undated bundles as the present, from %s to %s', async (older, newer) => {
  const { upgrade } = await diagnoseFiles({ [newer]: dumpOf(0, 0), [older]: dumpOf(90, 120) });
  expect(upgrade.nodes).toMatchObject([{ ref: { name: 'w-1' }, phase: 'done' }]);
});
