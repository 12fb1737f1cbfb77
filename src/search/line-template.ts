import { isDigit } from '../text/ascii';
import { parseLogLine } from '../read/logs/parse-line';
import { isLetter } from '../text/ascii';
import { templateOf } from '../text/template';

const MOST_REMEMBERED = 20_000;
const LONGEST_READ_BYTES = 4000;
const JOINERS = new Set(new TextEncoder().encode('_./:@+%-'));
const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(isLetter(byte) || isDigit(byte) || JOINERS.has(byte)),
);

const decoder = new TextDecoder();
const templates = new Map<number, string>();

/** A hash of the message without its words that hold a digit. */
function shapeOf(bytes: Uint8Array, start: number, end: number): number {
  let first = 0;
  let second = 0;
  let word = 0;
  let hasDigit = false;
  for (let at = start; at <= end; at++) {
    const byte = at < end ? (bytes[at] ?? 0) : 0;
    if (IN_WORD[byte] === 1) {
      word = Math.imul(word ^ byte, 0x01000193);
      hasDigit ||= isDigit(byte);
    } else {
      const token = (hasDigit ? 0x100 : word) ^ byte;
      first = Math.imul(first ^ token, 0x01000193) + 1;
      second = Math.imul(second + token, 0x5bd1e995) ^ (second >>> 15);
      word = 0;
      hasDigit = false;
    }
  }
  return (first >>> 0) * 2 ** 21 + (second >>> 11);
}

/** The pattern of a line's message. Making one is ten times slower than hashing, so each is made once a shape. */
export function lineTemplate(
  bytes: Uint8Array,
  start: number,
  messageStart: number,
  lineEnd: number,
): string {
  const end = Math.min(lineEnd, messageStart + LONGEST_READ_BYTES);
  const shape = shapeOf(bytes, messageStart, end);
  let template = templates.get(shape);
  if (template === undefined) {
    const text = decoder.decode(bytes.subarray(start, end));
    template = templateOf(parseLogLine(text)?.text ?? text) || '(blank line)';
    if (templates.size >= MOST_REMEMBERED) templates.clear();
    templates.set(shape, template);
  }
  return template;
}
