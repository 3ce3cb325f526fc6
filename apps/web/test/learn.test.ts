// Expected figures are closed forms, or those of chapter 13 of Gelman, Hill and Vehtari (2020).
import { simulate } from '@expit/core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible, open, press, settled, shownText, test } from './browser.ts';

async function openLesson(page: Page, lesson: string): Promise<void> {
  await open(page, `#/learn/${lesson}`);
  await expectAccessible(page);
  await press(page, 'Use the dark theme');
  await expectAccessible(page);
}

const readout = async (page: Page, label: string): Promise<number> =>
  Number.parseFloat(await page.locator(`dt:text-is("${label}") + dd`).innerText());

test('the curve rises by a quarter of its steepness', async ({ page }) => {
  await openLesson(page, 'curve');
  await page.getByRole('slider', { name: 'Steepness' }).fill('8');
  expect(await readout(page, 'Steepness ÷ 4')).toBe(2);
  await page.getByRole('slider', { name: 'Steepness' }).fill('-10');
  expect(await shownText(page)).toContain('it falls by 2.5');
});

test('log-loss has no minimum once the points are dragged apart, until there is a prior', async ({ page }) => {
  await openLesson(page, 'log-loss');
  await page.getByRole('slider', { name: 'Steepness' }).fill('0');
  expect(await readout(page, 'Total log-loss')).toBeCloseTo(30 * Math.LN2, 2);
  const stray = page.getByRole('slider', { name: /y = 0/ }).last();
  await stray.dragTo(page.getByRole('slider', { name: /y = 0/ }).first(), { force: true });
  expect(await shownText(page)).toContain('there is no maximum-likelihood estimate');
  await page.getByLabel('Use a prior').check();
  expect(await shownText(page)).toContain('Separated, but with the prior');
  await stray.press('End');
  expect(await shownText(page)).not.toContain('Separated');
});

test('a drag on a phone takes the point that was touched', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, '#/learn/log-loss');
  const points = page.getByRole('slider', { name: /Point/ });
  await points.first().scrollIntoViewIfNeeded();
  const places = (): Promise<string[]> => points.evaluateAll((all) => all.map((one) => one.ariaValueNow));
  for (const index of [3, 9, 14, 20, 26]) {
    const before = await places();
    const { x, y, width, height } = await points.nth(index).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 3, y + height / 2);
    await page.mouse.up();
    expect((await places()).flatMap((place, i) => (place === before[i] ? [] : i))).toEqual([index]);
  }
});

test('IRLS can be followed step by step, and points at one x leave the lesson standing', async ({ page }) => {
  await open(page, '#/learn/log-loss');
  const steps = page.getByRole('slider', { name: 'Step of IRLS' });
  const totals = [];
  for (const step of ['0', '1', '2']) {
    await steps.fill(step);
    await page.getByRole('heading', { name: `The curve at step ${step}` }).waitFor();
    totals.push(Number((await steps.getAttribute('aria-valuetext')).split('total ')[1]));
  }
  expect(totals[0] > totals[1] && totals[1] > totals[2]).toBe(true);
  await page.getByRole('slider', { name: 'Point 1,' }).focus();
  for (let point = 0; point < 30; point++) for (const key of ['Home', 'ArrowUp']) await page.keyboard.press(key);
  expect(await shownText(page)).toContain('The points all have the same x');
  await page.keyboard.press('End');
  expect(await shownText(page)).toContain('Separated');
});

test('data with no events is not called separated, and no table is clipped on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, '#/learn/prior');
  const hidden = await page.locator('.table-scroll').evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(hidden).toBe(0);
  await page.getByRole('slider', { name: 'Rows' }).press('Home');
  for (let seed = 1; simulate({ n: 10, seed }).data.y.includes(1); seed++) await press(page, 'Draw new data');
  await expect.poll(() => shownText(page)).toContain('No events in the data');
});

test('after Cancel, no old estimate stands beside the new number of rows', async ({ page }) => {
  await open(page, '#/learn/prior');
  expect(await page.locator('.readouts dt').count()).toBe(2);
  // The fit is too quick for a real click.
  await page.getByLabel('Progress and errors').evaluate((dock) => {
    new MutationObserver(() => dock.querySelector('button')?.click()).observe(dock, { childList: true });
  });
  await page.getByRole('slider', { name: 'Rows' }).press('End');
  await page.getByRole('button', { name: 'Run again' }).waitFor();
  expect(await page.locator('.readouts dt').count()).toBe(0);
});

test('stretching the latent scale leaves the probability', async ({ page }) => {
  await openLesson(page, 'latent');
  expect(await shownText(page)).toContain('rvote = 1, a Republican vote');
  await page.getByRole('slider', { name: 'Stretch' }).fill('3');
  // 25.465% by quadrature (reference.R), to within rounding and four Monte Carlo errors of 0.045.
  expect(Math.abs((await readout(page, 'Share above zero')) - 25.465)).toBeLessThan(0.23);
  expect(await readout(page, 'Their ratio')).toBe(1.6);
});

test('the MLE and the posterior agree with many rows', async ({ page }) => {
  await openLesson(page, 'prior');
  await page.getByRole('slider', { name: 'Rows' }).press('End');
  await page.getByText('from 5000 rows').waitFor();
  // They are shown to two places, and may round apart.
  expect(Math.abs((await readout(page, 'Posterior')) - (await readout(page, 'MLE')))).toBeLessThan(0.011);
});

test('leave-one-out is below the log score', async ({ page }) => {
  await openLesson(page, 'log-score');
  expect(await readout(page, 'A coin flip')).toBe(-817.2);
  expect(await readout(page, 'With income')).toBeCloseTo(-778.5, 0);
  expect(await readout(page, 'Leave-one-out')).toBeCloseTo(-780.5, 0);
  await press(page, 'Table');
  for (const name of ['50', '1000']) {
    await page.getByRole('radio', { name }).check();
    await settled(page);
    const cells = await page.getByRole('row').last().locator('td').allInnerTexts();
    // As the lesson says: noise seems to help on the fitted rows, and harms by leave-one-out and on new rows.
    expect(cells.map((cell) => Math.sign(Number(cell.trim())))).toEqual([1, 1, -1, -1]);
  }
});

test('partial pooling predicts better than none or all, and the model finds it', async ({ page }) => {
  await openLesson(page, 'pooling');
  const scores = [];
  for (const step of ['0', '5', '9']) {
    await page.getByRole('slider', { name: "The districts' sd" }).fill(step);
    await settled(page);
    scores.push(await readout(page, 'Leave-one-out'));
  }
  // Complete pooling is the log score of 759 in 1,934, less one for the intercept.
  expect(Math.abs(scores[0] - (759 * Math.log(759 / 1934) + 1175 * Math.log(1175 / 1934) - 1))).toBeLessThan(1.5);
  expect(scores[1] - Math.max(scores[0], scores[2])).toBeGreaterThan(5);
  expect(Math.abs((await readout(page, 'Its leave-one-out')) - scores[1])).toBeLessThanOrEqual(2);
});
