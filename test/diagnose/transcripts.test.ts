import { describe, expect, it } from 'vitest';
import { diagnosePaste, names } from '../support/clusters';
import { quietLog, STUCK_DRAIN, STUCK_DRAIN_ID } from '../support/drains';
import { triage } from '../support/triage';

const activeIn = async (...lines: string[]) =>
  (await diagnosePaste(lines.join('\n') + '\n')).active.map(({ id }) => id);

const APPLY = '$ kubectl apply -f route.yaml';
const REFUSED =
  'Error from server (InternalError): Internal error occurred: failed calling webhook "routes.example.net": ' +
  'Post "https://gate.edge.svc:443/check?timeout=10s": no endpoints available for service "gate"';

describe('a command that is run again', () => {
  it('ends its error by succeeding', async () => {
    const { active, findings } = await diagnosePaste(
      [APPLY, REFUSED, APPLY, 'route/shop created\n'].join('\n'),
    );
    expect(active).toEqual([]);
    expect(findings).toMatchObject([{ id: 'webhook-unreachable', status: 'resolved' }]);
  });

  it.each([
    ['fails again', [APPLY, REFUSED, APPLY, 'route/shop created', APPLY, REFUSED]],
    ['fails otherwise', [APPLY, REFUSED, APPLY, 'error: the path "route.yaml" does not exist']],
    ['is another command', [APPLY, REFUSED, '$ kubectl apply -f map.yaml', 'configmap/shop created']],
    ['has printed nothing yet', [APPLY, REFUSED, APPLY]],
    ['is interrupted', [APPLY, REFUSED, APPLY, '^C', '$ date']],
    ['may still be running', ['$ ./install.sh', REFUSED, '$ ./install.sh', 'Reading the settings']],
    [
      'only reads a log',
      ['$ kubectl logs agent-0', `Sync failed: ${REFUSED}`, '$ kubectl logs agent-0', 'Watching routes'],
    ],
  ])('ends nothing when it %s', async (_, lines) => {
    expect(await activeIn(...lines)).toEqual(['webhook-unreachable']);
  });

  it('ends nothing on another host', async () => {
    const pull = (host: string) => `root@${host}:~# crictl pull images.example.net/web:2`;
    const failure = 'FATA[0001] failed to pull and unpack image "images.example.net/web:2": 401 Unauthorized';
    expect(await activeIn(pull('w-1'), failure, pull('w-2'), 'Image is up to date for sha256:0c11')).toEqual([
      'image-pull-unauthorized',
    ]);
  });
});

describe('an object that a transcript no longer shows', () => {
  const machines = (...rows: string[]) => [
    '$ kubectl get machines',
    'NAME        CLUSTER   PHASE      AGE   VERSION',
    ...rows,
  ];
  const [leaving, staying] = [
    'teal-cp-a   teal      Deleting   40d   v1.29.1',
    'teal-cp-b   teal      Running    9m    v1.30.2',
  ];
  const stuck =
    'error when waiting for pod "ledger-0" in namespace "books" to terminate: global timeout reached: 2m0s';
  const notFound = 'Error from server (NotFound): pods "ledger-0" not found';

  it('is gone from a later list of the current namespace', async () => {
    expect(await activeIn(...machines(leaving, staying), ...machines(staying))).toEqual([]);
  });

  it('is not gone from a list that was cut short', async () => {
    expect(await activeIn(...machines(leaving, staying), ...machines(staying, '...'))).toEqual([
      'capi-machine-stuck-deleting',
    ]);
  });

  it('is gone when it is asked for by name, in its own namespace', async () => {
    expect(await activeIn(stuck, '$ kubectl -n books get pod ledger-0', notFound)).toEqual([]);
    expect(await activeIn(stuck, '$ kubectl get pod ledger-0', notFound)).toEqual([
      'drain-pod-stuck-terminating',
    ]);
  });
});

describe('OpenShift tables', () => {
  const updating = [
    '$ oc get clusterversion',
    'NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS',
    'version   4.15.2    True        True          2h      Working towards 4.16.1: 500 of 890 done (56% complete)',
  ];
  const operators = (since: string) => [
    'NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE',
    `console   4.16.1    False       True          True       ${since}`,
  ];

  it('blame an operator that has been away too long, and not one that blinks', async () => {
    const { lead } = await diagnosePaste([...updating, '$ oc get co', ...operators('55m'), ''].join('\n'));
    expect(names(lead)).toEqual(['console']);
    expect(await activeIn(...updating, '$ oc get co', ...operators('2m'))).toEqual([]);
  });

  it('give way to a later word that the update is done', async () => {
    const done = ['$ oc adm upgrade', 'Cluster version is 4.16.1'];
    expect(await activeIn(...updating, '$ oc get co', ...operators('55m'), ...done)).toEqual([]);
  });

  it('are read under quote marks with no space', async () => {
    const quoted = operators('55m').map((line) => `>${line}`);
    expect(await activeIn('$ oc get co', ...quoted)).toEqual(['openshift-cluster-operator-degraded']);
  });

  it('do not hold a certificate request that was then approved', async () => {
    const pending = [
      '$ oc get csr',
      'NAME        AGE   REQUESTOR         CONDITION',
      'csr-b7k2q   25m   system:node:w-4   Pending',
    ];
    expect(await activeIn(...pending)).toEqual(['openshift-csr-pending']);
    expect(
      await activeIn(...pending, '', 'certificatesigningrequest.certificates.k8s.io/csr-b7k2q approved'),
    ).toEqual([]);
  });
});

describe('a later list of machine config pools', () => {
  const drift =
    'E0611 08:00:12.100000    3100 writer.go:226] Marking Degraded due to: content mismatch for file "/etc/motd"';
  const pools = (...rows: string[]) => ['$ oc get mcp', 'NAME     UPDATED   UPDATING   DEGRADED', ...rows];
  const master = 'master   True      False      False';

  it.each([
    ['all are updated', [master, 'worker   True      False      False'], false],
    ['one is degraded', [master, 'worker   False     True       True'], true],
    ['only one is shown', [master], true],
  ])('decides a config fault where %s', async (_, rows, isActive) => {
    expect((await activeIn(drift, ...pools(...rows))).includes('openshift-config-drift')).toBe(isActive);
  });
});

it('weighs a transcript as a paste when it is packed beside a log', async () => {
  const { report } = await triage({ 'case/drain.txt': STUCK_DRAIN, 'case/sync.log': quietLog(50) });
  expect(report.findings[0]).toMatchObject({ id: STUCK_DRAIN_ID, status: 'active' });
});

describe('a later view of the node whose drain failed', () => {
  it.each([
    ['shows it uncordoned', ['$ kubectl describe node birch-2 | grep Unsched', 'Unschedulable:  false'], []],
    [
      'shows only its conditions',
      [
        '$ kubectl describe node birch-2 | grep -A2 Conditions',
        'Conditions:',
        '  Type    Status  Reason',
        '  Ready   True    KubeletReady',
      ],
      [STUCK_DRAIN_ID],
    ],
    [
      'shows only its version',
      [
        '$ kubectl get nodes -o custom-columns=NAME:.metadata.name,VERSION:.status.nodeInfo.kubeletVersion',
        'NAME      VERSION',
        'birch-2   v1.30.6',
      ],
      [STUCK_DRAIN_ID],
    ],
  ])('ends the drain only on proof: it %s', async (_, later, active) => {
    expect(await activeIn(STUCK_DRAIN.trimEnd(), ...later)).toEqual(active);
  });
});
