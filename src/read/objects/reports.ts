import type { Ref } from '../../model/ref';
import { statementOf, type Level, type Place, type Statement } from '../../model/statement';
import { wordsToFind } from './conditions';
import { eventText } from './events';
import {
  compact,
  count,
  type Fields,
  fields,
  isFields,
  items,
  MESSAGE_LINES,
  moment,
  sentence,
  text,
} from './fields';
import { isReportingAnnotation } from './metadata';

/** Waiting reasons that every healthy pod passes through. */
const STARTING = /^(?:ContainerCreating|PodInitializing)$/;

/** How serious a container's state is; undefined where it tells nothing. */
export function containerLevel(reason: string | undefined, exitCode: number | undefined): Level | undefined {
  if (exitCode === 0 || reason === 'Completed') return undefined;
  return STARTING.test(reason ?? '') ? 'info' : 'error';
}

/** What an object reports outside its conditions: in its status, its containers' states and its annotations. */
export function reportStatements(root: Fields, ref: Ref, place: Place): Statement[] {
  const statements: Statement[] = [];
  const say = (
    holder: Fields,
    words: string,
    level: Level,
    find: string[],
    more?: Partial<Statement>,
  ): void => {
    const lines = holder[MESSAGE_LINES];
    const where = lines ? { file: place.file, ...lines } : { ...place, find };
    statements.push(Object.assign(statementOf(words, 'status', level, where, [ref]), more));
  };
  const report = (holder: Fields, reason: unknown, message: unknown, level: Level): void => {
    const words = sentence(message);
    if (words) say(holder, eventText(sentence(reason), words), level, ['status', wordsToFind(message)]);
  };

  const status = fields(root.status);
  const isSettled = /^(?:Succeeded|Complete|Running|Ready)/.test(text(status.phase) ?? '');
  report(status, status.reason, status.message, isSettled ? 'info' : 'warning');
  report({}, status.failureReason, status.failureMessage, 'error');
  report({}, status.errorReason, status.errorMessage, 'error');
  const legacy = fields(status.deprecated, 'v1beta1');
  report({}, legacy.failureReason, legacy.failureMessage, 'error');
  for (const failure of [status.attachError, status.detachError, status.error, fields(status.display)]) {
    if (isFields(failure)) report(failure, failure.reason, failure.message, 'error');
  }
  for (const [node, state] of Object.entries(fields(status.nodeStatuses))) {
    const words = sentence(fields(state).message);
    if (!words) continue;
    const about = [ref, { kind: 'Node', name: node }];
    say(
      fields(state),
      eventText(text(fields(state).reason), words),
      'warning',
      [node, wordsToFind(fields(state).message)],
      {
        about,
      },
    );
  }

  for (const container of [...items(status.initContainerStatuses), ...items(status.containerStatuses)]) {
    const { waiting, terminated } = fields(container.state);
    for (const state of [waiting, terminated, fields(container.lastState).terminated]) {
      if (!isFields(state)) continue;
      const [reason, message] = [text(state.reason), sentence(state.message)];
      const level = containerLevel(reason, count(state.exitCode));
      if (!level || !(reason ?? message)) continue;
      const find = ['containerStatuses', message ? wordsToFind(state.message) : `reason: ${reason}`];
      const source = compact({ namespace: ref.namespace, pod: ref.name, container: text(container.name) });
      say(state, eventText(reason, message ?? ''), level, find, { at: moment(state.finishedAt), source });
    }
  }

  const annotations = fields(root.metadata, 'annotations');
  for (const key in annotations) {
    const words = isReportingAnnotation(key) && sentence(annotations[key]);
    if (words) say({}, `${key}: ${words}`, 'error', [key, wordsToFind(annotations[key])]);
  }
  return statements;
}
