// Secrets that span lines. These read the text's shape and parse nothing: it may be cut, quoted or broken.
import { isHarmless, isSecretKey, MASK } from './mask-line';

/** What was still open where a text ended, for the text that follows it. */
export interface OpenSecret {
  isInPrivateKey?: boolean;
  /** The indentation of the `data` key whose values go on. */
  dataIndent?: number;
}

const MARGIN = /[ \t>\u00a0]*/y;
const DATA_KEY = /^[ \t>\u00a0]*(- )?["“]?(data|stringData)["”]?: ?\{?\s*$/;
const SIBLING = /^["“]?(kind|type)["”]?: ?["“]?([\w./-]+)/i;
const ENTRY = /^(\s*["“]?[\w.-]+["”]?:\s+)(\S.*)$/;
const BASE64 = /^["“]?(?:[A-Za-z\d+/]{4})*[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2}["”]?,?$/;
const MOST_SIBLING_LINES = 2000;

function marginOf(line: string): number {
  MARGIN.lastIndex = 0;
  MARGIN.test(line);
  return MARGIN.lastIndex;
}

const isBlank = (line: string): boolean => marginOf(line) === line.length;

function maskedValue(value: string): string {
  if (/^[|>][+-]?\d?$/.test(value)) return value;
  const comma = value.endsWith(',') ? ',' : '';
  if (/^(?:null|""|''|\{\}),?$/.test(value)) return value;
  return /^["“]/.test(value) ? `"${MASK}"${comma}` : MASK;
}

/** Masks the values of every Secret's `data` and `stringData`, in YAML or indented JSON. */
export function maskSecretData(lines: string[], open: OpenSecret): void {
  let index = open.dataIndent === undefined ? 0 : maskEntries(lines, 0, open.dataIndent, false, open);
  while (index < lines.length) {
    const line = lines[index++] ?? '';
    const key = line.length < 200 && line.includes('ata') ? DATA_KEY.exec(line) : null;
    if (!key) continue;
    const indent = marginOf(line) + (key[1]?.length ?? 0);
    const owner = key[2] === 'stringData' ? 'secret' : ownerOf(lines, index - 1, indent);
    if (owner === 'other') continue;
    const isCollapsed = marginOf(lines[index] ?? '') <= indent;
    index = isCollapsed
      ? maskCollapsedEntries(lines, index)
      : maskEntries(lines, index, indent, owner === 'unknown', open);
  }
}

/** An item of a typed list has no `kind`, but of the kinds with `data` only a Secret has a `type`. */
function ownerOf(lines: string[], dataIndex: number, indent: number): 'secret' | 'other' | 'unknown' {
  const found: Record<string, string> = {};
  let isCut = false;
  for (const step of [-1, 1]) {
    if (step < 0 && lines[dataIndex]?.[indent - 2] === '-') continue;
    for (let index = dataIndex + step; Math.abs(index - dataIndex) < MOST_SIBLING_LINES; index += step) {
      const line = lines[index];
      if (line === undefined) isCut ||= step > 0;
      if (line === undefined || line.startsWith('---', indent)) break;
      const margin = marginOf(line);
      const opensItem = margin === indent - 2 && line[margin] === '-';
      if (margin > indent || isBlank(line)) continue;
      if (margin < indent && !(opensItem && step < 0)) break;
      if (DATA_KEY.exec(line)?.[2] === 'data') break;
      const [, key, value] = SIBLING.exec(line.slice(indent, indent + 100)) ?? [];
      if (key && value) found[key.toLowerCase()] = value;
      if (opensItem) break;
    }
  }
  if (found.kind && !found.kind.endsWith('List')) return found.kind === 'Secret' ? 'secret' : 'other';
  if (found.type) return /^Opaque$|\//.test(found.type) ? 'secret' : 'other';
  return isCut ? 'unknown' : 'other';
}

function maskEntries(
  lines: string[],
  from: number,
  indent: number,
  onlyBase64: boolean,
  open: OpenSecret,
): number {
  let keyIndent: number | undefined;
  let index = from;
  for (; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (isBlank(line)) continue;
    const margin = marginOf(line);
    if (margin <= indent) break;
    const entry = margin <= (keyIndent ?? margin) ? ENTRY.exec(line.slice(margin)) : null;
    if (entry) keyIndent = margin;
    const [, key = '', value = line.slice(margin)] = entry ?? [];
    if (onlyBase64 && !BASE64.test(value)) continue;
    // The rest of a folded string is left blank, since the mask has closed its quotes.
    const isFolded =
      !entry &&
      /(?:"<masked>"|^[ \t>]*)$/.test(lines[index - 1] ?? '-') &&
      !isInBlockScalar(lines, index, margin);
    lines[index] = line.slice(0, margin) + (isFolded ? '' : key + (entry ? maskedValue(value) : MASK));
  }
  open.dataIndent = index === lines.length ? indent : undefined;
  return index;
}

function isInBlockScalar(lines: string[], index: number, margin: number): boolean {
  for (let above = index - 1; above >= 0 && index - above < MOST_SIBLING_LINES; above--) {
    const line = lines[above] ?? '';
    if (!isBlank(line)) return marginOf(line) >= margin || !line.endsWith('"');
  }
  return true;
}

/** A web page has removed the indentation, so the entries end at the Secret's next own key. */
function maskCollapsedEntries(lines: string[], from: number): number {
  let index = from;
  for (; index < lines.length; index++) {
    const [, key, value] = ENTRY.exec(lines[index] ?? '') ?? [];
    if (!key || !value || /^"?(?:kind|type|immutable|apiVersion)"?:/.test(key)) break;
    if (BASE64.test(value)) lines[index] = key + maskedValue(value);
  }
  return index;
}

const INLINE_DATA = /(\\{0,7})"(?:data|stringData)\1": ?\{([^{}]*)\}/g;
const IS_SECRET = /"kind\\*": ?\\*"Secret(?:List)?\\*"|"type\\*": ?\\*"Opaque/;

/** Masks a Secret written as JSON on one line: a last-applied annotation, an audit record, compact output. */
export function maskInlineSecret(line: string): string {
  if (!line.includes('ata') || !IS_SECRET.test(line)) return line;
  return line.replace(INLINE_DATA, (whole: string, slashes: string, entries: string) => {
    const quote = `${slashes}"`;
    const keys = entries.split(`${quote},`).map((entry) => /^\s*\\*"([\w.-]+)\\*":/.exec(entry)?.[1]);
    const masked = keys.flatMap((key) => (key ? [`${quote}${key}${quote}:${quote}${MASK}${quote}`] : []));
    return `${whole.slice(0, -entries.length - 1)}${masked.join(',')}}`;
  });
}

const KEY_BEGINS = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_ON_ONE_LINE =
  /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----)(?:[A-Za-z\d+/= ]|\\{1,8}[nr]){16,65536}/g;

/** Masks PEM private keys, also behind a log's prefix or with their newlines escaped. */
export function maskPrivateKeys(lines: string[], open: OpenSecret): void {
  lines.forEach((line, index) => {
    if (open.isInPrivateKey && !isBlank(line)) {
      const start = line.lastIndexOf(' ') + 1;
      const isBody =
        /^[A-Za-z\d+/]+=*$/.test(line.slice(start)) &&
        (line.length - start >= 40 || marginOf(line) >= start || lines[index + 1]?.includes('-----END'));
      if (isBody) lines[index] = line.slice(0, start) + MASK;
      else open.isInPrivateKey = line.endsWith(MASK) || /Proc-Type:|DEK-Info:/.test(line);
    }
    if (!line.includes('PRIVATE KEY')) return;
    lines[index] = line.replace(KEY_ON_ONE_LINE, `$1${MASK}`);
    const begin = [...line.matchAll(KEY_BEGINS)].at(-1);
    open.isInPrivateKey = begin !== undefined && !line.includes('-----END', begin.index);
  });
}

const NAMES_NEXT_LINE = /^[ \t>-]*(?:"?name"?: "?([\w.-]+)|"?(--[\w-]+)|([\w.-]+): [|>][+-]?)"?,?$/;
const VALUE_LINE = /^([ \t>]*(?:"?value"?: |- |(?=")))(\S.*)$/;
const INLINE_VARIABLE = /("name(\\{0,7})": ?\2"([\w.-]{1,200})\2", ?\2"value\2": ?\2")([^"\\]*)/g;

/** Masks a value that its name precedes: a container's variable, a flag in a list, a block scalar. */
export function maskNamedValues(lines: string[]): void {
  lines.forEach((line, index) => {
    if (line.includes('"value')) {
      lines[index] = line.replace(
        INLINE_VARIABLE,
        (whole: string, opening: string, _slashes, name: string, value: string) =>
          isSecretKey(name) && !isHarmless(value) ? opening + MASK : whole,
      );
    }
    const [, variable, flag, block] = (line.length < 300 && NAMES_NEXT_LINE.exec(line)) || [];
    const name = variable ?? flag ?? block;
    if (name === undefined || !isSecretKey(name)) return;
    if (block) return maskBlockScalar(lines, index + 1, line.indexOf(block));
    const [, opening = '', value = ''] = VALUE_LINE.exec(lines[index + 1] ?? '') ?? [];
    const bare = value.replace(/^["']|["'],?$/g, '');
    if (opening.includes('value') !== (variable !== undefined) || bare.startsWith('--')) return;
    if (/^[|>][+-]?$/.test(bare)) maskBlockScalar(lines, index + 2, opening.indexOf('value'));
    else if (!isHarmless(bare) && !/^'.*[^']$|^"[^"]*$/.test(value))
      lines[index + 1] = opening + maskedValue(value);
  });
}

function maskBlockScalar(lines: string[], from: number, indent: number): void {
  for (let index = from; marginOf(lines[index] ?? '') > indent; index++) {
    const line = lines[index] ?? '';
    lines[index] = line.slice(0, marginOf(line)) + MASK;
  }
}
