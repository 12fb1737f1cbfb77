import { type Facts, SERVER_VERSION_KIND } from '../../model/cluster-object';
import { parseMoment } from '../../time/parse';
import { count, flag } from '../objects/fields';
import { keptAnnotations } from '../objects/metadata';
import { conditionAt } from './condition-fragments';
import { parseKeyed, scalarOf } from './keyed-lines';
import type { BlockReader, Output } from './output';
import { sayLine } from './plain-lines';
import { textAt } from './text-line';

const SERVER_VERSION = /^(?:Server|Kubernetes) Version: (?:version\.Info\{.*?GitVersion:")?(v1\.[\w.+-]+)/;
const CONFIGURATION_KEY =
  /^(?:spec|args|command|env|data|labels|managedFields|fieldsV1|rules|kubectl\.kubernetes\.io\/last-applied-configuration)$/;
const FINALIZER = /^(?:- |")([\w./-]+)"?,?$/;

/** The line of `kubectl version` or `oc adm upgrade` that gives the cluster's version. */
export const readVersion: BlockReader = (output, index) => {
  const text = textAt(output.lines, index);
  const kubernetes = SERVER_VERSION.exec(text)?.[1];
  const openShift = /^Cluster version is (4\.\S+)$/.exec(text)?.[1];
  if (!kubernetes && !openShift) return undefined;
  const ref = kubernetes
    ? { kind: SERVER_VERSION_KIND, name: 'server' }
    : { kind: 'ClusterVersion', name: 'version' };
  const place = output.place(index);
  output.reading.objects.push({
    ref,
    view: 'describe',
    place,
    version: kubernetes ?? openShift,
    // This is the message of Progressing when no update is being applied.
    ...(openShift && { conditions: [{ type: 'Progressing', status: 'False', message: text, place }] }),
  });
  output.say({ text, origin: 'output', level: 'info', about: [ref] }, index);
  return index + 1;
};

/** What `-o jsonpath` or `jq` printed of one object's finalizers or deletion time. No output means that it has none. */
export function readPickedField(output: Output): void {
  const { typed = '', verb } = output.command;
  const paths = typed.match(/\.(?:metadata|spec|status)\.\w+/g) ?? [];
  const filled = output.lines.filter(({ text }) => text !== '');
  const printed = filled.map(({ text }) => text).join(' ');
  if (verb !== 'get' || paths.length !== 1 || /custom-columns/.test(typed) || /^error\b/i.test(printed))
    return;
  const place = output.place(0, Math.max(1, output.lines.findLastIndex(({ text }) => text !== '') + 1));
  if (paths[0].endsWith('.finalizers') && /^(?:null|\[[^\]]*\]|[\w./-]*)$/.test(printed)) {
    const finalizers = printed === 'null' ? [] : (printed.match(/[\w./-]+/g) ?? []);
    output.note({ finalizers }, filled.length > 0 ? place : output.promptPlace);
  }
  const deletedAt = paths[0].endsWith('.deletionTimestamp')
    ? parseMoment(printed.replaceAll('"', ''))
    : undefined;
  if (deletedAt) output.note({ deletedAt, terminating: true }, place);
}

/** Keys cut from an object's YAML or JSON: those that give a fact, and configuration, which says nothing. */
export const readKeyFragment: BlockReader = (output, index) => {
  const { lines } = output;
  const text = textAt(lines, index);
  if (/^(?:- |")--[\w-]+(?:=|"|$)|^f:\S+:(?: \{\})?$|^[[\]{}]+,?$|^---$/.test(text)) return index + 1;
  const keyed = parseKeyed(text);
  if (!keyed || keyed.style === 'describe') return undefined;
  const value = scalarOf([keyed.value]).replace(/,$/, '');
  const opens = /^[[{|]?-?$/.test(keyed.value);
  if (opens && CONFIGURATION_KEY.test(keyed.key)) return configurationEnd(output, index);

  if (keyed.key === 'finalizers' && opens) {
    const finalizers: string[] = [];
    let end = index + 1;
    for (let name; (name = FINALIZER.exec(textAt(lines, end))?.[1]); end++) finalizers.push(name);
    output.note({ finalizers }, output.place(index, end));
    output.say({ text: `finalizers: ${finalizers.join(', ')}`, origin: 'output', level: 'info' }, index, end);
    return end;
  }
  const facts = factOf(keyed.key, value);
  if (!facts) return undefined;
  output.note(facts, output.place(index));
  // An annotation's value may be wrapped, which the reader of plain lines undoes.
  if (facts.annotations) return undefined;
  sayLine(output, text, index, index + 1);
  return index + 1;
};

/** Keys whose meaning does not depend on where in an object they lie. */
function factOf(key: string, value: string): Facts | undefined {
  const deletedAt = key === 'deletionTimestamp' ? parseMoment(value) : undefined;
  const annotations = key.includes('/') && value !== '' ? keptAnnotations({ [key]: value }) : undefined;
  if (deletedAt) return { deletedAt, terminating: true };
  if (annotations) return { annotations };
  if (/^(?:paused|unschedulable)$/.test(key)) return { [key]: flag(value) };
  if (/^(?:disruptionsAllowed|currentHealthy|desiredHealthy|expectedPods)$/.test(key))
    return { [key]: count(value) };
  if (/^(?:nodeName|minAvailable|maxUnavailable|unhealthyPodEvictionPolicy)$/.test(key))
    return { [key]: value };
  return key === 'phase' ? { status: value } : undefined;
}

function configurationEnd(output: Output, from: number): number {
  const { lines } = output;
  let end = from + 1;
  for (; end < lines.length; end++) {
    const text = textAt(lines, end);
    const keyed = parseKeyed(text);
    const isDeeper = (lines[end]?.indent ?? 0) > (lines[from]?.indent ?? 0);
    if (
      text === '' ||
      (!isDeeper && (!keyed || keyed.style === 'describe') && !/^(?:- |["[\]{}])/.test(text))
    )
      break;
    if (/^(?:status|conditions|finalizers|deletionTimestamp|error)$/.test(keyed?.key ?? '')) break;
    if (!isDeeper && conditionAt(output, end)) break;
    // These stop an upgrade by being set, so they are worth saying.
    if (/^(?:paused|unschedulable|minAvailable|maxUnavailable)$/.test(keyed?.key ?? ''))
      readKeyFragment(output, end);
  }
  return end;
}
