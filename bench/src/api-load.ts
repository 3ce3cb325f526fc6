// Valid, malformed and oversized requests from many connections, to a Node server of our own on loopback.
import { setTimeout as sleep } from 'node:timers/promises';
import { startNode } from '@expit/api/harness';
import { call, megabytes } from './api-client.ts';
import { asCsv, asRows, roundedColumns } from './api-tables.ts';
import { Synthetic } from './synthetic.ts';
import { duration, median, percentile, rounded, startTable } from './timing.ts';

const SECONDS = 30;
const CONNECTIONS = 50;
const PERIODS = 6;
const PROBE_MS = 20;
/** Far less than Retry-After asks, so that the queue stays full. */
const RETRY_MS = 100;

function mixedRequests(seed: number): [route: string, body: Buffer][] {
  const small = { formula: 'y ~ .', data: roundedColumns(seed, 300, 3) };
  const requests: [string, object | string][] = [
    ...['fit', 'predict', 'effects', 'check', 'loo'].map((route): [string, object] => [route, small]),
    ['fit', { formula: 'y ~ .', data: asCsv(roundedColumns(seed, 3000, 4)), save: true }],
    ['fit', { formula: 'y ~ .', data: asRows(roundedColumns(seed, 40_000, 6)) }],
    ['compare', { formulas: ['y ~ x1', 'y ~ .'], data: small.data }],
    ['simulate', { n: 1000 }],
    ['fit', JSON.stringify(small).slice(0, -9)],
    ['fit', { ...small, formula: 'y ~ (x1' }],
    ['fit', { ...small, chain: 2 }],
    ['predict', { model: {}, data: small.data }],
    ['fit', '['.repeat(500_000)],
    ['fit', { ...small, draws: 250_000 }],
    ['fit', ' '.repeat(5_000_000)],
  ];
  return requests.map(([route, body]) => [route, Buffer.from(typeof body === 'string' ? body : JSON.stringify(body))]);
}

export async function benchLoad(seed: number): Promise<void> {
  const [requests, random] = [mixedRequests(seed), new Synthetic(seed)];
  const server = await startNode();
  const statuses: Record<number, number> = {};
  const [health, memory]: number[][] = [[], []];
  const end = performance.now() + 1000 * SECONDS;
  async function repeat(step: () => Promise<unknown>): Promise<void> {
    while (performance.now() < end) await step();
  }
  async function send(): Promise<void> {
    const [route, body] = requests[Math.floor(random.uniform() * requests.length)];
    const { status } = await call(`${server.url}/v1/${route}`, body);
    statuses[status] = (statuses[status] ?? 0) + 1;
    if (status === 503) await sleep(RETRY_MS);
  }
  async function probe(): Promise<void> {
    const { status, seconds } = await call(`${server.url}/health`);
    health.push(status === 200 ? seconds : Number.POSITIVE_INFINITY);
    memory.push(megabytes(server.child.pid as number, 'VmRSS'));
    await sleep(PROBE_MS);
  }
  await Promise.all([probe, ...Array(CONNECTIONS).fill(send)].map(repeat)).finally(() => server.stop());

  const printRow = startTable(`${SECONDS} s of mixed requests from ${CONNECTIONS} connections, on Node`, [
    'Measure',
    'Value',
  ]);
  const counts = Object.entries(statuses).map(([status, count]) => `${+status || 'broken'}: ${count}`);
  printRow('Responses by status', counts.join(', '));
  printRow('/health, median', duration(median(health)));
  printRow('/health, 99th percentile', duration(percentile(health, 0.99)));
  const size = Math.ceil(memory.length / PERIODS);
  const peaks = Array.from({ length: PERIODS }, (_, i) => Math.max(...memory.slice(i * size, (i + 1) * size)));
  printRow('Peak MB in each sixth of the run', peaks.map(rounded).join(', '));
}
