import { isSystemNamespace } from '../cluster/pods';
import type { Link } from '../cluster/wait-graph';
import type { Confidence, Finding } from '../model/diagnosis';
import type { Pattern } from '../model/entry';
import { MINUTE_MS } from '../model/moment';
import { refKey } from '../model/ref';
import type { Statement } from '../model/statement';
import { formatDuration } from '../time/format';
import { parseDurationMs } from '../time/parse';
import { isFollowedByHealth } from './aftermath';
import { hasChosenLine, lastStatement, spanOf, timesSaid, type Episode } from './episodes';
import { timeOf } from './order';
import type { Scene } from './scene';
import { isStanding } from './statements';
import { writerOf } from './writers';

/** An episode with its standing. */
export interface Judged extends Episode {
  status: Finding['status'];
  confidence: Confidence;
  reasons: string[];
  /** It rests on wording that other faults share, so it ranks last and explains nothing. */
  isHint: boolean;
  anchor?: Link;
  /** The statement that ended it. */
  endedBy?: Statement;
}

type Standing = Pick<Judged, 'status' | 'confidence' | 'reasons'>;

/** Faults of a connection or a disk, which leave nodes and pods looking healthy. */
const BETWEEN_OBJECTS = /^(network|dns|webhook|certificates|storage)$/;
const JUST_NOW_MS = 2 * MINUTE_MS;
/** A table longer than this was not picked row by row. */
const CHOSEN_MAX_ROWS = 15;

function patternsOf({ sightings }: Episode): Pattern[] {
  return sightings.flatMap(({ patterns }) => patterns);
}

export function isHint(episode: Episode): boolean {
  return !episode.suspicion && patternsOf(episode).every(({ strength }) => strength === 'hint');
}

/** How long its least patient wording is normal for, against how long it went on. */
export function durationOf(scene: Scene, episode: Episode): { normalMs: number; lastedMs: number | null } {
  const firm = patternsOf(episode).filter(({ strength }) => strength !== 'hint');
  const limits = (firm.length > 0 ? firm : patternsOf(episode)).map(
    ({ lasts }) => parseDurationMs(lasts ?? episode.entry.lasts ?? '') ?? 0,
  );
  const { first, last } = spanOf(scene, episode);
  return {
    normalMs: limits.length > 0 ? Math.min(...new Set(limits)) : 0,
    lastedMs: first && last ? last.ms - first.ms : null,
  };
}

/** Weighs an episode that nothing has ended. Undefined where it is only noise. */
export function judge(scene: Scene, episode: Episode, anchor: Link | undefined): Judged | undefined {
  const isChosen = hasChosenLine(scene, episode);
  const standing =
    byObjects(episode, isChosen) ??
    (isChosen ? inPaste(scene, episode, anchor) : inBundle(scene, episode, anchor));
  if (!standing) return undefined;
  const patterns = patternsOf(episode);
  if (
    standing.status === 'active' &&
    !episode.suspicion &&
    patterns.every(({ risk, strength }) => risk || strength === 'hint') &&
    patterns.some(({ risk }) => risk)
  ) {
    standing.status = 'risk';
    standing.reasons.push('It stops nothing now, but would stop a later step.');
  }
  if (episode.entry.role === 'symptom' && standing.confidence === 'certain') standing.confidence = 'likely';
  return { ...episode, ...standing, isHint: isHint(episode), anchor };
}

function byObjects(episode: Episode, isChosen: boolean): Standing | undefined {
  const { suspicion, sightings } = episode;
  // Where the objects show only a risk, a pasted error still says that it has happened.
  if (
    !suspicion ||
    (suspicion.status === 'risk' && isChosen && sightings.some(({ last }) => !isStanding(last)))
  )
    return undefined;
  const { status, confidence, reasons } = suspicion;
  const isConfirmed =
    status === 'active' && confidence === 'likely' && sightings.some(({ last }) => !isStanding(last));
  return isConfirmed
    ? { status, confidence: 'certain', reasons: [...reasons, 'The error messages say the same.'] }
    : { status, confidence, reasons: [...reasons] };
}

function byWording(episode: Episode): Standing {
  if (isHint(episode)) {
    return {
      status: 'active',
      confidence: 'possible',
      reasons: ['The wording fits this fault, but others print it too.'],
    };
  }
  return patternsOf(episode).some(({ strength }) => strength === 'proof')
    ? {
        status: 'active',
        confidence: 'certain',
        reasons: ['This message is printed for this fault alone, and nothing later clears it.'],
      }
    : {
        status: 'active',
        confidence: 'likely',
        reasons: ['The message is a known sign of this fault, and nothing later clears it.'],
      };
}

function lastedReason(lastedMs: number, normalMs: number): string {
  return `It has gone on for ${formatDuration(lastedMs)}; up to ${formatDuration(normalMs)} is normal.`;
}

function inPaste(scene: Scene, episode: Episode, anchor: Link | undefined): Standing {
  const standing = byWording(episode);
  const { normalMs, lastedMs } = durationOf(scene, episode);
  if (normalMs > 0 && lastedMs !== null && lastedMs >= normalMs)
    standing.reasons.push(lastedReason(lastedMs, normalMs));
  else if (normalMs > 0 && standing.confidence !== 'possible') {
    standing.confidence = standing.confidence === 'certain' ? 'likely' : 'possible';
    standing.reasons.push(
      `It is normal for up to ${formatDuration(normalMs)}, and the input does not show it lasting longer.`,
    );
  }
  const last = lastStatement(scene, episode);
  const isOfAPath = episode.entry.components.some((component) => BETWEEN_OBJECTS.test(component));
  if (last && !isStanding(last) && !isOfAPath && isFollowedByHealth(scene, episode.entry, last)) {
    const reason = 'Everything that the input shows after it is healthy, so it may have passed.';
    if (normalMs > 0 && (lastedMs ?? 0) < normalMs)
      return asRisk({ ...standing, confidence: 'possible' }, reason);
    standing.reasons.push(reason);
    if (standing.confidence === 'certain') standing.confidence = 'likely';
  }
  const isListedOnly =
    episode.sightings.every(({ last }) => last.origin === 'row') &&
    scene.cluster.all('Pod').length > CHOSEN_MAX_ROWS;
  if (isListedOnly && episode.entry.reach === 'workload' && !anchor)
    return asRisk(standing, 'The upgrade is not waiting for this pod.');
  return standing;
}

function asRisk({ confidence, reasons }: Standing, reason: string): Standing {
  return { status: 'risk', confidence, reasons: [...reasons, reason] };
}

function inBundle(scene: Scene, episode: Episode, anchor: Link | undefined): Standing | undefined {
  if (isHint(episode)) return undefined;
  const standing = byWording(episode);
  const { normalMs, lastedMs } = durationOf(scene, episode);
  const count = timesSaid([episode]);
  // Two stray lines an hour apart are not an hour of trouble.
  const isSustained = count > 2 || episode.sightings.some(({ last }) => isStanding(last));
  if (normalMs > 0 && lastedMs !== null && lastedMs >= normalMs && isSustained)
    standing.reasons.push(lastedReason(lastedMs, normalMs));
  else if (normalMs > 0 && anchor?.isStalled)
    standing.reasons.push(`${anchor.ref.kind} ${anchor.ref.name}, which it concerns, has stalled.`);
  else if (normalMs > 0 && isWidespread(scene, episode))
    standing.reasons.push('It is recent, but several objects still report it.');
  else if (normalMs > 0) {
    if (!anchor) return undefined;
    return asRisk(
      { confidence: 'possible', status: 'risk', reasons: [] },
      `It is too early to tell: this is normal for up to ${formatDuration(normalMs)}.`,
    );
  }
  const aside = whyItHoldsNothing(scene, episode, anchor, standing.confidence);
  return aside ? asRisk(standing, aside) : standing;
}

/** A fault of the whole cluster that several objects or programs report up to the moment of collection. */
function isWidespread(scene: Scene, { entry, sightings }: Episode): boolean {
  if (entry.reach !== 'cluster' || !scene.progress?.isUnderWay) return false;
  const current = sightings.filter(
    ({ last }) =>
      isStanding(last) || (scene.cluster.elapsedMs(timeOf(scene, last)) ?? Infinity) < JUST_NOW_MS,
  );
  const speakers = new Set(
    current.map(({ last }) => (last.about[0] ? refKey(last.about[0]) : last.place.file)),
  );
  return speakers.size > 1 && current.some(({ last }) => last.origin !== 'log');
}

function whyItHoldsNothing(
  scene: Scene,
  episode: Episode,
  anchor: Link | undefined,
  confidence: Confidence,
): string | undefined {
  if (anchor) {
    // OpenShift gives an operator time to recover, and says so itself when that has run out.
    const isInGrace =
      anchor.ref.kind === 'ClusterOperator' && scene.progress?.driver && !scene.graph.hasStall;
    return isInGrace ? `The update is still giving operator ${anchor.ref.name} time to recover.` : undefined;
  }
  const { entry, holes, sightings } = episode;
  const { progress, cluster } = scene;
  const isOrdinary = sightings.every(({ last }) => {
    const namespace = last.origin === 'log' ? writerOf(scene, last).namespace : last.about[0]?.namespace;
    const isOwnLog = last.origin === 'log' && !!namespace;
    return (isOwnLog || entry.reach === 'workload') && !isSystemNamespace(namespace ?? holes.namespace);
  });
  if (isOrdinary) return 'It troubles an ordinary workload that the upgrade is not waiting for.';
  if (!progress) return undefined;
  if (!progress.isUnderWay) {
    return entry.reach === 'cluster' && confidence === 'certain'
      ? undefined
      : 'No upgrade is under way, so it holds nothing up yet.';
  }
  // Where the platform says what it waits for, trouble elsewhere is not the holdup.
  if (progress.driver && !(entry.reach === 'cluster' && confidence === 'certain') && !scene.graph.hasStall) {
    return 'The upgrade is not waiting for anything that it touches.';
  }
  if (entry.reach === 'workload' && progress.driver) return 'The upgrade is not waiting for this pod.';
  return entry.reach === 'node' && cluster.node(holes.node)?.ready && confidence !== 'certain'
    ? `Node ${holes.node} is Ready all the same.`
    : undefined;
}
