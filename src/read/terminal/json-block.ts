import { type Fields, fields, items, text } from '../objects/fields';
import { conditionStatement, readConditions } from '../objects/conditions';
import { parseJson } from '../objects/json-documents';
import { parseLogLine } from '../logs/parse-line';
import { readParsed, searchedTo } from './manifests';
import type { BlockReader, Output } from './output';
import { isElision, type TextLine, textAt } from './text-line';

const encoder = new TextEncoder();

/** `-o json` output, what `jq` or `-o jsonpath` picks from it, or a log record that was pretty-printed. */
export const readJsonBlock: BlockReader = (output, index) => {
  const { lines } = output;
  const first = lines[index];
  if (!first || !/^(?:[[{]$|\[?\{ ?")/.test(first.text) || index < (searchedTo.get(output) ?? 0))
    return undefined;
  const end = jsonEnd(lines, index);
  const source = lines.slice(index, end).map((line) => (isElision(line.text) ? '' : line.text));
  const { documents } = parseJson(encoder.encode(source.join('\n')), first.number);
  const values = documents.flatMap(({ manifests }) => manifests.map((manifest) => manifest.fields));
  const isRecord = values.some((value) => 'msg' in value || 'level' in value || 'log' in value);
  if (!isRecord && readParsed(output, documents, index, end, source.includes(''))) return end;
  if (end === index + 1) return sayConditions(output, values, index) ? end : undefined;
  const record = isRecord ? parseLogLine(source.join('')) : undefined;
  if (record) {
    output.say({ origin: 'log', ...record, level: record.level ?? 'info' }, index, end);
    return end;
  }
  searchedTo.set(output, end);
  return undefined;
};

function jsonEnd(lines: TextLine[], from: number): number {
  let depth = 0;
  for (let index = from; index < lines.length; index++) {
    const line = textAt(lines, index);
    if (line !== '' && !isElision(line) && !/^(?:["[\]{}]|-?\d[\d.]*,?$|true|false|null)/.test(line))
      return index;
    let isInString = false;
    for (let at = 0; at < line.length; at++) {
      const character = line[at];
      if (character === '\\') at++;
      else if (character === '"') isInString = !isInString;
      else if (!isInString && (character === '{' || character === '[')) depth++;
      else if (!isInString && (character === '}' || character === ']')) depth--;
    }
    // A record on one line that was cut short does not swallow those after it.
    if (depth <= 0 || (index === from && line.length > 200)) return index + 1;
  }
  return lines.length;
}

function sayConditions(output: Output, values: Fields[], index: number): boolean {
  const place = output.place(index);
  const listed = values.flatMap((value) =>
    items(fields(value.status ?? value).conditions ?? value.conditions ?? [value]),
  );
  const conditions = readConditions(
    listed.filter(({ status }) => /^(?:True|False|Unknown)$/.test(text(status) ?? '')),
    place,
  ).map((condition) => ({ ...condition, place }));
  for (const condition of conditions) output.say(conditionStatement(condition, output.about), index);
  if (conditions.length > 0) output.note({ conditions }, place);
  return conditions.length > 0;
}
