import { expect, it } from 'vitest';
import { foldHits } from '../../src/catalog/fold-hits';
import { createMatcher } from '../../src/catalog/matcher';
import { fromColumns, toColumns } from '../../src/session/hit-columns';
import { entryOf, statementOf } from '../catalog/builders';

it('carries hits to another worker unchanged, with the statements that they share', () => {
  const matcher = createMatcher([
    entryOf({ match: ['unrelated words', 'cannot evict {namespace}/{pod}'], clearedBy: ['eviction done'] }),
  ]);
  const statements = [
    'cannot evict shop/a',
    'eviction done',
    'cannot evict shop/b',
    'cannot evict shop/a',
  ].map((text, index) => statementOf(text, { at: { form: 'exact', ms: index }, count: 3e9 }));
  const hits = foldHits(statements, matcher);
  const arrived = structuredClone({ statements, columns: toColumns(hits) });
  const back = fromColumns(arrived.columns);
  expect(back).toHaveLength(3);
  expect(back).toEqual(hits);
  expect(back[0].last).toBe(arrived.statements[3]);
});
