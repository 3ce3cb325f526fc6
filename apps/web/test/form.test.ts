import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  downloaded,
  eightRows,
  fitFormula,
  formulaField,
  open,
  press,
  settled,
  shownText,
  showView,
  test,
  upload,
} from './browser.ts';

const ticked = (page: Page): Promise<string[]> =>
  page.getByRole('group', { name: 'Predictors' }).locator('label:has(:checked)').allInnerTexts();

async function leave(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByRole('heading', { level: 1 }).click();
  await settled(page);
}

test('a suggestion gives a valid formula, and names are shown without backticks', async ({ page }) => {
  await open(page);
  await upload(page, 'trial.csv', eightRows('Blood pressure,Pressure ulcer'));
  await formulaField(page).fill('Pressure ul');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' ~ (`Blood pressure`)');
  for (const _ of '(`Blood pressure`)') await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('lo');
  await page.keyboard.press('Tab');
  expect(await formulaField(page).inputValue()).toBe('`Pressure ulcer` ~ log(`Blood pressure`)');
  await press(page, 'Fit');
  expect(await page.locator('.findings').innerText()).toMatch(/Blood pressure/);
  expect(await page.locator('.findings, .model-form').allInnerTexts()).not.toContainEqual(expect.stringContaining('`'));
});

test('arrowing through the outcomes and back leaves the model as it was', async ({ page }) => {
  await open(page, '#/?example=wells&method=mle&event=0');
  for (const key of ['ArrowDown', 'ArrowUp']) {
    for (let step = 0; step < 3; step++) await page.getByLabel('Outcome', { exact: true }).press(key);
  }
  await settled(page);
  expect(await formulaField(page).inputValue()).toBe('switch ~ dist100 + arsenic');
  expect(await shownText(page)).toContain('switch = 0');
});

test('ticks follow the model', async ({ page }) => {
  await open(page, '#/?example=birthwt&method=mle');
  await fitFormula(page, 'low ~ age * smoke + factor(race, ref = "white")');
  expect(await ticked(page)).toEqual(['age', 'race', 'smoke']);
  await page.getByRole('checkbox', { name: 'age' }).click();
  expect(await formulaField(page).inputValue()).toBe('low ~ smoke + factor(race, ref = "white")');
  await formulaField(page).fill('low ~ . - ftv');
  const all = await page.getByRole('group', { name: 'Predictors' }).locator('label').allInnerTexts();
  expect(await ticked(page)).toEqual(all.filter((name) => name !== 'ftv'));
});

test('an event does not carry over to another outcome', async ({ page }) => {
  await open(page, '#/?example=birthwt&formula=low~lwt&event=0');
  await fitFormula(page, 'smoke ~ lwt');
  expect(await shownText(page)).toContain('smoke = 1');
  expect(page.url()).not.toContain('event');
});

test('fields need no Enter, and another level or spacing makes no new model', async ({ page }) => {
  await open(page, '#/?example=birthwt&formula=low~lwt&where=age>18&seed=2&view=compare');
  await leave(page, 'Interval level', '0,9');
  expect(await shownText(page)).toContain('90% interval');
  await leave(page, 'Filter', 'age > 18');
  expect(page.url()).toContain('where=age+%3E+18');
  expect(await page.locator('.models li:has(button[aria-label^=Remove])').count()).toBe(0);
});

test('a model that cannot be scored does not hide the others', async ({ page }) => {
  await open(page);
  await upload(page, 'trial.csv', 'x,z,y\n1,1,0\n2,3,0\n3,,1\n4,2,0\n5,,1\n6,,0\n7,2,1\n8,1,1');
  await fitFormula(page, 'y ~ z');
  await fitFormula(page, 'y ~ x');
  await page.getByRole('radio', { name: 'MLE' }).check();
  await showView(page, 'Compare');
  expect(await page.getByRole('table').first().locator('tbody tr').count()).toBe(2);
  expect(await page.locator('.models li').last().innerText()).toMatch(/Not ranked.*separat/is);
});

test('a pinned scenario is spelled out, and goes when its level does', async ({ page }) => {
  await open(page, '#/?example=birthwt&formula=low~lwt%2Brace&where=age>0&view=what-if');
  await page.getByRole('combobox', { name: 'race' }).selectOption('other');
  await page.getByLabel('Value of lwt').fill('123.5');
  await press(page, 'Pin to compare');
  expect(await shownText(page)).toContain('Pinned at lwt = 123.5, race = other');
  await leave(page, 'Filter', 'race != "other"');
  expect(await shownText(page)).not.toMatch(/pinned/i);
  await fitFormula(page, 'low ~ ptl');
  expect(Number(await page.getByRole('slider', { name: 'ptl' }).getAttribute('step'))).toBeLessThan(0.1);
});

test('exports give what is on screen', async ({ page }) => {
  await open(page, '#/?example=birthwt&formula=low~lwt&view=checks');
  await page.getByRole('radio', { name: 'Cross-validated' }).check();
  await showView(page, 'Export');
  await page.getByRole('radio', { name: 'check', exact: true }).check();
  expect(await shownText(page)).toMatch(/expit check example:birthwt \S+ --loo.*check\(model, \{ loo: true/s);
  await press(page, 'Paste');
  await page.getByLabel('Rows', { exact: true }).fill(eightRows());
  await press(page, 'Use this data');
  await fitFormula(page, 'cured ~ dose');
  await showView(page, 'Export');
  expect(await shownText(page)).toContain('expit fit pasted.txt');
  expect((await downloaded(page, 'Save pasted.txt')).toString()).toBe(eightRows());
  await page.evaluate("location.hash = '#/?example=birthwt&formula=low~lwt&by=race&view=export'");
  await expect.poll(() => shownText(page)).toMatch(/console.dir\(fitGroups.*depth: null/);
});
