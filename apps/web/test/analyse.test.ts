// Expected figures are those of chapter 13 of Gelman, Hill and Vehtari (2020), within Monte Carlo error.
import { drawsCsv, fit, loadModel, summary } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { expect } from 'vitest';
import {
  downloaded,
  expectAccessible,
  fitFormula,
  formulaField,
  open,
  rowOf,
  SLOW,
  settled,
  shownText,
  showView,
  site,
  test,
} from './browser.ts';

test.for([
  ['light', 1440],
  ['dark', 390],
] as const)(
  'opens on wells, and every view is accessible in %s at %d pixels',
  async ([colorScheme, width], { page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await open(page);
    expect(await shownText(page)).toMatch(/Sampling converged.*Where arsenic is higher by 1/s);
    await expectAccessible(page);
    for (const stage of await page.getByRole('group', { name: 'Stage' }).getByRole('radio').all()) {
      await stage.check();
      for (const name of await page.getByRole('tab').allInnerTexts()) {
        await page.getByRole('tab', { name }).click();
        await settled(page);
        expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
        await expectAccessible(page, '.panel');
      }
    }
  },
);

test.for(['light', 'dark'] as const)(
  'the tests of terms and the fits by group are accessible in %s',
  async (colorScheme, { page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, '#/?example=birthwt&formula=low~lwt&method=mle');
    await showView(page, 'Tests');
    expect(await rowOf(page, 'lwt')).not.toEqual([]);
    await expectAccessible(page);
    await page.getByText('Event, filter and groups').click();
    await page.getByLabel('Group by').selectOption('race');
    await page.getByRole('tab', { name: 'Groups' }).click();
    await settled(page);
    await expectAccessible(page);
  },
);

test('gives the same draws as Node for a seed, and downloads each kind of file', async ({ page }) => {
  await open(page, '#/?example=wells&seed=42');
  const inNode = fit('switch ~ dist100 + arsenic', (await loadExample('wells')).table, { seed: 42 });
  expect((await downloaded(page, /PNG/)).subarray(1, 4).toString()).toBe('PNG');
  await page.getByRole('button', { name: 'Table' }).click();
  expect((await downloaded(page, /CSV/)).toString()).toMatch(/^dist100,Mean,SD/);
  await showView(page, 'Export');
  expect(await shownText(page)).toContain("expit fit example:wells 'switch ~ dist100 + arsenic' --seed 42");
  expect((await downloaded(page, 'Draws as CSV')).toString()).toBe(drawsCsv(inNode));
  const saved = loadModel((await downloaded(page, 'Model as JSON')).toString());
  expect(summary(saved).coefficients).toEqual(summary(inNode).coefficients);
});

test('completes a formula by keyboard, and marks errors and outdated results', async ({ page }) => {
  await open(page);
  await formulaField(page).fill('switch ~ ars');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  expect(await formulaField(page).inputValue()).toBe('switch ~ arsenic');
  expect(await shownText(page)).toContain('These results are for earlier settings.');
  await fitFormula(page, 'switch ~ arsnic + educ');
  expect(await page.getByRole('alert').innerText()).toMatch(/arsnic.*arsenic/s);
  expect(await page.locator('mark').innerText()).toBe('arsnic');
  expect(await formulaField(page).getAttribute('aria-invalid')).toBe('true');
  await expectAccessible(page);
  await fitFormula(page, 'switch ~ educ');
  expect(await shownText(page)).not.toMatch(/earlier settings|arsnic|Where arsenic/);
});

test('cancels a fit, and a newer fit replaces one under way', async ({ page }) => {
  await page.goto(site + SLOW);
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await shownText(page)).toContain('The fit was cancelled.');
  await page.getByRole('button', { name: 'Update' }).click();
  await page.getByText('Sampling…').waitFor();
  await page.getByRole('radio', { name: 'MLE' }).check();
  await expect.poll(() => shownText(page)).toContain('The fit converged.');
  expect(page.url()).toContain('method=mle');
});

test('compares models, and lines up their coefficients', async ({ page }) => {
  await open(page);
  await page.getByRole('checkbox', { name: 'arsenic' }).uncheck();
  await settled(page);
  await showView(page, 'Compare');
  const [elpd, , , difference] = (await rowOf(page, 'switch ~ dist100')).map(Number);
  expect(elpd).toBeCloseTo(-2040, 0);
  expect(difference).toBeCloseTo(-71.5, 0);
  await expectAccessible(page);
  await showView(page, 'Coefficients');
  await page.getByRole('radio', { name: 'The latest 2' }).check();
  await page.getByRole('radio', { name: 'Odds ratios' }).check();
  await settled(page);
  // The mean is by quadrature (reference.R), and the Monte Carlo error 0.002.
  const ratio = /^dist100,([\d.]+)/m.exec((await downloaded(page, /CSV/)).toString())[1];
  expect(Math.abs(Math.log(Number(ratio)) + 0.6228)).toBeLessThan(0.008);
  expect(await page.locator('.legend:visible li').count()).toBe(2);
});

test('moves what-if sliders, and looks up the row behind a Pareto k', async ({ page }) => {
  await open(page, '#/?example=wells&view=what-if');
  await page.getByRole('slider', { name: 'dist100' }).fill('1');
  await page.getByRole('slider', { name: 'arsenic' }).fill('2');
  // 50.685% by quadrature (reference.R), to within rounding and four Monte Carlo errors of 0.03.
  const shown = Number.parseFloat(await page.locator('.readouts dd').first().innerText());
  expect(Math.abs(shown - 50.685)).toBeLessThan(0.17);
  await showView(page, 'Influence');
  await page.getByLabel('Look up a row').fill('2');
  expect((await page.getByRole('cell').allInnerTexts()).slice(4, 6)).toEqual(['1', '0.71']);
});

test('keeps the settings in the address, and the models through a visit to Learn', async ({ page }) => {
  await open(page, '#/?example=birthwt&formula=low~lwt');
  await page.getByText('Event, filter and groups').click();
  await page.getByLabel('Group by').selectOption('race');
  await page.getByRole('tab', { name: 'Groups' }).waitFor();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'Analyse' }).click();
  await expect.poll(() => page.url()).toContain('by=race');
  await page.reload();
  await expect.poll(() => shownText(page)).toContain('low ~ lwt, by race');
  await page.getByRole('radio', { name: 'Odds ratios' }).check();
  await page.getByRole('columnheader', { name: 'Odds ratio' }).waitFor();
  await expectAccessible(page);
});
