import { isDefined } from '../model/collections';
import type { Statement } from '../model/statement';
import { successfulRetry } from './aftermath';
import { anchorOf } from './anchors';
import { laterAttemptsIn } from './attempts';
import { apiServiceRoots } from './checks/api-services';
import { CHECKS } from './checks/checks';
import { webhookRoots } from './checks/webhook-backends';
import { clearingIn } from './clearing';
import { withClues } from './clues';
import {
  foldEpisodes,
  hasChosenLine,
  lastStatement,
  timesSaid,
  withSuspicions,
  type Episode,
} from './episodes';
import { contradiction } from './final-state';
import { durationOf, isHint, judge, type Judged } from './judgement';
import { areNamesakes, shareAName } from './names';
import { rerunsIn } from './reruns';
import type { OpenScene, Scene } from './scene';
import { firingSightings, type Sighting } from './sightings';
import { silenceIn } from './silence';

interface Ending {
  reason: string;
  statement?: Statement;
}

/** From hits and objects to episodes, each active, a risk or resolved. Noise is left out. */
export function assess(scene: OpenScene): Judged[] {
  const sightings = withClues(scene, firingSightings(scene));
  const endingOf = endingsIn(scene, sightings);
  const live: Episode[] = [];
  const resolved: Judged[] = [];
  for (const episode of foldEpisodes(sightings)) {
    const endings = new Map(episode.sightings.map((each) => [each, endingOf(each)]));
    const ongoing = episode.sightings.filter((each) => !endings.get(each));
    if (ongoing.length > 0) {
      // Earlier lines of a fault that still goes on are its history, unless something cleared them.
      live.push({
        ...episode,
        sightings: episode.sightings.filter(
          (each) => !endings.get(each) || isHistoryOf(scene, each, ongoing),
        ),
      });
      continue;
    }
    const last = lastStatement(scene, episode);
    const ending = [...endings].find(([each]) => each.last === last)?.[1];
    if (ending && wasNotable(scene, episode)) {
      resolved.push({
        ...episode,
        status: 'resolved',
        confidence: 'likely',
        reasons: [ending.reason],
        isHint: false,
        endedBy: ending.statement,
      });
    }
  }
  // Before the checks, so that they see what an APIService or a webhook waits for.
  for (const root of [...apiServiceRoots(scene), ...webhookRoots(scene, live)]) scene.graph.follow(root);
  const suspicions = CHECKS.flatMap((check) => check(scene, live));
  const judged = withSuspicions(scene, live, suspicions)
    .map((episode) => judge(scene, episode, anchorOf(scene, episode)))
    .filter(isDefined);
  return [...withoutSuperseded(judged), ...resolved];
}

function endingsIn(scene: Scene, sightings: Sighting[]): (sighting: Sighting) => Ending | undefined {
  const clearing = clearingIn(scene, sightings);
  const laterAttempts = laterAttemptsIn(scene, sightings);
  const rerunOf = rerunsIn(scene, sightings);
  const silence = silenceIn(scene);
  return (sighting) => {
    const byLaterLine = (): Ending | undefined => {
      const statement = clearing(sighting);
      if (statement) return { reason: 'A later line shows that it ended.', statement };
      const rerun = rerunOf(sighting) ?? successfulRetry(scene, sighting.last);
      return rerun && { reason: 'The same command was run again, and gave no error.', statement: rerun };
    };
    const byState = (): Ending | undefined => {
      const isOnChain = (): boolean => anchorOf(scene, { ...sighting, sightings: [sighting] }) !== undefined;
      const reason =
        contradiction(scene, sighting) ?? laterAttempts(sighting) ?? silence(sighting, isOnChain);
      return reason ? { reason } : undefined;
    };
    // A line is the better proof, but in a bundle it is slow to find and the state settles nearly everything.
    return scene.isChosen(sighting.last.place) ? (byLaterLine() ?? byState()) : (byState() ?? byLaterLine());
  };
}

/** In a paste, every line about the culprit is worth quoting. In a bundle, old ones would stretch its span. */
function isHistoryOf(scene: Scene, ended: Sighting, ongoing: Sighting[]): boolean {
  return (
    scene.isChosen(ended.last.place) &&
    ongoing.some(({ patterns }) => patterns.some(({ strength }) => strength !== 'hint'))
  );
}

/** Healthy clusters pass through most chatty messages, and a list of those would bury what mattered. */
function wasNotable(scene: Scene, episode: Episode): boolean {
  if (isHint(episode)) return false;
  if (hasChosenLine(scene, episode)) return true;
  const { normalMs, lastedMs } = durationOf(scene, episode);
  return normalMs === 0 || ((lastedMs ?? 0) >= normalMs && timesSaid([episode]) > 2);
}

/** A general entry gives way to a specific one that has the same culprit. */
function withoutSuperseded(judged: Judged[]): Judged[] {
  const specific = judged.filter(({ entry, isHint }) => entry.supersedes.length > 0 && !isHint);
  return judged.filter(
    (general) =>
      !specific.some(({ entry, holes, status }) => {
        if (
          !entry.supersedes.includes(general.entry.id) ||
          (status === 'risk' && general.status === 'active')
        )
          return false;
        if (holes.pod && general.holes.pod)
          return holes.pod === general.holes.pod && !areNamesakes(holes, general.holes);
        return shareAName(holes, general.holes);
      }),
  );
}
