import { NEWLINE } from '../text/ascii';
import { lineEndOf, lineStartOf, offsetsOf } from '../text/byte-offsets';
import { lineEndAt } from '../text/bytes';
import { createFinder } from './find-bytes';
import type { Term } from './terms';

/** `index` counts lines from 0, and `end` is the line's newline. */
type Visit = (index: number, start: number, end: number) => void;

type LineMatcher = (bytes: Uint8Array, visit: Visit) => void;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Visits the lines that satisfy every term. Where a word is required, only the lines that hold it are looked at. */
export function createLineMatcher(terms: Term[]): LineMatcher {
  const words = terms
    .flatMap(({ ascii, isExcluded }) => (ascii === undefined ? [] : { ascii, isExcluded }))
    .sort((a, b) => b.ascii.length - a.ascii.length)
    .map(({ ascii, isExcluded }) => ({ find: createFinder(ascii), isExcluded }));
  const anchor = words.find(({ isExcluded }) => !isExcluded);
  const otherWords = words.filter((word) => word !== anchor);
  const expressions = terms.filter(({ ascii }) => ascii === undefined);

  const fitsWords = (bytes: Uint8Array, start: number, end: number): boolean =>
    otherWords.length === 0 ||
    otherWords.every(({ find, isExcluded }) => find(bytes, start, end) < 0 === isExcluded);
  const fitsExpressions = (text: string): boolean =>
    expressions.every(({ expression, isExcluded }) => expression.test(text) !== isExcluded);

  if (!anchor) {
    return (bytes, visit) => {
      const texts = expressions.length > 0 ? decoder.decode(bytes).split('\n') : undefined;
      const fits = texts?.map(fitsExpressions);
      const lastIndex = fits?.lastIndexOf(true) ?? Infinity;
      for (let start = 0, index = 0; start < bytes.length && index <= lastIndex; index++) {
        const end = lineEndAt(bytes, start);
        if (fits?.[index] !== false && fitsWords(bytes, start, end)) visit(index, start, end);
        start = end + 1;
      }
    };
  }

  return (bytes, visit) => {
    let newlines: Int32Array | undefined;
    let index = 0;
    for (let at = anchor.find(bytes, 0, bytes.length); at >= 0;) {
      newlines ??= offsetsOf(bytes, NEWLINE);
      while (index < newlines.length && (newlines[index] ?? 0) < at) index++;
      const start = lineStartOf(newlines, index);
      const end = lineEndOf(newlines, index, bytes);
      const fits =
        fitsWords(bytes, start, end) &&
        (expressions.length === 0 || fitsExpressions(decoder.decode(bytes.subarray(start, end))));
      if (fits) visit(index, start, end);
      at = anchor.find(bytes, end + 1, bytes.length);
    }
  };
}
