import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import {
  eightRows,
  excuse,
  expectAccessible,
  heading,
  open,
  press,
  SLOW,
  settled,
  site,
  test,
  upload,
} from './browser.ts';

/** Whether it is inside the window, with nothing over it. */
const isInSight = (locator: Locator): Promise<boolean> =>
  locator.evaluate((element) => {
    const { x, y, width, height, bottom } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return y >= 0 && bottom <= innerHeight && element.contains(hit);
  });

test('errors are seen from far down the page, and name the file or mark the field', async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 420 });
  await open(page, '#/?example=birthwt&formula=low~lwt&where=age>0&seed=2');
  const alert = page.getByRole('alert');
  for (const [label, bad, good] of [
    ['Filter', 'agee > 1', 'age > 1'],
    ['Interval level', '95', '0.9'],
  ]) {
    const field = page.getByLabel(label, { exact: true });
    await field.fill(bad);
    await field.press('Enter');
    await settled(page);
    expect(await page.evaluate('scrollY')).toBeGreaterThan(100);
    expect(await isInSight(alert)).toBe(true);
    expect(await page.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ value }) => value))).toEqual([
      bad,
    ]);
    expect(await page.locator('.results > .outdated').count()).toBe(1);
    await field.fill(good);
    await field.press('Enter');
    await settled(page);
    expect(await alert.count()).toBe(0);
  }
  await upload(page, 'notes.pdf', '%PDF-1.7');
  expect([await isInSight(alert), await alert.innerText()]).toEqual([true, expect.stringContaining('notes.pdf')]);
  await expectAccessible(page);
});

test('on a phone Cancel is in sight, and gives the focus back', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto(site + SLOW);
  await page.getByText('Model', { exact: true }).click();
  await page.getByLabel('Seed').focus();
  const cancel = page.getByRole('button', { name: 'Cancel' });
  await cancel.waitFor();
  expect(await page.evaluate('scrollY')).toBeGreaterThan(100);
  expect(await isInSight(cancel)).toBe(true);
  await cancel.click();
  expect(await page.getByLabel('Seed').evaluate((field) => field === document.activeElement)).toBe(true);
});

test('offline, a first file or a lesson says that it needs the network, and can be tried again', async ({
  page,
  faults,
}) => {
  await open(page);
  const context = page.context();
  const attempts = [
    [() => upload(page, 'trial.csv', eightRows()), 'trial.csv'],
    [() => page.getByRole('link', { name: 'Learn' }).click(), 'Two numbers make a curve'],
  ] as const;
  for (const [attempt, title] of attempts) {
    await context.setOffline(true);
    await attempt();
    expect(await page.getByRole('alert').innerText()).toContain('This needs the network');
    await context.setOffline(false);
    await press(page, 'Try again');
    await expect.poll(() => heading(page)).toBe(title);
  }
  excuse(faults, /ERR_INTERNET_DISCONNECTED/);
});
