import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  eightRows,
  fitFormula,
  formulaField,
  heading,
  open,
  press,
  settled,
  shownText,
  showView,
  site,
  test,
  upload,
} from './browser.ts';

const BIRTHWT = '#/?example=birthwt&formula=low~lwt';

async function follow(page: Page, name: string): Promise<void> {
  await page.getByRole('link', { name, exact: true }).click();
  await settled(page);
}

/** Does something that may leave the page. Gives whether the browser asked first, in which case it stays. */
async function isAsked(page: Page, script: string): Promise<boolean> {
  const question = page.waitForEvent('dialog');
  const done = page.evaluate(script);
  const dialog = await question;
  await dialog.dismiss();
  await done;
  return dialog.type() === 'beforeunload';
}

test('own data is not lost to a reload, to Back, to an example or to another file without a question', async ({
  page,
}) => {
  await open(page, '#/learn/curve');
  await follow(page, 'Analyse');
  await upload(page, 'trial.csv', eightRows());
  await fitFormula(page, 'cured ~ 1');
  await fitFormula(page, 'cured ~ dose');
  expect(await isAsked(page, 'location.reload()')).toBe(true);
  await page.evaluate('history.go(-4)');
  await expect.poll(() => heading(page)).toBe('Two numbers make a curve');
  await page.evaluate('history.go(4)');
  await expect.poll(() => heading(page)).toBe('trial.csv');
  await page.getByLabel('Example').press('ArrowDown');
  await expect.poll(() => shownText(page)).toContain('trial.csv is still open');
  await press(page, 'Return to it');
  await upload(page, 'other.csv', eightRows('a,b'));
  expect(await page.getByRole('dialog').innerText()).toContain('closes trial.csv, with its 2 models');
  await press(page, 'Keep it');
  await showView(page, 'Compare');
  expect(await page.locator('.models code').allInnerTexts()).toEqual(['cured ~ 1', 'cured ~ dose']);
});

test('a link stays in the address through Analyse, Learn and a reload, and Back undoes a fit', async ({ page }) => {
  await open(page, BIRTHWT);
  const address = page.url();
  await follow(page, 'Analyse');
  expect(page.url()).toBe(address);
  await follow(page, 'Learn');
  await page.getByRole('link', { name: /Next/ }).click();
  await page.reload();
  await follow(page, 'Analyse');
  expect([page.url(), await formulaField(page).inputValue()]).toEqual([address, 'low~lwt']);
  await fitFormula(page, 'low ~ nothing');
  await fitFormula(page, 'low ~ smoke');
  await page.goBack();
  await expect.poll(() => shownText(page)).toContain('Where lwt');
  expect([page.url(), await formulaField(page).inputValue()]).toEqual([address, 'low~lwt']);
  await follow(page, 'Learn');
  expect(page.url()).toBe(`${site}#/learn/log-loss`);
});

test('a link opens in a tab that began on a lesson, and holds the scale', async ({ page }) => {
  await open(page, '#/learn/curve');
  await open(page, `${BIRTHWT}&view=coefficients`);
  await page.getByRole('radio', { name: 'Odds ratios' }).check();
  await page.reload();
  expect(await page.getByRole('radio', { name: 'Odds ratios' }).isChecked()).toBe(true);
  expect(await heading(page)).toContain('birth weight');
});

const titles = { wells: /wells/, birthwt: /birth weight/ };
const lessons = { '': 'The curve', curve: 'The curve', 'log-loss': 'Log-loss' };

async function expectAgreement(page: Page): Promise<void> {
  const { hash } = new URL(page.url());
  const lesson = /^#\/learn\/?(.*)/.exec(hash)?.[1];
  if (lesson !== undefined) {
    expect(await page.locator('.learn [aria-current] b').innerText()).toBe(lessons[lesson]);
    expect(await formulaField(page).count()).toBe(0);
    return;
  }
  const query = new URLSearchParams(hash.slice(2));
  const text = await shownText(page);
  if (query.has('data') && text.includes('no longer in the tab')) return;
  expect(await heading(page)).toMatch(titles[query.get('example')] ?? /^trial\d+.csv$/);
  const formula = await formulaField(page).inputValue();
  expect(formula).toBe(query.get('formula') ?? formula);
  expect(await page.getByRole('radio', { name: 'MLE' }).isChecked()).toBe(query.get('method') === 'mle');
  if (text.includes('What do you want')) return;
  // The results are those of the formula and the method on show.
  expect(text.includes('The fit converged')).toBe(query.get('method') === 'mle');
  expect([...text.matchAll(/Where (\w+) is/g)].map(([, name]) => name)).toEqual(
    formula.match(/(?<=[~+] ?)[a-z]\w*/g) ?? [],
  );
}

test.for([1, 2])(
  'in random walk %d the address and the screen agree, and own data never just goes',
  async (seed, { page }) => {
    let state = seed;
    const pick = <Item>(items: readonly Item[]): Item => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return items[Math.floor((state / 2 ** 32) * items.length)];
    };
    /** The file that the tab should hold. */
    let own: string | null = null;
    let files = 0;
    const isAnalysing = async (): Promise<boolean> => (await formulaField(page).count()) > 0;
    const moves = {
      async file() {
        const name = `trial${files++}.csv`;
        await follow(page, 'Analyse');
        await upload(page, name, eightRows());
        const answer = own && pick(['Keep it', 'Replace it']);
        if (answer) await press(page, answer);
        if (answer !== 'Keep it') own = name;
      },
      link: () =>
        page.evaluate(`location.hash = '${pick([BIRTHWT, '#/?example=wells&method=mle', '#/learn/log-loss'])}'`),
      async fit() {
        if (!(await isAnalysing())) return;
        const outcome = /\w+/.exec(await formulaField(page).inputValue())[0];
        await fitFormula(page, `${outcome} ~ ${pick(['1', { switch: 'educ', low: 'age', cured: 'dose' }[outcome]])}`);
      },
      method: async () => (await isAnalysing()) && page.getByRole('radio', { name: pick(['MLE', 'Bayes']) }).check(),
      learn: () => follow(page, 'Learn'),
      analyse: () => follow(page, 'Analyse'),
      back: () => page.evaluate('navigation.canGoBack && navigation.back().finished.then(() => {})'),
      forward: () => page.evaluate('navigation.canGoForward && navigation.forward().finished.then(() => {})'),
      async reload() {
        if (own) expect(await isAsked(page, 'location.reload()')).toBe(true);
        if (own && pick([true, false])) return;
        if (own) page.once('dialog', (dialog) => dialog.accept());
        own = null;
        await page.reload();
        await page.locator('h1:visible').waitFor();
      },
    };
    await open(page);
    await page.getByRole('heading', { level: 1 }).click();
    for (let step = 0; step < 30; step++) {
      await moves[pick([...Object.keys(moves), 'back', 'back', 'fit'])]();
      await settled(page);
      await expectAgreement(page);
      // The file is on show, or is offered.
      if (own && !page.url().includes('learn')) expect(await shownText(page)).toContain(own);
    }
  },
);
