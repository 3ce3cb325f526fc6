// Each request reaches one or more of the default limits. All go to one isolate, since the memory limit is an isolate's.
import { startCappedWorkerd } from '@expit/api/harness';
import { fit, saveModel } from '@expit/core';
import { call, megabytes, type Outcome } from './api-client.ts';
import { asCsv, asRows, roundedColumns } from './api-tables.ts';
import { Synthetic } from './synthetic.ts';
import { duration, rounded, startTable } from './timing.ts';

function largestRequests(seed: number): [name: string, route: string, body: object][] {
  const tall = { formula: 'y ~ .', data: asCsv(roundedColumns(seed, 50_000, 9, 4)) };
  const squares = (count: number): string =>
    `y ~ .${Array.from({ length: count }, (_, j) => ` + I(x${j + 1}^2)`).join('')}`;
  const full = { ...tall, formula: `${squares(9)} + x1:x2`, draws: 3125 };
  const wide = roundedColumns(seed, 5000, 99, 4);
  const model = JSON.parse(saveModel(fit('y ~ .', roundedColumns(seed, 500, 9), { draws: 500 })));
  const small = { formula: 'y ~ 1', data: roundedColumns(seed, 50, 1), chains: 1, draws: 250_000 };
  const curves = Array.from({ length: 8 }, (_, j) => `y ~ poly(x${j + 1}, 5) + poly(x${j + 2}, 4)`);
  const labels = Object.fromEntries(
    Array.from({ length: 3 }, (_, j) => [`t${j}`, Array.from({ length: 50_000 }, (_, i) => `é${i.toString(36)}`)]),
  );
  const labelled = (rows: number, ...counts: number[]): string => {
    const random = new Synthetic(seed);
    const groups = counts.map((count, j) => [
      `g${j + 1}`,
      Array.from({ length: rows }, () => Math.floor(count * random.uniform())),
    ]);
    return asCsv({ ...roundedColumns(seed, rows, 3), ...Object.fromEntries(groups) });
  };
  const inGroups = { formula: 'y ~ x1 + x2 + x3 + (1 | g1)', data: labelled(10_000, 350) };
  const crossed = 'y ~ x1 + (1 | g1) + (1 | g2)';
  return [
    ['10,000 rows in 350 groups', 'fit', inGroups],
    ['10,000 rows in 350 groups', 'loo', inGroups],
    ['10,000 rows in 350 groups', 'effects', inGroups],
    ['10,000 rows in 350 groups', 'table', inGroups],
    ['3,000 rows in 350 groups', 'report', { ...inGroups, data: labelled(3000, 350) }],
    ['150 groups, saved', 'fit', { ...inGroups, data: labelled(10_000, 150), save: true }],
    ['175 x 175 groups', 'fit', { formula: crossed, data: labelled(10_000, 175, 175) }],
    ['50,000 rows in 5,000 groups, mle', 'fit', { ...inGroups, data: labelled(50_000, 5000), method: 'mle' }],
    ['5,000 x 600 groups, mle', 'fit', { formula: crossed, data: labelled(40_000, 5000, 600), method: 'mle' }],
    [
      '5,000 groups of 4 effects, mle',
      'fit',
      { formula: 'y ~ (x1 + x2 + x3 | g1)', data: labelled(50_000, 5000), method: 'mle' },
    ],
    ['50,000 x 20, 100 resamples', 'check', { ...tall, formula: full.formula, method: 'mle', bootstrap: 100 }],
    ['50,000 x 20, 12,500 draws, saved', 'fit', { ...full, save: true }],
    ['50,000 x 20, Firth', 'fit', { ...tall, formula: full.formula, method: 'firth' }],
    ['50,000 row objects', 'fit', { formula: 'y ~ .', data: asRows(roundedColumns(seed, 50_000, 6)) }],
    ['150,000 distinct texts', 'fit', { formula: 'y ~ x1', data: { ...roundedColumns(seed, 50_000, 6), ...labels } }],
    ['5,000 x 100, 2,500 draws, saved', 'fit', { formula: 'y ~ .', data: asCsv(wide), draws: 625, save: true }],
    ['250,000 draws of one coefficient', 'loo', small],
    ['50,000 x 20', 'loo', { ...full, draws: 1000 }],
    ['50,000 x 20, 5 folds', 'check', { ...full, draws: 250, folds: 5 }],
    ['50,000 x 20', 'effects', { ...full, draws: 500 }],
    ['50,000 x 20', 'predict', { ...full, draws: 500 }],
    [
      '50,000 rows, a saved model',
      'predict',
      { model, data: asCsv(roundedColumns(seed, 50_000, 9, 4)), scale: 'linear' },
    ],
    ['2 models of 50,000 x 10', 'compare', { data: tall.data, formulas: curves.slice(0, 2), draws: 250 }],
    [
      '8 models of 12,500 x 10',
      'compare',
      { data: asCsv(roundedColumns(seed, 12_500, 39)), formulas: curves, method: 'mle' },
    ],
    ['100,000 values', 'simulate', { n: 100_000, slopes: [] }],
    ['2,000,000 values', 'simulate', { study: true, sizes: [50_000], replicates: 20, draws: 250 }],
  ];
}

/** Half of a Worker's 128 MB, since array buffers and WebAssembly memory lie outside the heap. */
const HEAP_MEGABYTES = 64;

export async function benchMemory(seed: number): Promise<void> {
  const requests = largestRequests(seed).map(([name, route, body]) => ({
    name,
    route,
    body: Buffer.from(JSON.stringify(body)),
  }));
  const headings = ['Route', 'Request', 'Body, MB', 'Status', 'Time', 'Peak growth so far, MB'];
  const printRow = startTable(
    'The largest requests under the default limits, in turn and then all at once, on one workerd',
    headings,
  );
  const server = await startCappedWorkerd(HEAP_MEGABYTES);
  // workerd closes a connection that it thinks idle, as after a long request, so each of those in turn has its own.
  const post = (route: string, body: Buffer): Promise<Outcome> => call(`${server.url}/v1/${route}`, body, false);
  try {
    await call(`${server.url}/health`);
    const idle = megabytes(server.pid, 'VmRSS');
    const growth = (): string => rounded(megabytes(server.pid, 'VmHWM') - idle);
    for (const { name, route, body } of requests) {
      const { status, seconds, text } = await post(route, body);
      printRow(
        route,
        name,
        rounded(body.length / 1e6),
        status === 200 ? status : `${status} ${/"code":"(.*?)"/.exec(text())?.[1]}`,
        duration(seconds),
        growth(),
      );
    }
    const together = await Promise.all(requests.map(({ route, body }) => call(`${server.url}/v1/${route}`, body)));
    const statuses = [...new Set(together.map(({ status }) => status))].sort();
    const counts = statuses.map((status) => `${status}: ${together.filter((one) => one.status === status).length}`);
    printRow(
      '',
      'All at once',
      '',
      counts.join(', '),
      duration(Math.max(...together.map(({ seconds }) => seconds))),
      growth(),
    );
  } finally {
    await server.stop();
  }
}
