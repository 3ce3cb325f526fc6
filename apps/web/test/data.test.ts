import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { simulate, writeCsv } from '@expit/core';
import { expect } from 'vitest';
import {
  eightRows,
  expectAccessible,
  fitFormula,
  formulaField,
  heading,
  open,
  press,
  rowOf,
  SLOW,
  settled,
  shownText,
  showView,
  site,
  test,
  upload,
} from './browser.ts';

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
  expect(new URL(page.url()).hash).toBe('#/?data=own&method=mle&view=coefficients');
  expect(await page.evaluate(() => JSON.stringify([history.state, localStorage, sessionStorage]))).not.toMatch(
    /dose|cured|trial/,
  );
});

test('takes pasted and dropped data, and keeps it when a later file is unreadable', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: 'Paste' }).click();
  await page.getByLabel('Rows', { exact: true }).fill(eightRows('x\tpasted', '\t'));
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
  await press(page, 'Replace it');
  await expect.poll(() => formulaField(page).inputValue()).toBe('dropped ~ 1');
  await upload(page, 'empty.csv', '');
  expect(await page.getByRole('alert').innerText()).toMatch(/Could not open empty.csv.*empty/s);
  expect(await heading(page)).toBe('dropped.csv');
});

test('loads the readers of Excel, Parquet and Stata files on demand', async ({ page }) => {
  const folder = new URL('../../../packages/core/test/files/', import.meta.url);
  await open(page);
  for (const name of ['birthwt.xlsx', 'birthwt-zstd.parquet', 'stata/birthwt-stata14.dta']) {
    await page.locator('input[type=file]').setInputFiles(fileURLToPath(new URL(name, folder)));
    if (name !== 'birthwt.xlsx') await press(page, 'Replace it');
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

test('sheets are chosen from a list, and the heading names the one in use', async ({ page }) => {
  await open(page);
  const workbook = fileURLToPath(new URL('../../../packages/core/test/files/birthwt.xlsx', import.meta.url));
  const sheets = page.getByLabel('Sheet', { exact: true });
  await page.locator('input[type=file]').setInputFiles(workbook);
  const first = await sheets.inputValue();
  await sheets.selectOption('Odd & ends');
  await expect.poll(() => shownText(page)).toMatch(/^birthwt.xlsx: Odd & ends\s+2 rows, 5 columns/);
  await page.locator('input[type=file]').setInputFiles(workbook);
  await expect.poll(() => shownText(page)).toContain('189 rows');
  expect([await heading(page), await sheets.inputValue()]).toEqual([`birthwt.xlsx: ${first}`, first]);
});

test('a corrected copy keeps the formula, and is refitted', async ({ page }) => {
  await open(page);
  await upload(page, 'trial.csv', eightRows());
  await fitFormula(page, 'cured ~ log(dose)');
  await upload(page, 'trial.csv', `${eightRows()}\n9,yes`);
  await expect.poll(() => shownText(page)).toContain('9 used');
  expect(await formulaField(page).inputValue()).toBe('cured ~ log(dose)');
});

test('each paste starts afresh, also by Ctrl+V, and cells with no header keep their first row', async ({ page }) => {
  await open(page);
  const box = page.getByLabel('Rows', { exact: true });
  await press(page, 'Paste');
  await box.fill(eightRows('', '\t').trim());
  await box.selectText();
  await page.keyboard.press('Control+c');
  await press(page, 'Use this data');
  expect(await shownText(page)).toMatch(/Pasted data\s+8 rows, 2 columns/);
  await press(page, 'Paste');
  expect(await box.inputValue()).toBe('');
  await press(page, 'Close');
  await page.keyboard.press('Control+v');
  expect(await box.inputValue()).toBe(eightRows('', '\t').trim());
});

test('opening a file drops a slow fit', async ({ page }) => {
  await page.goto(site + SLOW);
  await page.getByText('Sampling…').waitFor();
  await upload(page, 'trial.csv', eightRows());
  expect(await heading(page)).toBe('trial.csv');
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('a file that is not UTF-8 offers encodings, and codes can be declared missing', async ({ page }) => {
  await open(page);
  await upload(page, 'essai.csv', Buffer.from(`${eightRows('dose,guéri')}\n-99,no`, 'latin1'));
  await page.getByRole('alert').getByLabel('Encoding').selectOption('windows-1252');
  await expect.poll(() => formulaField(page).inputValue()).toBe('guéri ~ 1');
  await page.getByRole('radio', { name: 'MLE' }).check();
  await fitFormula(page, 'guéri ~ dose');
  await page.getByText('Event, filter and groups').click();
  await page.getByLabel('Codes for missing values').fill('dose=-99');
  await page.keyboard.press('Tab');
  await showView(page, 'Coefficients');
  expect((await rowOf(page, 'dose')).slice(0, 2).map(Number)).toEqual([0.59, 0.43]);
  await showView(page, 'Data');
  expect((await rowOf(page, 'dose')).join()).not.toContain('-99');
  await showView(page, 'Export');
  expect(await shownText(page)).toContain('--missing dose=-99 --encoding windows-1252');
});
