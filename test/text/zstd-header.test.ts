import { expect, it } from 'vitest';
import { zstdHeaderOf } from '../../src/text/zstd-header';

it.each([
  ['a single segment', [0x20, 200], { windowBytes: 200, contentBytes: 200, checksumBytes: 0 }],
  ['a size of two bytes, which counts from 256', [0x60, 1, 1], { contentBytes: 513 }],
  ['a window and no size', [0x04, 0x0c], { windowBytes: 3072, contentBytes: 0, checksumBytes: 4 }],
  ['a dictionary before the size', [0x82, 0, 7, 1, 0, 0, 1, 0], { dictionaryId: 263, contentBytes: 65_536 }],
  ['a size of eight bytes', [0xe0, 0, 0, 0, 0, 1, 0, 0, 0], { contentBytes: 2 ** 32 }],
])('reads a zstd header with %s', (_name, bytes, expected) => {
  expect(zstdHeaderOf(Uint8Array.from(bytes))).toMatchObject(expected);
  expect(zstdHeaderOf(Uint8Array.from(bytes.slice(0, 1))).headerBytes).toBe(bytes.length);
});
