import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { chromium, type Locator, type Page } from 'playwright-core';
import { test as base, expect, inject } from 'vitest';

export const site = inject('site');
const executablePath = inject('chromium');

/** Every test gets a new tab, and fails on a console error, a breach of the policy or a request to anywhere else. */
export const test = base
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  .extend('browser', { scope: 'file' }, async ({}, { onCleanup }) => {
    const browser = await chromium.launch({ executablePath });
    onCleanup(() => browser.close());
    return browser;
  })
  .extend('faults', (): string[] => [])
  .extend('page', async ({ browser, faults }, { onCleanup }) => {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    context.setDefaultTimeout(20_000);
    context.on('console', (message) => /error|warning/.test(message.type()) && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => request.url().startsWith(site) || faults.push(request.url()));
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => console.error(`Blocked: ${event.blockedURI}`)),
    );
    onCleanup(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  })
  .skipIf(!executablePath);

/** Forgets the faults that a test has caused on purpose. */
export function excuse(faults: string[], expected: RegExp): void {
  faults.splice(0, faults.length, ...faults.filter((fault) => !expected.test(fault)));
}

/** Waits until nothing that is on show is still being computed. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const isBusy = (): boolean =>
      [...document.querySelectorAll('[aria-busy=true]')].some((one) => one.checkVisibility());
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (isBusy());
  });
}

export async function open(page: Page, hash = ''): Promise<void> {
  await page.goto(site + hash);
  await page.locator('.card:visible').first().waitFor();
  await settled(page);
}

const stages = { Check: /Checks|Influence|Compare|Prior|Sampling/, 'Write up': /Table|Tests|Export/, Explore: /./ };

export async function showView(page: Page, name: string): Promise<void> {
  const [stage] = Object.entries(stages).find(([, views]) => views.test(name));
  const choice = page.getByRole('radio', { name: stage, exact: true });
  if ((await choice.count()) > 0) await choice.check();
  await page.getByRole('tab', { name }).click();
  await settled(page);
}

export async function upload(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page
    .locator('.data-bar input[type=file]')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  await settled(page);
}

/** Eight rows, for which R's glm gives a slope of 0.594084 with a standard error of 0.432242. */
export const eightRows = (header = 'dose,cured', separator = ','): string =>
  [header, ...[0, 0, 1, 0, 1, 0, 1, 1].map((y, i) => `${i + 1}${separator}${y ? 'yes' : 'no'}`)].join('\n');

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

export const heading = (page: Page): Promise<string> => page.getByRole('heading', { level: 1 }).innerText();

/** A fit that takes minutes. */
export const SLOW = '#/?example=wells&sampler=nuts&draws=250000';

export const formulaField = (page: Page): Locator => page.getByRole('combobox', { name: 'Formula' });

export async function fitFormula(page: Page, formula: string): Promise<void> {
  await formulaField(page).fill(formula);
  await formulaField(page).press('Enter');
  await settled(page);
}

export const shownText = (page: Page): Promise<string> => page.locator('main').innerText();

/** The text of each cell in the first table row that is headed `name`. */
export const rowOf = (page: Page, name: string): Promise<string[]> =>
  page
    .getByRole('row')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first()
    .locator('td')
    .allInnerTexts();

export async function downloaded(page: Page, button: string | RegExp): Promise<Buffer> {
  const arrival = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).first().click();
  return readFile(await (await arrival).path());
}

/** Scans the page, or the `part` of it that has changed since that was done. */
export async function expectAccessible(page: Page, part = 'html'): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run('${part}', { resultTypes: ['violations'], preload: false })`,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
