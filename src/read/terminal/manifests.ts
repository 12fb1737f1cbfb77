import type { ObjectDocument } from '../objects/manifest';
import { readDocuments } from '../objects/read-documents';
import { conditionAt, sayCondition } from './condition-fragments';
import { parseKeyed } from './keyed-lines';
import type { Output } from './output';
import { textAt } from './text-line';

/** Enough of a message's end to tell that it has been said. */
const ENDING_CHARS = 40;

/** The line up to which an output is known to hold no whole object, so that no line is tried twice. */
export const searchedTo = new WeakMap<Output, number>();

/** Takes in the objects of a block of YAML or JSON. False where it holds none. */
export function readParsed(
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
