import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { downloaded, fitFormula, open, settled, showView, test, upload } from './browser.ts';
import { type PaintedText, type Painting, paintingOf, recordPainting } from './painted.ts';

const picture = (page: Page): Promise<string> =>
  page
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

// The curve's axes stay as its slider moves, and those of log-loss change.
test.for(['curve', 'log-loss'])(
  'the %s chart follows its slider, whatever it showed before',
  async (lesson, { page }) => {
    await open(page, `#/learn/${lesson}`);
    const slider = page.getByRole('slider', { name: 'Steepness' });
    const first = await picture(page);
    await slider.fill('9');
    const steep = await picture(page);
    await page.locator('canvas').first().hover();
    await page.mouse.move(0, 0);
    await settled(page);
    await slider.fill('3');
    const again = await picture(page);
    expect({ moved: steep !== first, returned: again === first }).toEqual({ moved: true, returned: true });
  },
);

test('a click on a Pareto k looks up the row at that place', async ({ page }) => {
  await open(page, '#/?example=birthwt&view=influence');
  const area = page.locator('.overlay');
  await area.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await area.boundingBox();
  const field = page.getByLabel('Look up a row');
  for (let down = 0; down < height && !(await field.inputValue()); down += 6) {
    await page.mouse.click(x + width / 2, y + down);
    await settled(page);
  }
  // The 189 rows run across the chart, so the middle of it is within a few of row 95.
  expect(Math.abs(Number(await field.inputValue()) - 95)).toBeLessThan(4);
});

const TRIALS = 200;
/** One coefficient for each clinic gives back its share of events, so every estimate has a closed form. */
const clinics = Array.from({ length: 28 }, (_, i) => ({ name: `Ward ${101 + i}`, events: 30 + ((53 * i) % 140) }));
const logOdds = ({ events }: { events: number }): number => Math.log(events / (TRIALS - events));
const middle = ({ top, bottom }: PaintedText): number => (top + bottom) / 2;

function expectLegible({ texts, width, height }: Painting): void {
  // A glyph's box is rounded outwards to a whole pixel.
  const isOutside = (one: PaintedText): boolean =>
    one.left < -1 || one.top < 0 || one.right > width || one.bottom > height;
  const overlaps = (a: PaintedText, b: PaintedText): boolean =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(texts.filter((one) => isOutside(one) || texts.some((other) => overlaps(one, other)))).toEqual([]);
}

/** Each row is named, and has its point where the labels of the x axis say that its value is. */
async function expectRows(painting: Painting, values: ReadonlyMap<string, number>): Promise<void> {
  expectLegible(painting);
  const numbers = painting.texts.filter(({ text }) => /^-?[\d.]+$/.test(text));
  const ticks = numbers.filter((one) => Math.abs(middle(one) - middle(numbers[0])) < 3);
  for (const { text } of ticks) expect(text).toMatch(/^-?\d(\.\d5?)?$/);
  const [first, last] = [ticks[0], ticks.at(-1)];
  const perUnit = (last.x - first.x) / (Number(last.text) - Number(first.text));
  const labels = [...values.keys()].map((name) => painting.texts.find(({ text }) => text === name));
  expect(labels.map((label) => label?.text)).toEqual([...values.keys()]);
  // An interval's line is thin, so only the point has ink both above and below its centre.
  const reach = (labels[0].bottom - labels[0].top) / 5;
  const places = (shift: number): [number, number][] =>
    labels.flatMap((label) => {
      const x = first.x + (values.get(label.text) - Number(first.text)) * perUnit + shift;
      return [-reach, reach].map((dy): [number, number] => [x, middle(label) + dy]);
    });
  expect(await painting.isInked(places(0))).not.toContain(false);
  const beside = await painting.isInked(places(4 * reach));
  expect(labels.filter((_, i) => beside[2 * i] && beside[2 * i + 1])).toEqual([]);
}

test('every category is named and every mark is in its place, at 390 and 1280 pixels and in the PNG', async ({
  page,
}) => {
  await recordPainting(page);
  await open(page, '#/?method=mle');
  await upload(
    page,
    'wards.csv',
    ['ward,yes,no', ...clinics.map(({ name, events }) => [name, events, TRIALS - events])].join('\n'),
  );
  await page.getByRole('radio', { name: 'MLE' }).check();
  await fitFormula(page, 'cbind(yes, no) ~ ward');
  const expected = {
    Curve: new Map(clinics.map(({ name, events }) => [name, events / TRIALS])),
    Coefficients: new Map(clinics.slice(1).map((one) => [one.name, logOdds(one) - logOdds(clinics[0])])),
  };
  for (const [view, values] of Object.entries(expected)) {
    await showView(page, view);
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      await settled(page);
      await settled(page);
      await expectRows(await paintingOf(page), values);
    }
    await expectRows(await paintingOf(page, await downloaded(page, /PNG/)), values);
  }
});
