import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { entryJsonSchema } from '../../src/catalog/format/schema';
import { catalogPlugin } from '../../tools/catalog-plugin';

const PACK = "id: vault-sealed\ntitle: The vault is sealed\nmatch: ['vault is sealed']\n";

describe('the published schema', () => {
  it('is the one that validates entries (`vitest -u` writes it again)', async () => {
    await expect(`${JSON.stringify(entryJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
      '../../public/schemas/entry.schema.json',
    );
  });
});

describe('the build', () => {
  let packs: string;

  beforeEach(() => {
    packs = mkdtempSync(join(tmpdir(), 'holdup-packs-'));
    vi.stubEnv('HOLDUP_PACKS', packs);
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(packs, { recursive: true });
  });

  async function builtCatalog(): Promise<string> {
    const lib = { entry: 'test/support/built-in.ts', formats: ['es' as const], fileName: 'catalog' };
    const outDir = join(packs, 'out');
    await build({
      configFile: false,
      logLevel: 'silent',
      publicDir: false,
      plugins: [catalogPlugin()],
      build: { lib, outDir },
    });
    return readFileSync(join(outDir, 'catalog.js'), 'utf8');
  }

  it("holds a team's packs, and no examples", async () => {
    writeFileSync(
      join(packs, 'team.yaml'),
      `${PACK}examples: { fires: [first paste, second paste], silent: [third paste] }`,
    );
    const code = await builtCatalog();
    expect(
      ['vault-sealed', 'drain-pod-stuck-terminating', 'first paste'].map((text) => code.includes(text)),
    ).toEqual([true, true, false]);
  });

  it('fails on a bad entry, naming its file and line', async () => {
    vi.stubEnv('HOLDUP_LENIENT', '');
    writeFileSync(join(packs, 'team.yaml'), `${PACK}lasts: soon\n`);
    await expect(builtCatalog()).rejects.toThrow(/team\.yaml:4: lasts must be a duration/);
  });

  it('leaves a bad entry out when told to be lenient', async () => {
    vi.stubEnv('HOLDUP_LENIENT', '1');
    writeFileSync(join(packs, 'team.yaml'), `${PACK}lasts: soon\n`);
    expect(await builtCatalog()).not.toContain('vault-sealed');
  });
});
