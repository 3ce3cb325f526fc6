import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { open, settled, test } from './browser.ts';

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
