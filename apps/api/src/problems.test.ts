import { fit, saveModel, writeCsv } from '@expit/core';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { B, problemOf, runtimes, send, wells } from '../test/client.ts';
import type { Server } from '../test/harness.ts';
import { problemReply } from './problems.ts';
import { routes } from './routes.ts';

const good = { formula: 'y ~ x', data: B };
const large = { formula: 'switch ~ dist100 + arsenic', data: writeCsv(wells) };
const csv = { 'Content-Type': 'text/csv' };
const curved = JSON.parse(saveModel(fit('switch ~ poly(arsenic, 24)', wells, { sampler: 'laplace', draws: 20 })));
const names = Array.from({ length: 2000 }, (_, i) => `name${i}`);
const sparseRows = Array.from({ length: 40_000 }, (_, i) => ({ [`x${i % 400}`]: 1 }));

const wrongRequests = [
  ['/v1/fit', '{"formula":', 400, 'invalid-request', /not valid JSON/],
  ['/v1/fit', '[1]', 400, 'invalid-request', /JSON object/],
  ['/v1/fit', Uint8Array.of(0x79, 0xe9, 0x0a), 400, 'invalid-request', /UTF-8/, csv],
  ['/v1/fit', good, 415, 'unsupported-media-type', /Content-Type/, { 'Content-Type': 'text/plain' }],
  ['/v1/fit?formula=y~x', 'y,x1,20,3', 400, 'invalid-request', /--data-binary/, csv],
  ['/v1/fit', {}, 400, 'invalid-option', /needs formula and data/],
  ['/v1/predict', { data: B }, 400, 'invalid-option', /needs model/],
  ['/v1/fit', { ...good, chain: 2 }, 400, 'invalid-option', /Unknown option chain/],
  ['/v1/fit?__proto__=2', good, 400, 'invalid-option', /Unknown option __proto__/],
  ['/v1/fit?chains=0', good, 400, 'invalid-option', /chains must be at least 1/],
  ['/v1/fit?seed=1&seed=2', good, 400, 'invalid-option', /seed more than once/],
  ['/v1/fit?formula=y~1', good, 400, 'invalid-option', /Both the query and the body/],
  ['/v1/fit?formula=y~x+z', 'y,x,z\n1,2,3', 422, 'invalid-formula', /%2B/, csv],
  ['/v1/fit', { ...good, data: null }, 422, 'invalid-data', /row objects/],
  ['/v1/fit', { ...good, formula: 'y ~ I(x > 6)', method: 'mle' }, 422, 'separation', /firth/i],
  ['/v1/predict', { model: { ...curved, n: 1 }, data: B }, 422, 'invalid-model', /checksum/],
  ['/v2/fit', good, 404, 'not-found', /openapi/],
  ['/health', good, 405, 'method-not-allowed', /Use GET/],
];

const overLimits = [
  ['/v1/fit', '['.repeat(100_000), /nesting/],
  ['/v1/fit', `{"data": [${'{},'.repeat(100_000)}{}]}`, /Send fewer rows/],
  ['/v1/fit', { ...good, data: `y,x\n${'1,2\n'.repeat(50_001)}` }, /rows: 50,001/],
  ['/v1/fit', { ...good, data: sparseRows }, /cells: 16,000,000/],
  ['/v1/fit', { ...good, data: { y: { length: 1e9 } } }, /Too many rows/],
  ['/v1/fit', { ...large, formula: 'switch ~ poly(arsenic, 20) * poly(dist100, 20)' }, /coefficients.*limit is 100/],
  ['/v1/fit', { ...good, draws: 100_000 }, /fewer draws/],
  ['/v1/fit', { ...large, formula: 'switch ~ (1 | dist100)' }, /draws times group effects.*limit is 1,400,000/],
  ['/v1/compare', { data: large.data, formulas: Array(4).fill('switch ~ (1 | arsenic)') }, /limit is 350,000/],
  ['/v1/loo', { ...large, exact: true }, /Use folds/],
  ['/v1/loo', { ...large, folds: 1000, sampler: 'nuts' }, /more computing/],
  ['/v1/compare', { data: B, formulas: Array(9).fill('y ~ x') }, /Compare fewer/],
  ['/v1/predict', { model: curved, data: `arsenic\n${'1\n'.repeat(50_000)}` }, /fewer rows/],
  ['/v1/compare', { data: B, formulas: Array(200_000).fill(1) }, /shorter lists/],
  ['/v1/predict', { data: B, model: { ...curved, summaries: Array(200_000).fill(1) } }, /smaller model/],
  [
    '/v1/compare',
    { data: large.data, formulas: Array(8).fill('switch ~ poly(arsenic, 9) * poly(dist100, 9)'), draws: 100 },
    /limit is 125,000/,
  ],
  [
    '/v1/fit',
    { ...large, formula: `switch ~ ${Array.from({ length: 400 }, (_, i) => `offset(arsenic / ${i + 1})`).join('+')}` },
    /offsets/,
  ],
  ['/v1/fit', { ...good, data: `y,x\n${names.map((name) => `1,${name}`).join('\n')}` }, /identifiers/],
  ['/v1/fit', { ...good, data: { y: names, x: names } }, /identifiers/],
  ['/v1/simulate', { study: true, replicates: 10_000, sizes: [2, 3, 4], draws: 20 }, /more computing/],
  ['/v1/simulate', { n: 1_000_000 }, /fewer rows/],
  ['/v1/simulate', { study: true, replicates: 10_000 }, /fewer replicates/],
];

describe.each(runtimes)('on $name', ({ start }) => {
  let server: Server;
  beforeAll(async () => {
    server = await start({ EXPIT_PUBLIC: 'true', EXPIT_LIMITS: '{"bodyBytes": 600000, "tableTexts": 1000}' });
  });
  afterAll(() => server.stop());

  test('a wrong request gets its status, its code and a remedy', async () => {
    for (const [path, body, status, code, detail, headers] of wrongRequests) {
      expect(await problemOf(send(server, path, body, headers))).toMatchObject({
        status,
        code,
        detail: expect.stringMatching(detail),
      });
    }
  });

  test('a problem says where its cause lies', async () => {
    const problem = await problemOf(send(server, '/v1/fit', { ...good, formula: 'y ~ xx' }));
    expect(problem).toMatchObject({ status: 422, code: 'unknown-column', source: 'y ~ xx', position: 4 });
  });

  test('a request past a limit is told what to reduce', async () => {
    for (const [path, body, detail] of overLimits) {
      expect(await problemOf(send(server, path, body))).toMatchObject({
        status: 422,
        code: 'limit-exceeded',
        detail: expect.stringMatching(detail),
      });
    }
  });

  test('too large a body is refused, whether or not it states its length', async () => {
    const bytes = new Uint8Array(600_001).fill(32);
    for (const body of [bytes, new Blob([bytes]).stream()]) {
      const problem = await problemOf(send(server, '/v1/fit', body, {}, { duplex: 'half' }));
      expect(problem).toMatchObject({ status: 413, code: 'limit-exceeded' });
    }
  });

  test('any JSON in any field gets a result or a refusal', async () => {
    const requests = Object.entries(routes).flatMap(([route, { forms }]) =>
      forms.flatMap(({ schema, required }) => Object.keys(schema.shape).map((field) => ({ route, field, required }))),
    );
    const valid = {
      ...good,
      formulas: ['y ~ x'],
      model: JSON.parse(saveModel(fit('y ~ x', B, { method: 'mle' }))),
      by: 'y',
    };
    const property = fc.asyncProperty(
      fc.constantFrom(...requests),
      fc.jsonValue({ maxDepth: 3 }),
      async ({ route, field, required }, value) => {
        const body = { ...Object.fromEntries(required.map((name) => [name, valid[name] ?? 'wrong'])), [field]: value };
        const response = await send(server, `/v1/${route}`, body);
        await response.text();
        expect([200, 400, 422]).toContain(response.status);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test('a fault of ours reveals its message to neither the client nor the log', () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { status, body } = problemReply(new TypeError('private\n    at private'));
  expect(status).toBe(500);
  expect(new TextDecoder().decode(body)).not.toMatch(/private|\.ts/);
  expect(log.mock.calls[0][0]).toMatch(/^TypeError\n +at .*problems\.test/);
  expect(log.mock.calls[0][0]).not.toContain('private');
  log.mockRestore();
});
