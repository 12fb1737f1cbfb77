// js-yaml reads about 45 MB a second, and a large must-gather holds 300 MB of objects. This reads the regular
// block style that kubectl writes several times as fast, mostly by passing over what diagnosis never needs.
import { APOSTROPHE, COLON, QUOTE, SPACE } from '../../text/ascii';
import { keyBetween } from '../../text/short-text';
import { type Fields, isFields, ITEM_LINES, MESSAGE_LINES } from './fields';
import type { YamlLines } from './yaml-lines';
import { IRREGULAR, readScalar } from './yaml-scalar';

/** Whether to read the value of `key`, in the mapping that is the value of `parent` (empty at the top). */
export type KeyFilter = (key: string, parent: string) => boolean;

const DEEPEST_NESTING = 64;

/** The mapping whose first key is at `column` of line `from`, or undefined where it is not in kubectl's style. */
export function readRegularMapping(
  lines: YamlLines,
  from: number,
  to: number,
  column: number,
  wanted: KeyFilter,
): Fields | undefined {
  try {
    return new BlockReader(lines, wanted).mapping(from, to, column, '', 0);
  } catch (error) {
    if (error === IRREGULAR) return undefined;
    throw error;
  }
}

class BlockReader {
  constructor(
    private readonly lines: YamlLines,
    private readonly wanted: KeyFilter,
  ) {}

  mapping(from: number, to: number, column: number, parent: string, depth: number): Fields {
    if (depth > DEEPEST_NESTING) throw IRREGULAR;
    const { lines } = this;
    const mapping: Fields = {};
    for (let line = from; line < to;) {
      if (line > from && lines.indent(line) !== column) throw IRREGULAR;
      const start = lines.start(line) + column;
      const colon = this.keyEnd(start, lines.end(line));
      if (colon < 0) throw IRREGULAR;
      const key = keyBetween(lines.bytes, start, colon);
      const isBlock = colon + 1 === lines.end(line);
      const end = Math.min(to, isBlock ? lines.valueEnd(line + 1, column) : lines.blockEnd(line + 1, column));
      if (this.wanted(key, parent) && key !== '__proto__') {
        mapping[key] = isBlock
          ? this.block(line + 1, end, key, depth + 1)
          : this.scalar(colon + 1, line, end, column);
        if (key === 'message') mapping[MESSAGE_LINES] = lines.range(line, end);
      }
      line = end;
    }
    return mapping;
  }

  private block(from: number, to: number, key: string, depth: number): unknown {
    if (from === to) return '';
    if (this.lines.isEmpty(from)) throw IRREGULAR;
    const column = this.lines.indent(from);
    return this.lines.hasDash(from, column)
      ? this.list(from, to, column, key, depth)
      : this.mapping(from, to, column, key, depth);
  }

  private list(from: number, to: number, column: number, key: string, depth: number): unknown[] {
    const { lines } = this;
    const list: unknown[] = [];
    for (let line = from; line < to;) {
      if (lines.indent(line) !== column || !lines.hasDash(line, column)) throw IRREGULAR;
      if (lines.hasDash(line, column + 2)) throw IRREGULAR;
      const end = Math.min(to, lines.blockEnd(line + 1, column));
      const start = lines.start(line) + column + 2;
      const isMapping = this.keyEnd(start, lines.end(line)) >= 0;
      const item = isMapping
        ? this.mapping(line, end, column + 2, key, depth)
        : this.scalar(start, line, end, column);
      if (isFields(item)) item[ITEM_LINES] = lines.range(line, end);
      list.push(item);
      line = end;
    }
    return list;
  }

  private scalar(offset: number, from: number, to: number, column: number): unknown {
    let at = offset;
    while (this.lines.bytes[at] === SPACE) at++;
    if (at >= this.lines.end(from)) throw IRREGULAR;
    return readScalar(this.lines, at, from, to, column);
  }

  /** The colon that ends a plain key with no spaces in it, or -1. */
  private keyEnd(start: number, end: number): number {
    const { bytes } = this.lines;
    const first = start < end ? (bytes[start] ?? 0) : 0;
    if (first === QUOTE || first === APOSTROPHE || !(first >= 0x2e && first <= 0x7a) || first === 0x5b)
      return -1;
    for (let at = start; at < end; at++) {
      const code = bytes[at];
      if (code === SPACE) return -1;
      if (code === COLON && (at + 1 === end || bytes[at + 1] === SPACE)) return at;
    }
    return -1;
  }
}
