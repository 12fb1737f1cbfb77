import { describe, expect, it } from 'vitest';
import { clipLine } from '../../src/text/clip-line';
import { formatBytes, shortPath } from '../../src/text/format';
import { splitAtNames } from '../../src/text/split-at-names';

describe('clipLine', () => {
  const filler = 'while doing something: '.repeat(30);

  it('keeps the start and the innermost error, cut between words', () => {
    expect(clipLine(`sync failed: ${filler}no space left on device`)).toEqual([
      expect.stringMatching(/^sync failed: .*(while|doing|something:)$/),
      expect.stringMatching(/^(while|doing|something:) .*no space left on device$/),
    ]);
  });

  it("never hides the culprit's name, wherever it stands", () => {
    const line = filler + filler;
    for (let at = 0; at <= line.length; at++) {
      const pieces = clipLine(`${line.slice(0, at)}web-0${line.slice(at)}`, 'web-0');
      expect(pieces.filter((piece) => piece.includes('web-0'))).toHaveLength(1);
      expect(pieces.join('').length).toBeLessThan(700);
    }
  });

  it('leaves a line alone where clipping would save little', () => {
    expect(clipLine('word '.repeat(80))).toEqual(['word '.repeat(80)]);
  });
});

it('picks out names as whole words, whatever signs they hold', () => {
  const parts = splitAtNames('web-10, shop/web-1 and app:1.2+(x', ['web-1', 'app:1.2+(x', '']);
  expect(parts).toEqual(['web-10, shop/', 'web-1', ' and ', 'app:1.2+(x', '']);
});

it('never rounds a size up to four digits', () => {
  expect([0, 999, 1500, 999_700, 129e6].map(formatBytes)).toEqual([
    '0 B',
    '999 B',
    '1.5 kB',
    '1.0 MB',
    '129 MB',
  ]);
});

it('shortens a path at a folder', () => {
  expect(shortPath('bundle.zip/nodes/worker-1/kubelet.log', 24)).toBe('…/worker-1/kubelet.log');
});
