import { groupBy, rankBy, uniqueBy } from '../model/collections';
import type { Statement } from '../model/statement';
import type { Untimed } from '../model/timeline';
import { timeOf, type Draft } from './draft';
import { clip } from './wording';

const MOST_LINES = 100;
const MOST_FILES = 50;

/** A table's rows and an object's healthy fields are states, which need no time. */
function isMessage({ origin, level, about, command = '' }: Statement): boolean {
  if (origin === 'row' || origin === 'command') return false;
  const isField = about.length > 0 && /^$|\b(describe|get)\b/.test(command);
  return origin === 'log' || origin === 'event' || level !== 'info' || (origin === 'output' && !isField);
}

/** Messages and files with no usable time. */
export function untimedOf(draft: Draft): Untimed {
  const { observations, cluster } = draft;
  const matched = observations.hits.filter(({ list }) => list === 'match').map(({ last }) => last);
  const candidates = [
    ...matched,
    ...observations.errors.map(({ last }) => last),
    ...observations.statements.filter(isMessage),
  ];
  const distinct = uniqueBy(
    candidates.filter((each) => !timeOf(draft, each.at, each)),
    ({ place }) => `${place.file}:${place.line}`,
  );
  const isMatched = new Set(matched);
  const lines = rankBy(distinct, (each) => [isMatched.has(each), each.level !== 'info']);

  const logs = groupBy(
    observations.segments.filter(({ format }) => format === 'log'),
    ({ file }) => file,
  );
  const files = [...logs].flatMap(([file, segments]) => {
    const holder = { place: { file, line: 1, endLine: 1 } };
    const described = cluster.inputs.files[file];
    const isTimed = segments.some(({ latest }) => timeOf(draft, latest, holder));
    return isTimed || !described?.lines ? [] : [{ file, path: described.path, lines: described.lines }];
  });
  return {
    lineCount: lines.length,
    lines: lines.slice(0, MOST_LINES).map(({ text, place }) => ({ text: clip(text), place })),
    fileCount: files.length,
    files: files.sort((a, b) => b.lines - a.lines).slice(0, MOST_FILES),
  };
}
