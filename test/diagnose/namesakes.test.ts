import { describe, expect, it } from 'vitest';
import { qualifiedName } from '../../src/model/ref';
import { budget, diagnoseBundle, diagnosePaste, klog, midUpgrade, pod } from '../support/clusters';

const REFUSED = 'drain-blocked-by-pdb';
const VIOLATES = "(will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.";
const refusal = (namespace?: string) =>
  `error when evicting ${namespace ? `pods/"db-0" -n "${namespace}"` : 'pod "db-0"'} ${VIOLATES}`;
const overlap = (namespace: string) =>
  `error when evicting pods/"db-0" -n "${namespace}": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.`;
const listing = (...rows: [namespace: string, node: string][]) => [
  '$ kubectl get pods -A -o wide',
  'NAMESPACE   NAME   READY   STATUS    RESTARTS   AGE   IP          NODE',
  ...rows.map(
    ([namespace, node]) => `${namespace}       db-0   1/1     Running   0          9d    192.0.2.1   ${node}`,
  ),
];
const events = (...rows: string[]) => [
  '$ kubectl get events -A',
  'NAMESPACE   LAST SEEN   TYPE      REASON             OBJECT     MESSAGE',
  ...rows,
];
const unschedulable = (namespace: string) =>
  `${namespace}       30m         Warning   FailedScheduling   pod/db-0   0/3 nodes are available: 3 Insufficient cpu.`;

const paste = (...lines: string[]) => diagnosePaste(`${lines.join('\n')}\n`);

function blamed({ findings }, id: string, status = 'active', kind = 'Pod'): string[] {
  const subjects = findings.find((each) => each.id === id && each.status === status)?.subjects ?? [];
  return subjects
    .filter((ref) => ref.kind === kind)
    .map(qualifiedName)
    .sort();
}

describe('pods of one name in two namespaces', () => {
  it('are both blamed', async () => {
    const diagnosis = await paste(refusal('sales'), refusal('stock'));
    expect(blamed(diagnosis, REFUSED)).toEqual(['sales/db-0', 'stock/db-0']);
    expect(diagnosis.lead.summary).toContain('The same goes for stock/db-0.');
  });

  it('do not add up to one long fault', async () => {
    const { lead } = await paste(
      ...events(unschedulable('sales'), unschedulable('stock').replace('30m', '2m ')),
    );
    expect(lead.confidence).toBe('possible');
  });

  it.each([
    ['an eviction', ['Evicted pod sales/db-0']],
    ['a deletion', ['$ kubectl -n sales delete pod db-0', 'pod "db-0" deleted']],
    [
      'a wait for its end',
      ['error when waiting for pod "db-0" in namespace "sales" to terminate: global timeout reached: 1m0s'],
    ],
  ])('end one at a time, by %s', async (_, ending) => {
    const diagnosis = await paste('$ kubectl drain w-2', refusal('sales'), refusal('stock'), ...ending);
    expect(blamed(diagnosis, REFUSED)).toEqual(['stock/db-0']);
    expect(blamed(diagnosis, REFUSED, 'resolved')).toEqual(['sales/db-0']);
  });

  it('are not both ended by one eviction that names no namespace', async () => {
    const refusals = [refusal('sales'), refusal('stock')];
    const evicted = 'pod/db-0 evicted';
    expect(blamed(await paste(...refusals, evicted), REFUSED)).toEqual(['sales/db-0', 'stock/db-0']);
    expect(blamed(await paste(...refusals, evicted, refusal('stock')), REFUSED)).toEqual(['stock/db-0']);
    expect(blamed(await paste(...refusals, evicted, evicted), REFUSED)).toEqual([]);
  });

  it.each(['pod/db-0 evicted', 'pod "db-0" deleted'])('are not ended by an earlier %s', async (earlier) => {
    const lines = [earlier, refusal('sales'), refusal('stock'), 'pod/db-0 evicted'];
    expect(blamed(await paste(...lines), REFUSED)).toEqual(['sales/db-0', 'stock/db-0']);
    expect(blamed(await paste(...lines, 'pod/db-0 evicted'), REFUSED)).toEqual([]);
  });

  it('are not ended by the eviction of one that was never refused', async () => {
    const evicting = ['evicting pod sales/db-0', 'evicting pod stock/db-0'];
    const evicted = 'pod/db-0 evicted';
    const refused = async (...lines: string[]) => blamed(await paste(...evicting, ...lines), REFUSED);
    expect(await refused(refusal('sales'), evicted)).toEqual(['sales/db-0']);
    expect(await refused(refusal('sales'), evicted, evicted)).toEqual([]);
    expect(await refused(evicted, refusal('sales'), evicted)).toEqual([]);
  });

  it.each([
    [
      'its retry',
      ['evicting pod stock/db-0', 'evicting pod sales/db-0', refusal('sales'), 'evicting pod sales/db-0'],
    ],
    ['a namesake in an earlier drain', ['evicting pod stock/db-0', '$ kubectl drain w-2', refusal('sales')]],
  ])('are ended by an eviction after %s', async (_, lines) => {
    expect(blamed(await paste('$ kubectl drain w-1', ...lines, 'pod/db-0 evicted'), REFUSED)).toEqual([]);
  });

  it('are not ended by the evictions of an earlier drain', async () => {
    const evicted = 'pod/db-0 evicted';
    const evicting = (...namespaces: string[]) => namespaces.map((each) => `evicting pod ${each}/db-0`);
    const diagnosis = await paste(
      ...['$ kubectl drain w-1', ...evicting('dev', 'sales'), evicted, evicted],
      ...['$ kubectl drain w-2', ...evicting('sales', 'stock'), refusal('sales'), refusal('stock')],
      ...[...evicting('sales', 'stock'), refusal('stock'), evicted],
    );
    expect(blamed(diagnosis, REFUSED)).toContain('stock/db-0');
  });

  it('end in turn, each by a line that names no namespace', async () => {
    const evicted = 'pod/db-0 evicted';
    expect(blamed(await paste(refusal('sales'), evicted, refusal('stock'), evicted), REFUSED)).toEqual([]);
  });

  it.each([
    ['stock', ['sales/db-0']],
    ['sales', []],
  ])('do not start for each other: %s', async (namespace, left) => {
    const started = `${namespace}       1m          Normal    Started            pod/db-0   Started container main`;
    const diagnosis = await paste(...events(unschedulable('sales'), started));
    expect(blamed(diagnosis, 'pod-unschedulable')).toEqual(left);
  });

  it.each([
    ['stock', ['sales/db-0']],
    ['sales', []],
  ])('do not supersede each other: %s', async (namespace, left) => {
    expect(blamed(await paste(refusal('sales'), overlap(namespace)), REFUSED)).toEqual(left);
  });

  it("do not take each other's lines as proof of what the objects show", async () => {
    const { lead } = await diagnoseBundle(
      [
        ...midUpgrade(),
        pod('sales/db-0', 'w-2'),
        pod('sales/db-1', 'w-1', { unready: 1 }),
        pod('stock/db-0', 'w-2'),
        budget('sales/db', 'db', { needs: 1, healthy: 1, expected: 2 }),
      ],
      { 'drain.log': [20, 10, 1].map((minutes) => klog(minutes, 'E', refusal('stock'))).join('') },
    );
    expect(lead.confidence).toBe('likely');
    expect(blamed({ findings: [lead] }, REFUSED)).toEqual(['sales/db-0', 'stock/db-0']);
  });

  it("do not lend each other's node", async () => {
    const { lead } = await paste(...listing(['stock', 'w-1']), refusal('sales'), refusal('stock'));
    expect(lead.summary).toMatch(/w-1.*goes for sales\/db-0/);
  });
});

describe('a line that names no namespace', () => {
  it('joins the only pod that it can mean', async () => {
    const diagnosis = await paste(refusal(), refusal('sales'));
    expect(blamed(diagnosis, REFUSED)).toEqual(['sales/db-0']);
    expect(diagnosis.lead.count).toBe(2);
  });

  it('ends the only pod that it can mean', async () => {
    expect(blamed(await paste(refusal('sales'), 'pod/db-0 evicted'), REFUSED)).toEqual([]);
  });

  it('is not given the first of several', async () => {
    const diagnosis = await paste(...listing(['sales', 'w-1'], ['stock', 'w-2']), refusal());
    expect(blamed(diagnosis, REFUSED)).toEqual(['db-0']);
    expect(blamed(diagnosis, REFUSED, 'active', 'Node')).toEqual([]);
  });

  it('means the one on the node that is being drained', async () => {
    const objects = [
      ...midUpgrade(),
      pod('sales/db-0', 'w-1'),
      pod('stock/db-0', 'w-2'),
      budget('sales/db', 'db', { needs: 1, healthy: 1, expected: 1 }),
    ];
    const diagnosis = await diagnoseBundle(objects, {
      'drain.log': [20, 10, 1].map((minutes) => klog(minutes, 'E', refusal())).join(''),
    });
    expect(blamed(diagnosis, REFUSED)).toEqual(['stock/db-0']);
  });

  it('proves nothing of either pod where the objects suspect both', async () => {
    const held = ['sales', 'stock'].flatMap((namespace) => [
      pod(`${namespace}/db-0`, 'w-2'),
      pod(`${namespace}/db-1`, 'w-1', { unready: 1 }),
      budget(`${namespace}/db`, 'db', { needs: 1, healthy: 1, expected: 2 }),
    ]);
    const { lead } = await diagnoseBundle([...midUpgrade(), ...held], {
      'drain.log': [20, 10, 1].map((minutes) => klog(minutes, 'E', refusal())).join(''),
    });
    expect(lead).toMatchObject({ id: REFUSED, confidence: 'likely' });
  });

  it.each([
    ['0/1     Pending', ['db-0']],
    ['1/1     Running', []],
  ])('is over only when all that it can mean are well: %s', async (state, left) => {
    const [command, header, sales, stock] = listing(['sales', 'w-1'], ['stock', 'w-2']);
    const diagnosis = await paste(
      '$ kubectl get events',
      'LAST SEEN   TYPE      REASON             OBJECT     MESSAGE',
      unschedulable('').trimStart(),
      ...[command, header, sales, stock.replace('1/1     Running', state)],
    );
    expect(blamed(diagnosis, 'pod-unschedulable')).toEqual(left);
  });
});
