import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { simulate, writeCsv } from '@expit/core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  expectAccessible,
  fitFormula,
  formulaField,
  open,
  rowOf,
  settled,
  shownText,
  showView,
  test,
} from './browser.ts';

async function upload(page: Page, name: string, text: string): Promise<void> {
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await settled(page);
}

const eightRows = (header: string, separator: string): string =>
  [header, ...[0, 0, 1, 0, 1, 0, 1, 1].map((y, i) => `${i + 1}${separator}${y ? 'yes' : 'no'}`)].join('\n');

test('fits an uploaded file by clicking, shows its names as text, and keeps them out of the address', async ({
  page,
}) => {
  const name = '<i>dose</i>';
  await open(page);
  await upload(page, 'trial.csv', eightRows(`${name},cured`, ','));
  expect(await rowOf(page, name)).toContain('numeric');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'MLE' }).check();
  await page.getByRole('checkbox', { name }).check();
  await settled(page);
  await showView(page, 'Coefficients');
  // R's glm gives 0.594084, with a standard error of 0.432242.
  expect((await rowOf(page, `\`${name}\``)).slice(0, 2).map(Number)).toEqual([0.59, 0.43]);
  expect(await page.locator('main i').count()).toBe(0);
  expect(new URL(page.url()).hash).toBe('#/?method=mle');
});

test('takes pasted and dropped data, and keeps it when a later file is unreadable', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: 'Paste' }).click();
  await page.getByLabel('Rows, with the column names first').fill(eightRows('x\tpasted', '\t'));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use this data' }).click();
  await expect.poll(() => formulaField(page).inputValue()).toBe('pasted ~ 1');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.csv'));
      return transfer;
    },
    eightRows('x;dropped', ';'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect.poll(() => formulaField(page).inputValue()).toBe('dropped ~ 1');
  await upload(page, 'empty.csv', '');
  expect(await page.getByRole('alert').innerText()).toMatch(/empty/);
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('dropped.csv');
});

test('loads the readers of Excel, Parquet and Stata files on demand', async ({ page }) => {
  const folder = new URL('../../../packages/core/test/files/', import.meta.url);
  await open(page);
  for (const name of ['birthwt.xlsx', 'birthwt-zstd.parquet', 'stata/birthwt-stata14.dta']) {
    await page.locator('input[type=file]').setInputFiles(fileURLToPath(new URL(name, folder)));
    await page.getByRole('heading', { name: basename(name) }).waitFor();
    await settled(page);
    expect(await shownText(page)).toContain('The first');
  }
});

test('thins the scatter of 100,000 rows, and says so', async ({ page }) => {
  await open(page);
  await upload(page, 'large.csv', writeCsv(simulate({ n: 100_000 }).data));
  await fitFormula(page, 'y ~ x');
  await expect.poll(() => shownText(page)).toContain('A random 5,000 of the 100,000 outcomes are shown.');
});

test('reads another sheet of a workbook on request', async ({ page }) => {
  await open(page);
  const workbook = new URL('../../../packages/core/test/files/birthwt.xlsx', import.meta.url);
  await page.locator('input[type=file]').setInputFiles(fileURLToPath(workbook));
  await expect.poll(() => shownText(page)).toContain('189 rows');
  await page.getByLabel('Sheet, by name or number').fill('Odd & ends');
  await page.getByRole('button', { name: 'Read sheet' }).click();
  await expect.poll(() => shownText(page)).toContain('2 rows, 5 columns');
});
