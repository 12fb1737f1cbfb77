import type { Moment } from '../../model/moment';
import { statementOf, type Place, type Statement } from '../../model/statement';
import { memoize } from '../../text/memoize';
import { templateOf } from '../../text/template';
import { wordsToFind } from './conditions';
import { compact, count, type Fields, fields, MESSAGE_LINES, moment, sentence, text } from './fields';
import { makeRef, refOf } from './metadata';

const templateOfEvent = memoize(templateOf);

/** A core or `events.k8s.io` Event, or the reduced one of Insights, which names only a namespace. */
export function eventStatement(event: Fields, object: Place): Statement {
  const { namespace, creationTimestamp } = fields(event.metadata);
  const involved = refOf(fields(event.involvedObject ?? event.regarding), text(namespace));
  const reduced = text(event.namespace);
  const source = fields(event.source ?? event.deprecatedSource);
  const series = fields(event.series);
  const message = sentence(event.message ?? event.note) ?? '';
  const firstAt = moment(event.firstTimestamp ?? event.deprecatedFirstTimestamp) ?? moment(event.eventTime);
  const lastAt =
    moment(series.lastObservedTime) ?? moment(event.lastTimestamp ?? event.deprecatedLastTimestamp);
  const lines = event[MESSAGE_LINES];
  const at = lastAt ?? firstAt ?? moment(creationTimestamp);
  const statement = statementOf(
    eventText(text(event.reason), message),
    'event',
    event.type === 'Normal' ? 'info' : 'warning',
    lines
      ? { file: object.file, line: lines.line, endLine: lines.endLine }
      : { ...object, find: [wordsToFind(event.message ?? event.note)] },
    involved ? [involved] : reduced ? [makeRef('Namespace', reduced, undefined)] : [],
  );
  statement.count = count(series.count) || count(event.count ?? event.deprecatedCount) || 1;
  statement.source = compact({
    component: text(source.component) ?? text(event.reportingComponent ?? event.reportingController),
    node: text(source.host),
  });
  // Most events happened once. They then share one moment, also after the trip out of a worker.
  if (at) statement.at = at;
  if (firstAt) statement.firstAt = at?.form === firstAt.form && at.ms === firstAt.ms ? at : firstAt;
  return statement;
}

export function eventText(reason: string | undefined, message: string): string {
  return reason && message ? `${reason}: ${message}` : (reason ?? message);
}

/** Folds the events that share an object, a reason and a template into the latest of them. */
export function foldEvents(events: Statement[]): Statement[] {
  const byCause = new Map<string, Statement[]>();
  for (const event of events) {
    const [about] = event.about;
    const key = `${about?.kind}/${about?.namespace}/${about?.name}/${reasonOf(event)}`;
    const group = byCause.get(key);
    if (group) group.push(event);
    else byCause.set(key, [event]);
  }
  return [...byCause.values()].flatMap((group) => {
    if (group.length === 1) return group;
    const byTemplate = new Map<string, Statement>();
    for (const event of group) {
      const template = templateOfEvent(event.text);
      const earlier = byTemplate.get(template);
      byTemplate.set(template, earlier ? merge(earlier, event) : event);
    }
    return [...byTemplate.values()];
  });
}

function reasonOf({ text: words }: Statement): string {
  const colon = words.indexOf(':');
  return colon < 0 ? words : words.slice(0, colon);
}

function merge(a: Statement, b: Statement): Statement {
  const [aFirst, bFirst] = [a.firstAt ?? a.at, b.firstAt ?? b.at];
  const merged = { ...(isBefore(b.at, a.at) ? a : b), count: (a.count ?? 1) + (b.count ?? 1) };
  const firstAt = isBefore(bFirst, aFirst) ? bFirst : aFirst;
  return firstAt ? { ...merged, firstAt } : merged;
}

function isBefore(a: Moment | undefined, b: Moment | undefined): boolean {
  return a !== undefined && b !== undefined && a.ms < b.ms;
}
