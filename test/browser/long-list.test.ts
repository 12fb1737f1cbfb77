import { gzipSync } from 'node:zlib';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { hashOf, Site } from '../support/browser';
import { textOf } from '../support/user';

const MILLIONS = 21;
const LINES = MILLIONS * 1_000_000;

let site: Site;
let page: Page;
let session: string;

/** Gzip members may follow one another, so the filler is packed once. Every millionth line gives its number. */
function longLog(): Buffer {
  const filler = gzipSync('x\n'.repeat(999_999));
  return Buffer.concat(
    Array.from({ length: MILLIONS }, (_, index) => [filler, gzipSync(`million ${index + 1}\n`)]).flat(),
  );
}

beforeAll(async () => {
  site = await Site.open();
  page = await site.triage({ 'long.log.gz': longLog() });
  session = hashOf(page);
}, 120_000);

afterAll(() => site.close());

function isInView(line: Locator): () => Promise<boolean> {
  return () =>
    line.evaluate((element) => {
      const { left, top, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 40, top + height / 2));
    });
}

it('opens a file past its twenty millionth line, and moves by line, wheel and key', async () => {
  const line = (number: number): Locator => page.locator(`[data-line="${number}"]`);
  await page.goto(`${site.url}${session}/file?file=0&line=20000000`);
  await expect.poll(textOf(page.locator('[data-line][aria-current]'))).toBe('million 20');
  const top = (await line(20_000_000).boundingBox())?.y ?? 0;
  await page.mouse.move(600, 500);
  await page.mouse.wheel(0, 70);
  await expect.poll(async () => (await line(20_000_000).boundingBox())?.y).toBe(top - 70);
  await page.keyboard.press('j');
  expect(hashOf(page)).toContain('line=20000001');

  await page.keyboard.press('End');
  await expect.poll(isInView(line(LINES))).toBe(true);
  await page.keyboard.press(':');
  await page.keyboard.type('7,000,000\n');
  await expect.poll(textOf(page.locator('[data-line][aria-current]'))).toBe('million 7');
  await page.keyboard.press('Home');
  await expect.poll(isInView(line(1))).toBe(true);
});

it('lists all of it as results, down to the last line by the scrollbar', async () => {
  await page.goto(`${site.url}${session}/logs?layout=time`);
  await page.locator(`[data-state=done][data-count="${LINES}"]`).waitFor({ timeout: 90_000 });
  const { x = 0, y = 0 } = (await page.getByRole('scrollbar').boundingBox()) ?? {};
  await page.mouse.move(x + 7, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 7, 899, { steps: 5 });
  await page.mouse.up();
  const last = page.locator(`[data-place="0:${LINES}"]`);
  await expect.poll(isInView(last)).toBe(true);
  expect(await last.innerText()).toContain(`million ${MILLIONS}`);
  expect(site.errors).toEqual([]);
}, 150_000);
