import { type Fields, fields, ITEM_LINES, items, text } from '../objects/fields';
import { conditionStatement, readConditions } from '../objects/conditions';
import { parseJson } from '../objects/json-documents';
import type { Manifest, ObjectDocument } from '../objects/manifest';
import { readDocuments } from '../objects/read-documents';
import { keysForDiagnosis } from '../objects/wanted-keys';
import { parseYaml } from '../objects/yaml-documents';
import { parseLogLine } from '../logs/parse-line';
import { conditionAt, sayCondition } from './condition-fragments';
import { guessNesting, type OutlineEntry } from './guess-nesting';
import { isBlockScalar, isUnclosed, parseKeyed, scalarOf } from './keyed-lines';
import type { BlockReader, Output } from './output';
import { isHeader } from './table-header';
import { isElision, type TextLine, textAt } from './text-line';

const YAML_START = /^(?:- )?(?:apiVersion: \S+|kind: [A-Z]\w+|items:(?: \[\])?|metadata:|addressType: \w+)$/;
/** Enough of a message's end to tell that it has been said. */
const ENDING_CHARS = 40;

const encoder = new TextEncoder();
/** The line up to which an output is known to hold no whole object, so that no line is tried twice. */
const searchedTo = new WeakMap<Output, number>();

/** `-o yaml` output, even with its indentation lost or lines cut out. */
export const readYamlBlock: BlockReader = (output, index) => {
  const { lines } = output;
  if (!YAML_START.test(textAt(lines, index)) || index < (searchedTo.get(output) ?? 0)) return undefined;
  const end = yamlEnd(lines, index);
  const block = lines.slice(index, end);
  const documents = parseIndented(block) ?? guessNesting(outlineOf(block)).map(documentOf);
  const isCut = block.some((line) => isElision(line.text)) || isElision(textAt(lines, end));
  if (readParsed(output, documents, index, end, isCut)) return end;
  searchedTo.set(output, end);
  // A tool's configuration, or an object that was never applied.
  const isConfiguration = documents.every(({ manifests }) =>
    manifests.every(({ fields: root }) => root.kind && root.apiVersion && !root.status),
  );
  return isConfiguration && !block.some((line) => line.text.startsWith('message:')) ? end : undefined;
};

function yamlEnd(lines: TextLine[], from: number): number {
  const margin = lines[from]?.indent ?? 0;
  let end = from + 1;
  let isIndented = false;
  let isOpen = false;
  for (let index = end; index < lines.length; index++) {
    const line = lines[index];
    if (!line?.text || isElision(line.text)) continue;
    const keyed = parseKeyed(line.text);
    const isYaml =
      (keyed?.style === 'yaml' && !/^(?:error|warning)$/.test(keyed.key)) || /^(?:- |---$|#)/.test(line.text);
    isIndented ||= line.indent > margin;
    if (!isYaml && line.indent <= margin) {
      const isForeign =
        isHeader(line.text) || textAt(lines, index - 1) === '' || line.log || /^error\b/i.test(line.text);
      if (isIndented || (isForeign && !isOpen)) break;
      // With no indentation, a folded value shows itself only by the keys that follow it.
      if (!isOpen && !/^[a-z]/.test(line.text)) continue;
      if (isOpen && line.log) continue;
    }
    const value = keyed?.style === 'yaml' ? keyed.value : /^- (\|.*)/.exec(line.text)?.[1];
    if (value !== undefined) isOpen = isBlockScalar(value) || isUnclosed(value);
    end = index + 1;
  }
  return end;
}

function parseIndented(block: TextLine[]): ObjectDocument[] | undefined {
  const [first] = block;
  const isFlat = block.some(
    (line, index) => line.text === 'metadata:' && (block[index + 1]?.indent ?? Infinity) <= line.indent,
  );
  if (!first || isFlat) return undefined;
  const source = block.map((line) =>
    isElision(line.text) ? '' : line.raw.slice(Math.min(first.indent, line.indent)).trimEnd(),
  );
  const bytes = new TextEncoder().encode(source.join('\n'));
  const { documents, faults } = parseYaml(bytes, first.number, keysForDiagnosis(undefined));
  return faults.length === 0 ? documents : undefined;
}

function outlineOf(block: TextLine[]): OutlineEntry[] {
  const entries: (OutlineEntry & { parts: string[] })[] = [];
  for (const { text: line, number } of block) {
    if (line === '' || isElision(line)) continue;
    const last = entries.at(-1);
    const keyed = parseKeyed(line);
    const isKey = keyed?.style === 'yaml';
    const [opening = ''] = last?.parts ?? [];
    const isInsideQuotes =
      /^['"]/.test(opening) && (last?.parts.length ?? 0) < 200 && isUnclosed(last?.parts.join(' ') ?? '');
    const isInsideBlock = isBlockScalar(opening) && (!isKey || /^(?:error|warning)$/.test(keyed.key));
    if (last && (isInsideQuotes || isInsideBlock || (!isKey && !/^(?:- |---$)/.test(line)))) {
      last.parts.push(line);
      last.endLine = number;
    } else {
      const parts = [isKey ? keyed.value : line.replace(/^- /, '')];
      entries.push({
        key: isKey ? keyed.key : undefined,
        value: '',
        dash: line.startsWith('- '),
        line: number,
        endLine: number,
        parts,
      });
    }
  }
  // Items cut from a list read as a list of their own.
  const [first] = entries;
  if (first?.dash) entries.unshift({ ...first, key: 'items', dash: false, parts: [''] });
  // An empty string would otherwise read as the opening of a mapping.
  return entries.map(({ parts, ...entry }) => ({
    ...entry,
    value: parts[0] === '' ? '' : scalarOf(parts) || 'null',
  }));
}

function documentOf(manifest: Manifest): ObjectDocument {
  const { fields: root, line, endLine } = manifest;
  const listed = root.items;
  if (!Array.isArray(listed)) return { manifests: [manifest], line, endLine };
  const manifests = items(listed).map((item) => ({ fields: item, line, endLine, ...item[ITEM_LINES] }));
  const list = { kind: text(root.kind), apiVersion: text(root.apiVersion), whole: root.kind !== undefined };
  return { manifests, list, line, endLine };
}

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

function readParsed(
  output: Output,
  documents: ObjectDocument[],
  from: number,
  to: number,
  isCut: boolean,
): boolean {
  const { kind, namespace, listsAll = false, allNamespaces } = output.command;
  const read = readDocuments(documents, {
    file: output.file,
    kind,
    namespace,
    listsAll: listsAll && !isCut,
    saysHealthy: true,
  });
  const isEmptyList = documents.some(
    ({ list, manifests }) => list?.kind !== undefined && manifests.length === 0,
  );
  if (read.objects.length + read.statements.length === 0 && !isEmptyList) return false;
  for (const object of read.objects) output.reading.objects.push(object);
  for (const listing of read.listings) {
    output.reading.listings.push(allNamespaces ? { kind: listing.kind, place: listing.place } : listing);
  }
  for (const statement of read.statements) output.say(statement, from);

  // Controllers put messages anywhere in a status, and the user may have pasted the object for just that one.
  const said = new Set(read.statements.map((statement) => statement.text.slice(-ENDING_CHARS)));
  const objects = read.objects.values();
  const named = output.about;
  let object = objects.next().value;
  let isInStatus = false;
  for (let index = from; index < to; index++) {
    const { key, value } = parseKeyed(textAt(output.lines, index)) ?? {};
    if (/^\{?$/.test(value ?? '_') && /^(?:status|spec|metadata)$/.test(key ?? ''))
      isInStatus = key === 'status';
    const condition = isInStatus && key === 'message' ? conditionAt(output, index)?.condition : undefined;
    if (!condition?.message || said.has(condition.message.slice(-ENDING_CHARS))) continue;
    if (
      condition.message.length < ENDING_CHARS &&
      [...said].some((ending) => ending.endsWith(condition.message ?? ''))
    )
      continue;
    while (object && object.place.endLine < condition.place.line) object = objects.next().value;
    output.about = object ? [object.ref] : named;
    sayCondition(output, condition);
  }
  output.about = named;
  return true;
}
