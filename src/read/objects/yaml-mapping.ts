// js-yaml reads about 45 MB a second, and a large must-gather holds 300 MB of objects. This reads the regular
// block style that kubectl writes several times as fast, mostly by passing over what diagnosis never needs.
import { SPACE } from '../../text/ascii';
import { type Fields, isFields, ITEM_LINES, MESSAGE_LINES } from './fields';
import { type Key, keyEnd, type KeyFilter, type Vocabulary, vocabularyOf } from './yaml-keys';
import type { YamlLines } from './yaml-lines';
import { readRecurringScalar } from './yaml-repeats';
import { IRREGULAR } from './yaml-scalar';

const DEEPEST_NESTING = 64;

/** The mapping whose first key is at `column` of line `from`, or undefined where it is not in kubectl's style. */
export function readRegularMapping(
  lines: YamlLines,
  from: number,
  to: number,
  column: number,
  wanted: KeyFilter,
): Fields | undefined {
  const keys = vocabularyOf(wanted);
  try {
    return new BlockReader(lines, keys).mapping(from, to, column, keys.top, 0);
  } catch (error) {
    if (error === IRREGULAR) return undefined;
    throw error;
  }
}

class BlockReader {
  constructor(
    private readonly lines: YamlLines,
    private readonly keys: Vocabulary,
  ) {}

  mapping(from: number, to: number, column: number, parent: Key, depth: number): Fields {
    if (depth > DEEPEST_NESTING) throw IRREGULAR;
    const { lines } = this;
    const mapping: Fields = {};
    let previous: Key | undefined;
    for (let line = from; line < to;) {
      if (line > from && lines.indent(line) !== column) throw IRREGULAR;
      const start = lines.start(line) + column;
      const lineEnd = lines.end(line);
      let key = previous ? previous.next : parent.firstInside;
      if (!key?.opens(lines, start, lineEnd)) {
        key = this.keys.keyAt(lines, start, lineEnd, parent);
        if (!key) throw IRREGULAR;
        if (previous) previous.next = key;
        else parent.firstInside = key;
      }
      const afterColon = start + key.length + 1;
      const isBlock = afterColon === lineEnd;
      const end = Math.min(to, isBlock ? lines.valueEnd(line + 1, column) : lines.blockEnd(line + 1, column));
      if (key.isWanted) {
        mapping[key.name] = isBlock
          ? this.block(line + 1, end, key, depth + 1)
          : this.scalar(afterColon, line, end, column);
        if (key.name === 'message') mapping[MESSAGE_LINES] = lines.range(line, end);
      }
      previous = key;
      line = end;
    }
    return mapping;
  }

  private block(from: number, to: number, key: Key, depth: number): unknown {
    if (from === to) return '';
    if (this.lines.isEmpty(from)) throw IRREGULAR;
    const column = this.lines.indent(from);
    return this.lines.hasDash(from, column)
      ? this.list(from, to, column, key, depth)
      : this.mapping(from, to, column, key, depth);
  }

  private list(from: number, to: number, column: number, key: Key, depth: number): unknown[] {
    const { lines } = this;
    const list: unknown[] = [];
    for (let line = from; line < to;) {
      if (lines.indent(line) !== column || !lines.hasDash(line, column)) throw IRREGULAR;
      if (lines.hasDash(line, column + 2)) throw IRREGULAR;
      const end = Math.min(to, lines.blockEnd(line + 1, column));
      const start = lines.start(line) + column + 2;
      const isMapping = keyEnd(lines.bytes, start, lines.end(line)) >= 0;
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
    return readRecurringScalar(this.lines, at, from, to, column);
  }
}
