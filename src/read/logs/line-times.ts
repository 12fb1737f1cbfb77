import { MINUTE_MS, SECOND_MS, type Moment } from '../../model/moment';
import {
  COLON,
  COMMA,
  DASH,
  DOT,
  isDigit,
  isLetter,
  LETTER_T,
  LETTER_Z,
  PLUS,
  SLASH,
  SPACE,
} from '../../text/ascii';
import { dateMs, MONTHS, timeOfDayMs } from '../../time/calendar';
import type { Line } from './line';

const CACHED_DATES = 64;
const cachedKeys = new Int32Array(CACHED_DATES);
const cachedMs = new Float64Array(CACHED_DATES).fill(NaN);

/** `dateMs`, remembering recent answers: a log's lines mostly share their date. */
export function midnightMs(year: number, month: number, day: number): number {
  const key = (year * 128 + month) * 128 + day;
  const slot = (year + day) & (CACHED_DATES - 1);
  if (cachedKeys[slot] !== key) {
    cachedKeys[slot] = key;
    cachedMs[slot] = dateMs(year, month, day);
  }
  return cachedMs[slot] ?? NaN;
}

/** The two digits at `at` as a number, or -1. A newline is no digit, so this never reads into the next line. */
export function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = (bytes[at] ?? 0) - 0x30;
  const ones = (bytes[at + 1] ?? 0) - 0x30;
  return tens >>> 0 > 9 || ones >>> 0 > 9 ? -1 : tens * 10 + ones;
}

/** Reads `.123456` as whole milliseconds, or gives 0 where there is no fraction. */
export function readFractionMs(line: Line): number {
  const { bytes } = line;
  let { at } = line;
  if ((bytes[at] !== DOT && bytes[at] !== COMMA) || !isDigit(bytes[++at] ?? 0)) return 0;
  let ms = 100 * ((bytes[at++] ?? 0) - 0x30);
  if (isDigit(bytes[at] ?? 0)) ms += 10 * ((bytes[at++] ?? 0) - 0x30);
  if (isDigit(bytes[at] ?? 0)) ms += (bytes[at++] ?? 0) - 0x30;
  while (isDigit(bytes[at] ?? 0)) at++;
  line.at = at;
  return ms;
}

/** Reads `9:07:14` or `09:07:14.123` as milliseconds since midnight, or gives NaN. */
export function readClockMs(line: Line): number {
  const { bytes, at } = line;
  const isShort = bytes[at + 1] === COLON;
  const hour = isShort ? line.number(1) : twoDigits(bytes, at);
  const colon = at + (isShort ? 1 : 2);
  if (bytes[colon] !== COLON || bytes[colon + 3] !== COLON) return NaN;
  line.at = colon + 6;
  return timeOfDayMs(hour, twoDigits(bytes, colon + 1), twoDigits(bytes, colon + 4)) + readFractionMs(line);
}

const monthKey = (a: number, b: number, c: number): number => (a << 16) | (b << 8) | c;
const MONTH_BY_KEY = new Map(
  MONTHS.map((name, index) => [
    monthKey(name.charCodeAt(0), name.charCodeAt(1), name.charCodeAt(2)),
    index + 1,
  ]),
);

/** Reads `Nov` as 11, or gives -1. */
export function readMonth(line: Line): number {
  const month = MONTH_BY_KEY.get(monthKey(line.peek(), line.peek(1), line.peek(2)));
  if (month === undefined) return -1;
  line.at += 3;
  return month;
}

/** Reads `Z`, `+02:00`, ` +0000 UTC` or ` UTC` as minutes east, or gives NaN and stays where it was. */
export function readOffsetMinutes(line: Line): number {
  if (line.skipByte(LETTER_Z) || line.skip(' UTC')) return 0;
  const start = line.at;
  line.skipByte(SPACE);
  const sign = line.skipByte(PLUS) ? 1 : line.skipByte(DASH) ? -1 : 0;
  const hours = sign === 0 ? -1 : line.number(2);
  line.skipByte(COLON);
  const minutes = line.number(2);
  if (hours >= 0 && hours <= 14 && minutes >= 0) {
    line.skip(' UTC');
    return sign * (hours * 60 + minutes);
  }
  line.at = start;
  return NaN;
}

/** Reads and notes `2024-01-31T10:00:00.5Z`, `2024-01-31 10:00:00,5` or `2024/01/31 10:00:00`. */
export function readDateTime(line: Line): boolean {
  const { bytes, at } = line;
  const separator = bytes[at + 4];
  if ((separator !== DASH && separator !== SLASH) || bytes[at + 7] !== separator) return false;
  const century = twoDigits(bytes, at);
  const year = twoDigits(bytes, at + 2);
  if ((century | year) < 0 || (bytes[at + 10] !== LETTER_T && bytes[at + 10] !== SPACE)) return false;
  line.at = at + 11;
  const dayMs = midnightMs(century * 100 + year, twoDigits(bytes, at + 5), twoDigits(bytes, at + 8));
  return noteZoned(line, dayMs + readClockMs(line));
}

/** Notes a date and time, with the zone that follows it if one does. */
export function noteZoned(line: Line, wallClockMs: number): boolean {
  if (Number.isNaN(wallClockMs)) return false;
  const offsetMinutes = readOffsetMinutes(line);
  if (Number.isNaN(offsetMinutes)) line.noteTime('local', wallClockMs);
  else line.noteTime('exact', wallClockMs - offsetMinutes * MINUTE_MS);
  return true;
}

const MS_PER_EPOCH_UNIT: Partial<Record<number, number>> = { 10: SECOND_MS, 13: 1, 16: 1e-3, 19: 1e-6 };

/** Reads and notes a time since the epoch. Its number of digits gives its unit. */
export function readEpoch(line: Line): boolean {
  const start = line.at;
  let value = line.number(1, 19);
  let digits = line.at - start;
  if (line.skipByte(DOT)) {
    const fractionStart = line.at;
    value += line.number(0, 19) / 10 ** (line.at - fractionStart);
    // Old zap writes 1.6e+09.
    if (digits === 1 && (line.skip('e+09') || line.skip('e9'))) [value, digits] = [value * 1e9, 10];
  }
  const unitMs = MS_PER_EPOCH_UNIT[digits];
  if (unitMs === undefined || isLetter(line.peek())) return false;
  line.noteTime('exact', Math.floor(value * unitMs + 1e-3));
  return true;
}

/** Notes a time that may be NaN, and says whether it was one. */
export function noteIfValid(line: Line, form: Moment['form'], ms: number): boolean {
  if (Number.isNaN(ms)) return false;
  line.noteTime(form, ms);
  return true;
}
