import { waitersOf } from '../cluster/wait-graph';
import { groupBy, rankBy } from '../model/collections';
import type { Confidence } from '../model/diagnosis';
import type { Entry } from '../model/entry';
import { isPasted, timesSaid } from './episodes';
import type { Judged } from './judgement';
import { shareAName } from './names';
import type { Scene } from './scene';
import { placeKey } from './statements';

/** All the episodes of one entry in one status: one cause on many nodes is one finding. */
export interface Case {
  entry: Entry;
  /** The best supported episode, which lends its names to the text and the commands. */
  main: Judged;
  episodes: Judged[];
  /** The cases that follow from this one, directly or not. */
  explains: Set<Case>;
}

const CERTAINTY: Record<Confidence, number> = { certain: 2, likely: 1, possible: 0 };
/** Links that only pass a failure on: what lies beneath them explains even a cause found at them. */
export const CONDUITS = /^(PodDisruptionBudget|Webhook|APIService|Service)$/;
const MOST_COMPARED = 40;

/** Active cases first and the root cause first among those, then risks, then what has ended. */
export function rankedCases(scene: Scene, judged: Judged[]): Case[] {
  const cases = [...groupBy(judged, ({ entry, status }) => `${entry.id} ${status}`).values()].flatMap(toCase);
  const inStatus = (status: Judged['status']): Case[] => cases.filter(({ main }) => main.status === status);
  const active = inStatus('active');
  linkConsequences(scene, active);
  active.forEach(corroborate);
  const byWeight = rankBy(active, (each) => weightOf(scene, each));
  const roots = byWeight.filter((each) => !active.some(({ explains }) => explains.has(each)));
  const rest = rankBy(
    byWeight.filter((each) => !roots.includes(each)),
    ({ explains }) => [explains.size],
  );
  // What ended, on a culprit that is not named, adds nothing beside the same fault still going on.
  const ended = inStatus('resolved').filter(
    ({ entry, main }) =>
      !active.some((each) => each.entry === entry) || entry.subjects.some((hole) => main.holes[hole]),
  );
  return [
    ...roots,
    ...rest,
    ...rankBy(inStatus('risk'), (each) => weightOf(scene, each)),
    ...rankBy(ended, ({ episodes }) => [timesSaid(episodes)]),
  ];
}

function toCase(group: Judged[]): Case[] {
  const ranked = rankBy(group, ({ isHint, confidence, anchor, holes, entry, suspicion, sightings }) => [
    !isHint,
    !!suspicion,
    entry.subjects.filter((hole) => holes[hole]).length,
    CERTAINTY[confidence],
    anchor?.depth ?? -1,
    timesSaid([{ sightings }]),
  ]);
  const [first] = ranked;
  if (!first) return [];
  // An episode that names nobody is the same fault in other words, so its certainty counts.
  const nameless = ranked.filter(({ entry, holes }) => !holes[entry.subjects[0] ?? '']);
  const surest =
    rankBy([first, ...(first.suspicion ? [] : nameless)], ({ confidence }) => [CERTAINTY[confidence]])[0] ??
    first;
  const holes = nameless.reduce((all, each) => ({ ...each.holes, ...all }), first.holes);
  const main = { ...first, holes, confidence: surest.confidence, reasons: surest.reasons };
  return [{ entry: main.entry, main, episodes: ranked, explains: new Set() }];
}

/** A message that may be a passing one is more than that where its known consequences are there too. */
function corroborate({ main, explains }: Case): void {
  const effect = [...explains].find((each) => each.main.confidence !== 'possible');
  if (main.confidence !== 'possible' || main.suspicion || !effect) return;
  main.confidence = 'likely';
  main.reasons = [...main.reasons, `But the input also shows what it leads to: ${effect.entry.title}.`];
}

function weightOf(scene: Scene, { main, entry, episodes, explains }: Case): (number | boolean)[] {
  const sightings = episodes
    .slice(0, MOST_COMPARED)
    .flatMap((episode) => episode.sightings.slice(0, MOST_COMPARED));
  const isChosen = isPasted(scene, { sightings, suspicion: main.suspicion });
  // Without an upgrade object nothing says what is awaited, and a fault of the whole cluster stops everything.
  const isAwaited = isChosen || !!main.anchor || (entry.reach === 'cluster' && !scene.progress?.driver);
  const wording = Math.max(
    0,
    ...sightings.flatMap(({ patterns }) => patterns.map(({ text }) => text.replace(/\{.*?\}/g, '').length)),
  );
  return [
    !main.isHint,
    isAwaited,
    entry.role === 'cause',
    CERTAINTY[main.confidence],
    explains.size,
    sightings.some(({ last }) => last.level === 'fatal'),
    !isChosen && entry.reach === 'cluster',
    main.anchor?.depth ?? -1,
    wording,
    timesSaid(episodes),
  ];
}

function linkConsequences(scene: Scene, cases: Case[]): void {
  const link = (holds: (cause: Judged, effect: Judged) => boolean): void => {
    for (const cause of cases.filter(({ main }) => !main.isHint)) {
      for (const effect of cases) {
        if (effect === cause || effect.explains.has(cause) || cause.explains.has(effect)) continue;
        const effects = effect.episodes.slice(0, MOST_COMPARED);
        if (!cause.episodes.slice(0, MOST_COMPARED).some((one) => effects.some((other) => holds(one, other))))
          continue;
        for (const each of cases.filter((other) => other === cause || other.explains.has(cause))) {
          each.explains = new Set([...each.explains, effect, ...effect.explains]);
        }
      }
    }
  };
  // The catalog's word comes first, so that a deadlock explains the errors beneath it.
  link(
    (cause, effect) => cause.entry.explains.includes(effect.entry.id) && areConnected(scene, cause, effect),
  );
  link((cause, effect) => followsOnChain(cause, effect) || followsOnNode(scene, cause, effect));
}

function areConnected(scene: Scene, cause: Judged, effect: Judged): boolean {
  const isNameless = !effect.anchor && effect.entry.subjects.every((hole) => !effect.holes[hole]);
  if (cause.entry.reach === 'cluster' || isNameless) return true;
  if (shareAName(cause.holes, effect.holes) || shareALine(cause, effect)) return true;
  const [one, other] = [cause.anchor, effect.anchor];
  if (one && other && (one === other || waitersOf(one).has(other) || waitersOf(other).has(one))) return true;

  // The user pasted both together, so they belong together unless they name different nodes.
  return (
    isPasted(scene, cause) &&
    isPasted(scene, effect) &&
    (!cause.holes.node || !effect.holes.node || effect.entry.reach === 'cluster')
  );
}

function shareALine(one: Judged, other: Judged): boolean {
  const lines = new Set(one.sightings.map(({ last }) => placeKey(last.place)));
  return other.sightings.some(({ last }) => lines.has(placeKey(last.place)));
}

function followsOnChain(cause: Judged, effect: Judged): boolean {
  const [deeper, higher] = [cause.anchor, effect.anchor];
  if (!deeper || !higher) return false;
  const isOfSymptom = cause.entry.role === 'cause' && effect.entry.role === 'symptom';
  if (deeper === higher) return isOfSymptom;
  if (!waitersOf(deeper).has(higher)) return false;
  const passesOn =
    CONDUITS.test(higher.ref.kind) ||
    (higher.ref.kind === 'Pod' && higher.waitsOn.some(({ ref }) => ref.kind === 'Node'));
  return effect.entry.role === 'symptom' || (cause.entry.role === 'cause' && passesOn);
}

/** Whatever keeps a node down also keeps its pods from starting, stopping and answering. */
function followsOnNode({ cluster }: Scene, cause: Judged, effect: Judged): boolean {
  const { node } = cause.holes;
  const isDown = cause.entry.role === 'cause' && !cause.holes.pod && cluster.node(node)?.ready === false;
  return (
    isDown &&
    effect.holes.node === node &&
    (effect.entry.role === 'symptom' || effect.entry.components.includes('drain'))
  );
}
