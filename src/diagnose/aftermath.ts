import type { MergedObject } from '../cluster/cluster';
import type { Entry } from '../model/entry';
import type { Statement } from '../model/statement';
import type { Scene } from './scene';
import { isError } from './statements';

const RETRY = /FAILED - RETRYING/;
const CLEAN_RECAP = /\bunreachable=0 failed=0\b/;
const FAILED_RECAP = /\b(?:unreachable|failed)=[1-9]/;

/** Whether an object shows health, shows trouble, or has neither to show. */
function healthOf(object: MergedObject): boolean | undefined {
  const {
    ready,
    status,
    terminating,
    unschedulable,
    readyEndpoints,
    replicas,
    readyReplicas,
    updatedReplicas,
  } = object;
  if (terminating || unschedulable) return false;
  if (status === 'Completed') return true;
  if (readyEndpoints !== undefined) return readyEndpoints > 0;
  if (replicas !== undefined && readyReplicas !== undefined) {
    return replicas > 0 && readyReplicas === replicas && (updatedReplicas ?? replicas) === replicas;
  }
  return object.ref.kind === 'Machine' ? status === 'Running' : ready;
}

/** A node stays Ready while its drain is stuck. */
function hidesItsCordon({ ref, ready, unschedulable }: MergedObject): boolean {
  return ref.kind === 'Node' && ready === true && unschedulable === undefined;
}

/** Whether a paste goes on from a message to show only healthy objects, and no further error. */
export function isFollowedByHealth(scene: Scene, entry: Entry, said: Statement): boolean {
  const { cluster } = scene;
  const after = scene.pasteOf(said.place.file).filter(({ place }) => place.line > said.place.endLine);
  if (after.some((each) => isError(each) || each.level === 'warning')) return false;
  const shown = cluster
    .kinds()
    .flatMap((kind) => cluster.all(kind))
    .filter(({ place }) => scene.isChosen(place) && cluster.order(place, said.place) > 0)
    .filter((object) => !(entry.components.includes('drain') && hidesItsCordon(object)))
    .map(healthOf);
  return shown.includes(true) && !shown.includes(false);
}

/** The recap that shows an Ansible task to have succeeded on a later try. */
export function successfulRetry(scene: Scene, said: Statement): Statement | undefined {
  const paste = scene.pasteOf(said.place.file);
  const isRetry = paste.some(({ place, text }) => place.line === said.place.line && RETRY.test(text));
  const after = isRetry ? paste.filter(({ place }) => place.line > said.place.line) : [];
  const recaps = after.map((each) => ({ each, text: each.text.replace(/\s+/g, ' ') }));
  return recaps.some(({ text }) => FAILED_RECAP.test(text))
    ? undefined
    : recaps.find(({ text }) => CLEAN_RECAP.test(text))?.each;
}
