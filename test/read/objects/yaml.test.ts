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

test('keys and values that are nearly alike are told apart', () => {
  const alike = fc.constantFrom('name', 'names', 'name:x', 'nama', 'kind', 'a', 'namespace', 'namespaca');
  // Of one length, and equal at their ends and in the middle.
  const value = fc.nat(3).map((digit) => `v${digit}${'x'.repeat(30)}`);
  const item = fc.dictionary(alike, fc.oneof(value, words, fc.dictionary(alike, value)), {
    noNullPrototype: true,
  });
  fc.assert(
    fc.property(fc.array(item, { minLength: 2 }), (items) => {
      const text = dump({ items }, { lineWidth: -1 });
      const manifests = parseYaml(encode(text), 1, everything).documents.flatMap((each) => each.manifests);
      expect(withoutLines(manifests.map(({ fields }) => fields))).toEqual(items);
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('a filter decides by the parent of a key, whatever came before', () => {
  const text = 'open:\n  name: a\nshut:\n  name: b\n---\nshut:\n  name: c\nopen:\n  name: d\n';
  const { documents } = parseYaml(encode(text), 1, (_key, parent) => parent !== 'shut');
  expect(documents.map(({ manifests }) => manifests[0]?.fields)).toEqual([
    { open: { name: 'a' }, shut: {} },
    { shut: {}, open: { name: 'd' } },
  ]);
});

test('a text with more distinct keys than are remembered is read whole', () => {
  const labels = Object.fromEntries(Array.from({ length: 25_000 }, (_, index) => [`key${index}`, 'v']));
  const text = `${dump({ labels })}---\n${dump({ labels })}`;
  const counts = parseYaml(encode(text), 1, everything).documents.map(
    ({ manifests }) => Object.keys(manifests[0]?.fields.labels).length,
  );
  expect(counts).toEqual([25_000, 25_000]);
});

test.each([
  'outer:\n  one: |2\n      same\ntwo: |2\n      same\n',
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
