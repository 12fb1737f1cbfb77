import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
// Playwright drives only its own patched Firefox; Puppeteer drives the ESR that users have.
import { launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeEach, expect, it } from 'vitest';
import { onPath } from '../../tools/chromium';

import { STUCK_DRAIN, STUCK_DRAIN_ID } from '../support/drains';
import { builtSite, serveSite } from '../support/site-server';

const READY = '[data-testid=session][data-state=ready]';
// A newly started Firefox sometimes blocks the worker in its first read of a file; docs/hosting.md tells users.
const FIRST_READ_MAY_HANG = { retry: 3 };
const folder = mkdtempSync(join(tmpdir(), 'holdup-firefox-'));
let browser;

beforeEach(async () => {
  const executablePath = process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Put Firefox on PATH, or set FIREFOX to its executable.');
  writeFileSync(join(folder, 'drain.txt.gz'), gzipSync(STUCK_DRAIN));
  browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    // With this, Firefox accepts the dummy settings server that Puppeteer gives it.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'browser.download.alwaysOpenPanel': false,
    },
  });
});
afterEach(() => browser?.close());
afterAll(() => rmSync(folder, { recursive: true }));

async function takeReport() {
  const path = () => join(folder, readdirSync(folder).find((name) => name.endsWith('.json')) ?? 'none');
  await expect.poll(() => existsSync(path()) && readFileSync(path(), 'utf8')).toMatch(/}\s*$/);
  const report = JSON.parse(readFileSync(path(), 'utf8'));
  rmSync(path());
  return report;
}

async function followMainPath(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(30_000);
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(url);
  await (await page.waitForSelector('[data-testid=open-files]')).uploadFile(join(folder, 'drain.txt.gz'));
  await page.waitForSelector(READY);

  await page.reload();
  const session = await page.waitForSelector(READY);
  expect(await session.evaluate(({ innerText }) => innerText)).toContain('tally-0');

  await page.evaluate(() => void (location.hash += '/logs?q=BIRCH-2'));
  const results = await page.waitForSelector('[data-testid=log-results][data-state=done]');
  expect(await results.evaluate(({ dataset }) => dataset.count)).toBe('4');

  await page.click('[data-testid=export-json]');
  expect((await takeReport()).findings[0].id).toBe(STUCK_DRAIN_ID);
}

it('the main path works in Firefox from a server', FIRST_READ_MAY_HANG, async ({ onTestFinished }) => {
  const { server, url } = await serveSite();
  onTestFinished(() => void server.close());
  await followMainPath(url);
});

it('the main path works in Firefox from disk', FIRST_READ_MAY_HANG, () =>
  followMainPath(pathToFileURL(join(builtSite(), 'holdup.html')).href),
);
