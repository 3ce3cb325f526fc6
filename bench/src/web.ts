// Times the built web application in Chromium, on localhost.
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeCsv } from '@expit/core';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { preview } from 'vite';
import { inBench } from './peers.ts';
import { Synthetic } from './synthetic.ts';
import { duration, median, percentile, rounded, startTable } from './timing.ts';
import { installProbes, timeClick, timeSlider } from './web-probes.ts';

const ROWS = 100_000;
/** Starting a tab and closing the last one keep the browser busy for a while, whatever page comes next. */
const SETTLING_MS = 1000;
/** The first view of a stage opens with it. */
const VIEWS = {
  Explore: ['Curve', 'Coefficients', 'Effects', 'What if', 'Data'],
  Check: ['Checks', 'Influence', 'Compare', 'Prior', 'Sampling'],
  'Write up': ['Table', 'Export'],
};

const shown = (milliseconds: number): string => duration(milliseconds / 1000);

/** A tab with an empty cache, and when its first chart and all the rest were drawn. */
async function visit(browser: Browser, address: string): Promise<{ page: Page; drawn: [number, number] }> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(installProbes);
  await sleep(SETTLING_MS);
  await page.goto(address, { waitUntil: 'commit' });
  return { page, drawn: await page.evaluate(() => window.firstDrawn) };
}

/** The median, the 95th percentile and the slowest of its moves. */
async function sliderTimes(slider: Locator): Promise<string> {
  await slider.scrollIntoViewIfNeeded();
  const times = await slider.evaluate(timeSlider);
  return [0.5, 0.95, 1].map((share) => shown(percentile(times, share))).join(' / ');
}

/** Each feature's time, once the page has data. `smaller` leaves a predictor out of `formula`. */
async function timeFeatures(page: Page, smaller: string, formula: string): Promise<Record<string, string>> {
  const times: Record<string, string> = {};
  for (const [name, text] of Object.entries({
    'First fit, to the curve and sentences': smaller,
    'Next fit, to the curve and sentences': formula,
  })) {
    await page.getByRole('combobox', { name: 'Formula' }).fill(text);
    times[name] = shown(await page.getByRole('button', { name: 'Fit', exact: true }).evaluate(timeClick));
  }
  for (const [stage, names] of Object.entries(VIEWS)) {
    for (const name of names.filter((one) => one !== 'Curve')) {
      const opener =
        name === names[0] ? page.getByRole('radio', { name: stage, exact: true }) : page.getByRole('tab', { name });
      times[name] = shown(await opener.evaluate(timeClick));
      if (name === 'What if') times['What-if slider'] = await sliderTimes(page.getByRole('slider').first());
    }
  }
  const longest = await page.evaluate(() => window.longestTask);
  return { ...times, "Longest task on the page's thread": longest ? shown(longest) : 'under 50 ms' };
}

async function benchAnalyse(page: Page, seed: number): Promise<void> {
  await page.evaluate('longestTask = 0');
  const wells = await timeFeatures(page, 'switch ~ dist100', 'switch ~ dist100 + arsenic');
  const random = new Synthetic(seed);
  const predictors = random.predictors(ROWS, 10);
  const y = random.outcomes(predictors, [-0.5, ...Object.keys(predictors).map(() => 0.4 * random.normal())]);
  const buffer = Buffer.from(writeCsv({ y, ...predictors }));
  const folder = await mkdtemp(join(tmpdir(), 'expit-'));
  await writeFile(join(folder, 'large.csv'), buffer);
  const start = await page.evaluate<number>('longestTask = 0, performance.now()');
  await page.locator('.data-bar input[type=file]').setInputFiles(join(folder, 'large.csv'));
  const reading = (await page.evaluate(() => window.ready('table'))) - start;
  await rm(folder, { recursive: true });
  const large = await timeFeatures(page, 'y ~ . - x10', 'y ~ .');
  const printRow = startTable('In the browser', ['Feature', 'Wells', `${rounded(ROWS)} rows, 10 predictors`]);
  printRow(`Reading ${rounded(buffer.length / 1e6)} MB of CSV`, '', shown(reading));
  for (const name of Object.keys(wells)) printRow(name, wells[name], large[name]);
}

async function benchLessons(browser: Browser, site: string): Promise<void> {
  const printRow = startTable('Lessons', ['Lesson', 'Navigation to all charts', 'First slider', 'Last slider']);
  for (const lesson of ['curve', 'log-loss', 'latent', 'prior', 'log-score', 'pooling']) {
    const { page, drawn } = await visit(browser, `${site}#/learn/${lesson}`);
    const sliders = page.getByRole('slider');
    const hasSliders = (await sliders.count()) > 0;
    const times = hasSliders ? [await sliderTimes(sliders.first()), await sliderTimes(sliders.last())] : ['', ''];
    printRow(lesson, shown(drawn[1]), ...times);
    await page.close();
  }
}

export async function benchWeb(seed: number): Promise<void> {
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  if (!existsSync(executablePath)) return console.error('\nSkipped the browser. Set CHROMIUM to the path of Chromium.');
  const server = await preview({ root: inBench('../apps/web'), logLevel: 'silent', preview: { port: 0 } });
  const site = server.resolvedUrls?.local[0] ?? '';
  const sockets: Socket[] = [];
  server.httpServer.on('connection', (socket: Socket) => sockets.push(socket));
  const browser = await chromium.launch({ executablePath });
  try {
    const loads: [number, number][] = [];
    for (let run = 0; run < 5; run++) {
      const { page, drawn } = await visit(browser, site);
      loads.push(drawn);
      await page.close();
    }
    const kilobytes = sockets.reduce((total, { bytesWritten }) => total + bytesWritten, 0) / loads.length / 1000;
    const printRow = startTable('Opening the page, with an empty cache', [
      'Posterior drawn',
      'Slowest of 5',
      'With the sentences',
      'Sent, gzipped',
    ]);
    const [curves, wholes] = [0, 1].map((part) => loads.map((load) => load[part]));
    printRow(shown(median(curves)), shown(Math.max(...curves)), shown(median(wholes)), `${rounded(kilobytes)} kB`);
    const { page } = await visit(browser, site);
    await benchAnalyse(page, seed);
    await page.close();
    await benchLessons(browser, site);
  } finally {
    await browser.close();
    await server.close();
  }
}
