import { groupBy, rankBy } from '../model/collections';
import type { Confidence } from '../model/diagnosis';
import { MOST_COMPARED, type Case } from './case';
import { linkConsequences } from './consequences';
import { isPasted, timesSaid } from './episodes';
import type { Judged } from './judgement';
import { areNamesakes } from './names';
import type { Scene } from './scene';

const CERTAINTY: Record<Confidence, number> = { certain: 2, likely: 1, possible: 0 };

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
  const nameless = ranked.filter(
    ({ entry, holes }) => !holes[entry.subjects[0] ?? ''] && !areNamesakes(holes, first.holes),
  );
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
