import fc from 'fast-check';
import { dump, FAILSAFE_SCHEMA, load } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseYaml } from '../../../src/read/objects/yaml-documents';
import { YamlLines } from '../../../src/read/objects/yaml-lines';
import { encode } from '../../support/framing';
import { readRegularMapping } from '../../../src/read/objects/yaml-mapping';
import { readFile } from '../../support/reading';

const everything = (): boolean => true;
const withoutLines = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const key = fc.stringMatching(/^[a-z][a-zA-Z./-]{0,8}$/);
const words = fc.string({
  unit: fc.constantFrom('a', 'word', ' ', ' ', '\n', ':', '#', '"', "'", '\\', '-', 'é', '\t', '{', '|'),
  maxLength: 40,
});
const { mapping } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    words,
    fc.integer(),
    fc.boolean(),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('mapping'),
  ),
  mapping: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}));

test('the fast reader agrees with js-yaml wherever it answers', () => {
  let answered = 0;
  fc.assert(
    fc.property(key, mapping, fc.boolean(), fc.constantFrom(-1, 30), (name, body, seqNoIndent, lineWidth) => {
      const text = dump({ [name]: body }, { seqNoIndent, lineWidth });
      const lines = new YamlLines(encode(text), 1);
      const fast = readRegularMapping(lines, 0, lines.count, 0, everything);
      if (!fast) return;
      answered++;
      expect(withoutLines(fast)).toEqual(load(text, { schema: FAILSAFE_SCHEMA }));
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(answered).toBeGreaterThan(300);
});

test.each([
  'message: a plain text\n  folded over\n\n  three lines\n',
  "message: 'it''s: quoted\n  and folded'\n",
  'message: "cut \\"here\\"\\\n  \\ and \\u00e9\\n\n  there"\n',
  'message: |2+\n    deeper\n  line\n\nreason: x\n',
])("Go's folding is read without js-yaml: %j", (text) => {
  const lines = new YamlLines(encode(text), 1);
  expect(withoutLines(readRegularMapping(lines, 0, lines.count, 0, everything))).toEqual(
    load(text, { schema: FAILSAFE_SCHEMA }),
  );
});

test('comments, flow style and anchors go to js-yaml', () => {
  const { documents, faults } = parseYaml(
    encode('# top\nkind: Pod # why\nmetadata: &m {name: a}\nspec: *m\n'),
    1,
    everything,
  );
  expect(faults).toEqual([]);
  expect(documents[0]?.manifests[0]?.fields).toEqual({
    kind: 'Pod',
    metadata: { name: 'a' },
    spec: { name: 'a' },
  });
});

test('no text makes the readers throw', () => {
  const piece = fc.constantFrom(
    'items:',
    'kind: Pod',
    'metadata:',
    'name: a',
    'status:',
    '- ',
    '  ',
    '\n',
    '\n',
    '---',
    '{',
    '}',
    '[',
    ']',
    '"items":',
    '"',
    '*a',
    '|',
    ',',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      expect(readFile(text).objects.every(({ place }) => place.line <= place.endLine)).toBe(true);
    }),
    { seed: 2, numRuns: 600 },
  );
});
