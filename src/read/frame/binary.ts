import { hasTextAt, viewOf } from '../../text/bytes';
import { isTextByte, sequenceLength } from './encoding';

interface Refusal {
  reason: string;
  /** The user would expect it to be read, so it is reported even from inside a bundle. */
  matters?: boolean;
}

const IMAGE = { reason: 'It is an image. Holdup reads text: copy the text that it shows and paste that.' };
const BY_MAGIC: [magic: string, refusal: Refusal][] = [
  ['\x89PNG', IMAGE],
  ['\xff\xd8\xff', IMAGE],
  ['GIF87a', IMAGE],
  ['GIF89a', IMAGE],
  ['%PDF-', { reason: 'It is a PDF document. Copy its text and paste that.' }],
  ['\x7fELF', { reason: 'It is a binary program, not text.' }],
  [
    'LPKSHHRH',
    {
      reason:
        'It is a binary systemd journal. Export it with `journalctl --file FILE -o short-iso-precise > journal.log` and add that.',
      matters: true,
    },
  ],
];
const SAMPLE_BYTES = 1024;

/** Whether four bytes are all ASCII, and none a control character. */
const isPlainWord = (word: number): boolean => (((word - 0x20202020) | 0 | word) & 0x80808080) === 0;

/** Why a file cannot be read as text, judged by its first bytes; undefined where it can. */
export function refuseBinary(head: Uint8Array): Refusal | undefined {
  if (head.length === 0) return { reason: 'It is empty.' };
  if (hasTextAt(head, 0, 'RIFF') && hasTextAt(head, 8, 'WEBP')) return IMAGE;
  const known = BY_MAGIC.find(([magic]) => hasTextAt(head, 0, magic));
  if (known) return known[1];
  // A log that was truncated while open starts with a run of NULs, and is text after it.
  const start = head.findIndex((byte) => byte !== 0);
  const end = Math.min(head.length, start + SAMPLE_BYTES);
  let controls = 0;
  let malformed = 0;
  const words = viewOf(head);
  for (let at = Math.max(start, 0); at < end; at++) {
    while (at + 4 < end && isPlainWord(words.getInt32(at))) at += 4;
    const byte = head[at] ?? 0;
    if (byte >= 0x20 && byte < 0x80) continue;
    if (byte < 0x80) controls += isTextByte(byte) ? 0 : 1;
    else {
      const length = sequenceLength(head, at);
      if (length === 0) malformed++;
      else at += length - 1;
    }
  }
  const sampled = end - start;
  const isBinary =
    start < 0 || controls > 0.1 * sampled || (controls > 0.02 * sampled && malformed > 0.05 * sampled);
  return isBinary ? { reason: 'It is binary, not text.' } : undefined;
}
