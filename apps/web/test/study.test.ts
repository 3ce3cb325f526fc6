// The features of a finished study, as the page offers them.
import { fileURLToPath } from 'node:url';
import { writeCsv } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { filterRows } from '@expit/core/internal';
import { expect } from 'vitest';
import {
  downloaded,
  excuse,
  expectAccessible,
  fitFormula,
  formulaField,
  open,
  press,
  rowOf,
  settled,
  shownText,
  showView,
  test,
} from './browser.ts';

test('the threshold is a slider, and other rows or the bootstrap check the model', async ({ page }) => {
  const { table } = await loadExample('birthwt');
  await open(page, '#/?example=birthwt&formula=low~smoke&method=mle&view=checks');
  // Smokers are predicted 30/74 and the rest 29/115, so any threshold between those flags the smokers.
  const slider = page.getByRole('slider', { name: 'Threshold' });
  await slider.press('End');
  while (Number(await slider.getAttribute('aria-valuetext')) > 0.4) await slider.press('PageDown');
  const counts = await Promise.all(['True positives', 'False positives'].map((name) => rowOf(page, name)));
  expect(counts.flat().map((text) => Number(text.trim()))).toEqual([30, 44]);
  await expect.poll(() => page.url()).toContain(`threshold=${await slider.getAttribute('aria-valuetext')}`);
  await page.getByRole('radio', { name: 'Bootstrap' }).check();
  await settled(page);
  expect(await shownText(page)).toContain('Optimism');
  await page.getByRole('radio', { name: 'Another file' }).check();
  const buffer = Buffer.from(writeCsv(filterRows(table, 'race == "white"')));
  await page.locator('.panel input[type=file]').setInputFiles({ name: 'white.csv', mimeType: 'text/csv', buffer });
  await expect.poll(() => shownText(page)).toMatch(/96 used.*on held-out data/s);
  await showView(page, 'Export');
  await page.getByRole('radio', { name: 'check', exact: true }).check();
  expect(await shownText(page)).toMatch(/--held-out white.csv --threshold 0.\d+.*heldOut: await readData/s);
});

test('a grouping column is chosen by a click, and probabilities are for the group that is named', async ({ page }) => {
  await open(page, '#/?example=contraception&formula=use~urban%2Bdistrict&method=mle&view=what-if');
  await page.getByText('Splines and multilevel').click();
  await page.getByRole('group', { name: 'An intercept for each' }).getByRole('checkbox', { name: 'district' }).check();
  await settled(page);
  expect(await formulaField(page).inputValue()).toBe('use ~ urban + (1 | district)');
  const percent = async (): Promise<number> =>
    Number.parseFloat(await page.locator('.readouts dd').first().innerText());
  // From lme4 (reference.R).
  expect(await percent()).toBe(33.2);
  await page.getByLabel('In', { exact: true }).selectOption('own');
  await page.getByRole('combobox', { name: 'district' }).selectOption('14');
  expect(await percent()).toBe(46.6);
  await showView(page, 'Groups');
  await expectAccessible(page);
  await press(page, 'Use the dark theme');
  await expectAccessible(page);
  await fitFormula(page, 'use ~ urban');
  await showView(page, 'Compare');
  await page.getByLabel('Folds').selectOption('5');
  await page.getByLabel('Hold out').selectOption('district');
  await expect.poll(() => page.locator('.panel .facts:visible').innerText()).toMatch(/5.fold.*district/s);
});

test('a survey design and a spline are chosen by clicks', async ({ page }) => {
  await open(page, '#/?method=mle');
  await page
    .locator('input[type=file]')
    .setInputFiles(fileURLToPath(new URL('../../../packages/core/test/data/nhanes.csv', import.meta.url)));
  await page.getByRole('heading', { name: 'nhanes.csv' }).waitFor();
  await page.getByText('Survey design').click();
  const design = { 'Sampling weights': 'WTMEC2YR', Strata: 'SDMVSTRA', Clusters: 'SDMVPSU' };
  for (const [label, column] of Object.entries(design))
    await page.getByLabel(label, { exact: true }).selectOption(column);
  await fitFormula(page, 'HI_CHOL ~ factor(race) + agecat + factor(RIAGENDR)');
  expect(await page.locator('.findings').innerText()).toMatch(/31 clusters.*15 strata.*9 degrees of freedom/);
  await showView(page, 'Coefficients');
  // R's svyglm gives -0.4332, with a standard error of 0.1512 and limits of -0.7752 and -0.0912.
  expect((await rowOf(page, 'factor(race)[3]')).slice(0, 4).map(Number)).toEqual([-0.43, 0.15, -0.78, -0.09]);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Bayes' }).check();
  expect(await page.getByRole('alert').innerText()).toContain('poststratification');

  await open(page, '#/?example=birthwt&formula=low~lwt&method=mle&view=coefficients');
  await page.getByText('Splines and multilevel').click();
  await page.getByRole('group', { name: 'A spline for' }).getByRole('checkbox', { name: 'lwt' }).check();
  // As R's glm has it (reference.R).
  await expect.poll(() => shownText(page)).toMatch(/ns\(lwt, 3\).*deviance 226\.3/s);
});

test('the table has crude and adjusted odds ratios, and a posterior offers a classical fit for tests', async ({
  page,
}) => {
  await open(page, '#/?example=birthwt&formula=low~smoke%2Bns(lwt,3)&view=tests');
  await press(page, 'Fit by maximum likelihood');
  // From R's glm (reference.R).
  expect((await rowOf(page, 'smoke')).map((text) => Number(text.trim())).slice(0, 2)).toEqual([3.69, 1]);
  await showView(page, 'Table');
  await page.getByLabel('Reference lwt').fill('150');
  await page.keyboard.press('Tab');
  await expect.poll(() => page.locator('.panel').innerText()).toMatch(/150\s+reference/);
  // The crude one is 30 to 44 against 29 to 86.
  expect(await page.locator('.panel').innerText()).toMatch(/2\.02 \(1\.08–3\.80\).*1\.88 \(/s);
  await showView(page, 'Export');
  await page.getByRole('radio', { name: 'table' }).check();
  expect(await shownText(page)).toMatch(/expit table example:birthwt .* --method mle --reference lwt=150/);
  expect((await downloaded(page, 'Report as HTML')).toString()).toMatch(/expit report .* --reference lwt=150/);
});

test('the report is saved as HTML and for Word, with the command that repeats it', async ({ page }) => {
  await open(page, '#/?example=birthwt&formula=low~lwt&method=mle&view=export');
  await fitFormula(page, 'low ~ smoke');
  expect((await downloaded(page, 'Report as Word')).subarray(0, 2).toString()).toBe('PK');
  await page.getByLabel('Report and compare all 2 formulas').check();
  const html = (await downloaded(page, 'Report as HTML')).toString();
  expect(html).toMatch(
    /Comparison.*<svg.*Methods.*expit report example:birthwt \S*low ~ lwt\S* \S*low ~ smoke\S* --method mle/s,
  );
});

test('a chosen comparison is a risk ratio, within subgroups too, and a population is averaged over', async ({
  page,
}) => {
  // With smoking alone, the model gives back the shares: 30 of 74 against 29 of 115.
  await open(page, '#/?example=birthwt&formula=low~smoke&method=mle&view=effects');
  await page.getByLabel('Compare', { exact: true }).selectOption('smoke');
  await page.getByRole('radio', { name: 'Risk ratio' }).check();
  await settled(page);
  expect(await page.locator('.panel .sentence b').innerText()).toBe(
    `${(30 / 74 / (29 / 115)).toFixed(2)} times as high`,
  );
  await page.getByLabel('Within').selectOption('race');
  await expect.poll(() => shownText(page)).toContain('white over black');
  const buffer = Buffer.from('smoke,people\n0,100\n1,300');
  await page.locator('.panel input[type=file]').setInputFiles({ name: 'town.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Weighted by').selectOption('people');
  await expect.poll(() => shownText(page)).toContain((0.25 * (29 / 115) + 0.75 * (30 / 74)).toFixed(3));
  await showView(page, 'Export');
  await page.getByRole('radio', { name: 'effects' }).check();
  expect(await shownText(page)).toMatch(
    /--from smoke=0 --to smoke=1 --measure risk-ratio --within race.*from: \{ smoke: 0 \}.*within: 'race' \}/s,
  );
});

test('a table is copied for Word, and saved in other formats', async ({ page, faults }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '#/?example=birthwt&formula=low~smoke&method=mle&view=coefficients&scale=odds');
  await page.getByRole('button', { name: /^Copy/ }).click();
  await page.getByRole('button', { name: /^Copied/ }).waitFor();
  const html = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
  );
  // 30 to 44 against 29 to 86.
  expect(html).toMatch(/<table.*smoke.*>2\.02?</s);
  await page.getByRole('button', { name: /^More formats/ }).click();
  expect((await downloaded(page, /LaTeX/)).toString()).toMatch(/smoke & +\$?2\.0/);
  expect((await downloaded(page, /Word/)).subarray(0, 2).toString()).toBe('PK');
  // Chromium reads the HTML on its way to the clipboard, and reports the styles that the page itself may not use.
  excuse(faults, /inline/);
});

test('models that drop different rows are lined up on the rows that they share', async ({ page }) => {
  await open(page, '#/?example=biopsy&formula=class~V6&method=mle&view=coefficients');
  await fitFormula(page, 'class ~ V1');
  expect(await page.locator('.panel').innerText()).toContain('699 used');
  await page.getByRole('radio', { name: 'The latest 2' }).check();
  await expect.poll(() => page.locator('.panel').innerText()).toContain('683 used');
});
