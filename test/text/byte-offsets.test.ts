import fc from 'fast-check';
import { expect, it } from 'vitest';
import { offsetsOf } from '../../src/text/byte-offsets';
import { lineEndAt } from '../../src/text/bytes';
import { WINDOW_BYTES } from '../../src/text/kernel';

it('finds every offset of a byte, in texts of any length', () => {
  const byte = fc.constantFrom(0, 10, 255);
  const property = fc.property(
    fc.array(byte, { minLength: 1 }),
    fc.nat(2 * WINDOW_BYTES),
    byte,
    (cycle, length, wanted) => {
      const bytes = Uint8Array.from({ length }, (_, at) => cycle[at % cycle.length] ?? 0);
      const expected = [...bytes.keys()].filter((at) => bytes[at] === wanted);
      expect(offsetsOf(bytes, wanted).join()).toBe(expected.join());
    },
  );
  fc.assert(property, { seed: 7, numRuns: 30 });
});

it('finds the end of a line among any other bytes', () => {
  const values = fc.array(fc.constantFrom(0, 9, 10, 11, 0x8a, 0xff), { maxLength: 40, size: 'max' });
  const property = fc.property(values, fc.nat(42), (all, at) => {
    const bytes = Uint8Array.from([10, ...all, 10]).subarray(1, -1);
    const found = bytes.indexOf(10, at);
    expect(lineEndAt(bytes, at)).toBe(found < 0 ? bytes.length : found);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

it('leaves earlier lists of offsets as they were', () => {
  const lists = Array.from({ length: 300 }, (_, at) => offsetsOf(new Uint8Array(600).fill(1, at), 1));
  expect(lists.map((list) => [list[0], list.length])).toEqual(lists.map((_, at) => [at, 600 - at]));
});
