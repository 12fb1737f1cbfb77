import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from '../../cli/serve';

async function served(): Promise<{ folder: string; url: string }> {
  const folder = mkdtempSync(join(tmpdir(), 'holdup-served-'));
  writeFileSync(join(folder, 'index.html'), 'The old page');
  writeFileSync(join(folder, 'old.js'), '');
  const { server, url } = await serve(folder, '127.0.0.1', 0);
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { folder, url };
}

it('serves a release that is installed while it runs', async () => {
  const { folder, url } = await served();
  rmSync(join(folder, 'old.js'));
  writeFileSync(join(folder, 'new.js'), '');
  writeFileSync(join(folder, 'index.html'), 'The new and longer page');

  const page = await fetch(url);
  expect(await page.text()).toBe('The new and longer page');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(`${url}new.js`)).status).toBe(200);
  expect((await fetch(`${url}old.js`)).status).toBe(404);
});

it('answers a range that runs backwards with the whole file', async () => {
  const { url } = await served();
  const page = await fetch(url, { headers: { range: 'bytes=5-2' } });
  expect(await page.text()).toBe('The old page');
});
