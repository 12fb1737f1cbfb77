import type { Cluster } from '../cluster/cluster';
import { uniqueBy } from '../model/collections';
import type { Diagnosis } from '../model/diagnosis';
import type { Entry } from '../model/entry';
import type { Observations } from '../model/observations';
import { qualifiedName } from '../model/ref';
import type { Place } from '../model/statement';
import { assess } from './assess';
import { catalogWarning } from './catalog-warning';
import { collectNext } from './collect-next';
import { conclude, upgradeOf } from './conclusion';
import { errorGroupsOf } from './error-groups';
import { toFinding } from './findings';
import { rankedCases } from './ranking';
import { setScene } from './scene';
import { unexplainedErrors } from './unexplained';
import { unknownCause } from './unknown-cause';

interface DiagnosisInput {
  observations: Observations;
  cluster: Cluster;
  entries: Entry[];
  /** The entries closest to these texts. */
  similar(texts: string[]): { id: string; title: string }[];
}

const ERRORS_FOR_SIMILAR = 5;

/** Hits and the cluster to ranked findings. `docs/diagnosis.md` tells the steps in order. */
export function diagnose({ observations, cluster, entries, similar }: DiagnosisInput): Diagnosis<Place> {
  const scene = setScene(observations, cluster, entries);
  const cases = rankedCases(scene, assess(scene));
  const active = cases.filter(({ main }) => main.status === 'active');
  const errors = errorGroupsOf(scene);
  const unknown = unknownCause(scene, active, errors);
  const findings = [
    ...(unknown ? [unknown] : []),
    ...cases.map((each) =>
      toFinding(
        scene,
        each,
        active.some(({ explains }) => explains.has(each)),
      ),
    ),
  ];
  const lead = findings.find(({ status }) => status === 'active');
  const upgrade = upgradeOf(scene, lead);
  const unexplained = unexplainedErrors(scene, errors, findings);
  const conclusion = conclude(scene, upgrade, lead, unexplained.length > 0);
  const open = [...(unknown?.occurrences ?? []), ...unexplained].slice(0, ERRORS_FOR_SIMILAR);
  const isUnanswered = conclusion.outcome === 'undecided' && (active.length === 0 || !!unknown);
  return {
    ...conclusion,
    now: cluster.clock.now,
    platform: scene.platform,
    nodes: uniqueBy(cluster.seen('Node'), ({ ref }) => ref.name).map(({ ref, version }) => ({
      name: ref.name,
      version: version ?? null,
    })),
    podCount: new Set(cluster.seen('Pod').map(({ ref }) => qualifiedName(ref))).size,
    upgrade,
    findings,
    similar: isUnanswered && open.length > 0 ? similar(open.map(({ text }) => text)) : [],
    unexplained,
    collectNext: collectNext(scene, lead, active[0], upgrade),
    catalogWarning: catalogWarning(scene),
  };
}
