import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { downloaded, exportedReport, hashOf, Site, untilState } from '../support/browser';

const PACK =
  "# Ours\nid: licence-lapsed\ntitle: The storage licence has lapsed\nmatch: ['licence lapsed for {volume}']\n";
const PASTE = 'E0611 08:02:10.000000 1 unlock.go:40] vault is sealed on node edge-1, retry 14\n';

let site: Site;
beforeAll(async () => void (site = await Site.open()));
afterAll(() => site.close());
afterEach(async () => {
  await site.closeTabs();
  expect(site.errors).toEqual([]);
});

async function resultIds(page: Page): Promise<(string | undefined)[]> {
  await page.locator('[data-testid=catalog][data-state=ready]').waitFor();
  return page.getByTestId('catalog-result').evaluateAll((rows) => rows.map((row) => row.dataset.id));
}

function importPack(page: Page, name: string, text: string): Promise<void> {
  return page
    .getByTestId('import-pack')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function deletePack(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: `Delete ${name}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByTestId('pack').filter({ hasText: name }).waitFor({ state: 'detached' });
}

describe('the catalog page', () => {
  it('lists every entry, searches as you type and opens the first result from the keyboard', async () => {
    const page = await site.page('#/catalog');
    const { length } = await resultIds(page);
    expect(await page.getByTestId('catalog').getAttribute('data-count')).toBe(String(length));

    await page.getByRole('searchbox').fill('evicted pod nevr finishes termnating');
    await expect.poll(async () => (await resultIds(page))[0]).toBe('drain-pod-stuck-terminating');
    expect((await page.locator('mark').allTextContents()).join(' ')).toContain('terminating');
    await page.keyboard.press('Enter');
    await page.getByTestId('catalog-entry').waitFor();
    expect(hashOf(page)).toBe('#/catalog/drain-pod-stuck-terminating');
    await page.goBack();
    await expect.poll(() => page.getByRole('searchbox').inputValue()).toContain('termnating');
  });

  it('keeps its filters in the address', async () => {
    const page = await site.page('#/catalog?component=etcd');
    expect(await resultIds(page)).not.toContain('drain-pod-stuck-terminating');
    expect(await page.getByLabel('Component').inputValue()).toBe('etcd');
    await page.getByLabel('Component').selectOption('drain');
    await expect.poll(() => resultIds(page)).toContain('drain-pod-stuck-terminating');
  });

  it("shows an entry with its sources, and a platform's commands", async () => {
    const page = await site.page('#/catalog/drain-pod-stuck-terminating');
    await page.getByLabel('Show the commands for').selectOption('k3s');
    await page.getByText('k3s crictl ps').waitFor();
    expect(await page.locator('a[target=_blank]').first().getAttribute('href')).toMatch(/^https:/);
  });

  it('says so where there is no such entry', async () => {
    const page = await site.page('#/catalog/no-such-thing');
    expect(await page.getByRole('heading', { name: /has no entry/ }).textContent()).toContain(
      'no-such-thing',
    );
  });
});

describe("a team's own entries", () => {
  it('start from an unexplained line, show their matches, and change the stored verdict', async () => {
    const page = await site.triage({ 'paste.txt': PASTE });
    const session = hashOf(page);
    await page.goto(`${site.url}#/catalog/new?session=${session.split('/')[2]}&file=0&line=1`);
    const field = page.getByLabel('The entry, as YAML');
    const draft = await field.inputValue();
    expect(draft).toContain("'vault is sealed on node {node}, retry'");
    await page
      .locator('[data-testid=draft-preview][data-count="1"]')
      .getByText('node edge-1', { exact: true })
      .waitFor();

    await field.fill(draft.replace('{node}, retry', '{node}, never'));
    await page.getByText('No line matches.').waitFor();
    await field.fill(`titel: x\n${draft}`);
    expect(await page.getByTestId('pack-errors').textContent()).toContain(
      'Line 1: "titel" is not a known field',
    );
    await field.fill(draft);
    await page.getByRole('button', { name: 'Save and diagnose again' }).click();
    await untilState(page, 'ready');
    await expect
      .poll(async () => (await exportedReport(page)).findings[0]?.id)
      .toBe('vault-is-sealed-on-node');

    await page.goto(`${site.url}#/catalog`);
    await deletePack(page, 'vault-is-sealed-on-node.yaml');
    await page.goto(site.url + session);
    await expect
      .poll(async () => (await exportedReport(page)).findings.map(({ id }) => id))
      .not.toContain('vault-is-sealed-on-node');
  });

  it('import, outlast a restart, can be edited, and export as the text that was given', async () => {
    let page = await site.page('#/catalog');
    await importPack(page, 'storage.yaml', PACK);
    await page.getByTestId('pack').waitFor();
    await site.restart();

    page = await site.page('#/catalog?q=lapsed%20licence');
    expect((await resultIds(page))[0]).toBe('licence-lapsed');
    await page.getByRole('link', { name: 'Edit storage.yaml' }).click();
    const edited = `${PACK}cause: Nobody renewed it.\n`;
    await page.getByLabel('The entry, as YAML').fill(edited);
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByTestId('catalog-entry').getByText('Nobody renewed it.').waitFor();

    await page.goto(`${site.url}#/catalog`);
    const exported = await downloaded(page, () =>
      page.getByRole('button', { name: 'Export storage.yaml' }).click(),
    );
    expect(exported.toString()).toBe(edited);
    await importPack(page, 'storage.yaml', PACK);
    await page.getByRole('button', { name: 'Replace' }).click();
    await page.getByText('Saved 1 entry in storage.yaml').last().waitFor();
    await deletePack(page, 'storage.yaml');
  });

  it('refuse a bad pack whole, with its line', async () => {
    const page = await site.page('#/catalog');
    const { length } = await resultIds(page);
    await importPack(
      page,
      'bad.yaml',
      `${PACK}---\nid: drain-pod-stuck-terminating\ntitle: Mine\nmatch: [some wording]\n`,
    );
    expect(await page.getByTestId('pack-errors').textContent()).toMatch(/Line 6: .*built-in entry/);
    await page.reload();
    expect(await resultIds(page)).toHaveLength(length);
  });
});
