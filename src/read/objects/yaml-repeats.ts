import type { YamlLines } from './yaml-lines';
import { readScalar } from './yaml-scalar';

const SLOT_BITS = 10;
const SHORTEST_BYTES = 4;
const LONGEST_BYTES = 4096;
const MIX = 0x2c1b3c6d;

/** By slot: which text it is of, where the scalar was written there, and the column of its key. */
const owners = new Float64Array(1 << SLOT_BITS);
const starts = new Int32Array(1 << SLOT_BITS);
const lengths = new Int32Array(1 << SLOT_BITS);
const columns = new Int32Array(1 << SLOT_BITS);
const values = Array.from({ length: 1 << SLOT_BITS }, () => '');

function areEqual(view: DataView, first: number, second: number, length: number): boolean {
  for (let at = length - 4; at > 0; at -= 4)
    if (view.getInt32(first + at, true) !== view.getInt32(second + at, true)) return false;
  return view.getInt32(first, true) === view.getInt32(second, true);
}

/** `readScalar`, but one that the text has had before is not decoded again. A list's items share many of their values. */
export function readRecurringScalar(
  lines: YamlLines,
  start: number,
  from: number,
  to: number,
  column: number,
): unknown {
  const { view } = lines;
  const length = lines.end(to - 1) - start;
  if (length < SHORTEST_BYTES || length > LONGEST_BYTES) return readScalar(lines, start, from, to, column);
  const last = length - 4;
  let hash = Math.imul(view.getInt32(start + last, true) ^ length, MIX);
  hash = Math.imul(hash ^ view.getInt32(start + Math.max(0, last - 4), true), MIX);
  const slot = Math.imul(hash ^ view.getInt32(start + (last >> 1), true), MIX) >>> (32 - SLOT_BITS);
  // Only a scalar of several lines depends on its column.
  const margin = to === from + 1 ? -1 : column;
  const isKnown = owners[slot] === lines.serial && lengths[slot] === length && columns[slot] === margin;
  if (isKnown && areEqual(view, starts[slot] ?? 0, start, length)) return values[slot];
  const value = readScalar(lines, start, from, to, column);
  if (typeof value === 'string') {
    owners[slot] = lines.serial;
    starts[slot] = start;
    lengths[slot] = length;
    columns[slot] = margin;
    values[slot] = value;
  }
  return value;
}
