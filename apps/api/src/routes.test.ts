import * as expit from '@expit/core';
import { compareOptions } from '@expit/core/internal';
import { report, reportHtml } from '@expit/report/html';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { B, birthwt, runtimes, send, wells } from '../test/client.ts';
import { type Server, startWorkerd } from '../test/harness.ts';
import { results } from './results.ts';

const { fit, summary, predict, saveModel, writeCsv } = expit;
const asJson = (value) => JSON.parse(JSON.stringify(value));
const formula = 'low ~ scale(age) + log(lwt) + race';
const data = writeCsv(birthwt);
const posterior = fit(formula, birthwt);
const model = JSON.parse(saveModel(posterior));
const newData = [
  { age: 25, lwt: 120, race: 'white' },
  { age: null, lwt: 100, race: 'black' },
];
const formulas = ['low ~ age', formula];
const grouped = 'low ~ lwt + (1 | age)';
const study = { sizes: [20, 50], replicates: 5 };

const cases = [
  ['describe', { data }, () => expit.describe(birthwt)],
  ['fit', { formula: grouped, data, draws: 100 }, () => summary(fit(grouped, birthwt, { draws: 100 }))],
  [
    'fit',
    { formula: grouped, data, method: 'mle', unpooled: true },
    () => {
      const byAge = fit(grouped, birthwt, { method: 'mle' });
      return { ...summary(byAge), varying: expit.inspectGroups(byAge).varying };
    },
  ],
  ['predict', { model, data, average: true }, () => predict(posterior, birthwt, { average: true })],
  [
    'check',
    { model, data, threshold: 0.3, where: 'age > 20' },
    () => expit.check(posterior, { heldOut: birthwt, threshold: 0.3, where: 'age > 20' }),
  ],
  ['fit', { formula, data }, () => summary(posterior)],
  [
    'fit',
    { formula, data, method: 'firth', level: 0.9 },
    () => summary(fit(formula, birthwt, { method: 'firth', level: 0.9 })),
  ],
  ['fit', { formula, data, by: 'smoke' }, () => expit.fitGroups(formula, birthwt, { by: 'smoke' })],
  ['predict', { model, data: newData, interval: 'hdi' }, () => predict(posterior, newData, { interval: 'hdi' })],
  ['predict', { formula, data, newData, scale: 'linear' }, () => predict(posterior, newData, { scale: 'linear' })],
  ['predict', { formula, data, method: 'mle' }, () => predict(fit(formula, birthwt, { method: 'mle' }), birthwt)],
  ['effects', { formula, data, at: 'mean' }, () => expit.effects(posterior, { at: 'mean' })],
  [
    'effects',
    { formula, data, method: 'mle', interval: 'profile' },
    () => expit.effects(fit(formula, birthwt, { method: 'mle' })),
  ],
  ['check', { formula, data, loo: true }, () => expit.check(posterior, { loo: true })],
  ['check', { formula, data, heldOut: data }, () => expit.check(posterior, { heldOut: birthwt })],
  ['check', { model, data, bins: 4 }, () => expit.check(posterior, { heldOut: birthwt, bins: 4 })],
  ['fit', { formula, data, cluster: 'age' }, () => summary(fit(formula, birthwt, { cluster: 'age' }))],
  ['anova', { formula, data }, () => expit.anova(fit(formula, birthwt, { method: 'mle' }))],
  ['anova', { formula, data, robust: true }, () => expit.anova(fit(formula, birthwt, { robust: true }))],
  ['table', { formula, data }, () => expit.table(posterior)],
  [
    'table',
    { formula: 'low ~ ns(age, 2)', data, robust: true, reference: { age: 20 } },
    () => expit.table(fit('low ~ ns(age, 2)', birthwt, { robust: true }), { reference: { age: 20 } }),
  ],
  ['loo', { formula, data }, () => expit.loo(posterior)],
  ['compare', { formulas, data }, () => expit.compareFormulas(formulas, birthwt)],
  ['compare', { formulas, data, method: 'mle' }, () => expit.compareFormulas(formulas, birthwt, { method: 'mle' })],
  ['simulate', { n: 30, slopes: [1, -1] }, () => expit.simulate({ n: 30, slopes: [1, -1] })],
  [
    'simulate',
    { formula, data, prior: 'normal(0, 9)' },
    () => expit.priorPredictive(formula, birthwt, { prior: 'normal(0, 9)' }),
  ],
  ['simulate', { study: true, ...study }, () => expit.simulateStudy(study)],
].map(([route, body, compute]) => ({ route, body, fields: Object.keys(body).join(', '), expected: asJson(compute()) }));

describe.each(runtimes)('on $name', ({ start }) => {
  let server: Server;
  beforeAll(async () => {
    server = await start({ EXPIT_PUBLIC: 'true' });
  });
  afterAll(() => server.stop());
  const post = async (...args) => (await send(server, ...args)).json();

  test.each(cases)(
    "$route with $fields gives the library's result, as documented",
    async ({ route, body, expected }) => {
      const result = await post(`/v1/${route}`, body);
      expect(result).toEqual(expected);
      results[route].parse(result);
    },
  );

  test.each([
    { seed: 7 },
    { sampler: 'nuts', link: 'probit', draws: 100 },
    { sampler: 'split-hmc', link: 'cloglog', prior: 'student_t(3, 0, 1)', draws: 200 },
    { sampler: 'subsampling' },
  ])("the draws with %o are the library's, bit for bit", async (options) => {
    const both = 'switch ~ dist100 + log(arsenic)';
    const { model } = await post('/v1/fit', { formula: both, data: writeCsv(wells), save: true, ...options });
    expect(expit.loadModel(model).draws).toEqual(fit(both, wells, options).draws);
  });

  test("rows, columns, CSV text and a CSV body all give R's estimates", async () => {
    const csv = writeCsv(expit.toTable(B));
    const rows = B.x.map((x, i) => ({ x, y: B.y[i] }));
    const answers = await Promise.all([
      ...[rows, B, csv].map((data) => post('/v1/fit', { formula: 'y ~ x', data, method: 'mle' })),
      post('/v1/fit?formula=y~x&method=mle', `\ufeff${csv.replaceAll(',', ';')}`, {
        'Content-Type': 'Text/CSV; charset=utf-8',
      }),
    ]);
    for (const { coefficients } of answers) {
      expect(coefficients.map(({ estimate }) => estimate)).toEqual([
        expect.closeTo(-2.67338, 5),
        expect.closeTo(0.594084, 5),
      ]);
    }
  });

  test.each([{ formula }, { formulas }])("the report of %o is the library's page", async (models) => {
    const response = await send(server, '/v1/report', { ...models, data, title: '<b>', method: 'mle' });
    expect(response.headers.get('Content-Type')).toBe('text/html; charset=utf-8');
    const expected = report(models.formula ?? models.formulas, birthwt, { title: '<b>', method: 'mle' });
    expect(await response.text()).toBe(reportHtml(expected));
  });

  test('a query gives numbers, switches and lists, and text that looks like a number stays text', async () => {
    const query = 'formulas=low~age&formulas=low~lwt&draws=100&center=false&prior=normal(0,1)&event=0';
    const options = { draws: 100, center: false, prior: 'normal(0,1)', event: '0' };
    expect(await post(`/v1/compare?${query}`, data, { 'Content-Type': 'text/csv' })).toEqual(
      asJson(expit.compareFormulas(['low~age', 'low~lwt'], birthwt, options)),
    );
  });

  test('missing codes are left out of a description and of the rows to predict', async () => {
    const coded = { age: [25, -99, 35], lwt: [120, 130, 140], race: ['white', 'white', 'black'] };
    const { columns, rowCount } = await post('/v1/describe', { data: coded, missing: -99, where: 'lwt < 135' });
    expect([rowCount, columns[0].missing, columns[0].max]).toEqual([2, 1, 25]);
    const { predictions } = await post('/v1/predict', { model, data: coded, missing: 'age=-99' });
    expect(predictions.map(({ estimate }) => estimate === null)).toEqual([false, true, false]);
  });

  test('an average over the rows fitted leaves out those that the filter does', async () => {
    const data = { y: [0, 1, 0, 1, 1, 0], x: [1, 2, 3, 4, 5, 90] };
    const body = { formula: 'y ~ x', data, where: 'x < 6', method: 'mle' };
    const { averages, where } = await post('/v1/predict', { ...body, average: true });
    expect([averages[0].n, where]).toEqual([5, 'x < 6']);
    expect(averages[0].estimate).toBeCloseTo(3 / 5, 6);
    expect((await post('/v1/predict', body)).predictions).toHaveLength(6);
  });

  test('an average over the rows fitted has their sampling weights', async () => {
    const body = { formula: 'y ~ x', data: { ...B, w: B.x }, samplingWeights: 'w', average: true };
    // With an intercept, the weighted mean of the fitted probabilities is that of the outcomes.
    expect((await post('/v1/predict', body)).averages[0].estimate).toBeCloseTo(23 / 36, 6);
  });

  test('a query gives a scenario as JSON', async () => {
    const query = new URLSearchParams({ formula: 'y ~ arm', method: 'mle', from: '{"arm":"a"}', to: '{"arm":"b"}' });
    const { effects } = await post(`/v1/effects?${query}`, 'y,arm\n0,a\n1,a\n0,b\n1,b\n1,b\n1,b\n', {
      'Content-Type': 'text/csv',
    });
    expect(effects[0].estimate).toBeCloseTo(3 / 4 - 1 / 2, 6);
  });

  test('a column may be named __proto__', async () => {
    const body = `{"formula": "y ~ .", "method": "mle", "data": {"y": [${B.y}], "__proto__": [${B.x}]}}`;
    expect((await post('/v1/fit', body)).coefficients[1].estimate).toBeCloseTo(0.594084, 5);
  });

  test("the OpenAPI document has every route and the library's options, and no broken reference", async () => {
    const text = await (await fetch(`${server.url}/openapi.json`)).text();
    const { paths, components } = JSON.parse(text);
    expect(Object.keys(paths)).toEqual([
      ...Object.keys(results).map((name) => `/v1/${name}`),
      '/health',
      '/openapi.json',
    ]);
    const { properties, required } = paths['/v1/loo'].post.requestBody.content['application/json'].schema;
    expect(Object.keys(properties)).toEqual(['formula', 'data', ...Object.keys(compareOptions.shape)]);
    expect(required).toEqual(['formula', 'data']);
    const references = new Set([...text.matchAll(/"\$ref":"(.*?)"/g)].map(([, target]) => target));
    expect(references).toEqual(new Set(Object.keys(components.schemas).map((name) => `#/components/schemas/${name}`)));
  });
});

test('the example Worker predicts from its saved model', async () => {
  const server = await startWorkerd('example');
  try {
    const get = async (query) => (await fetch(`${server.url}/?${query}`)).json();
    const expected = predict(fit('switch ~ dist100 + arsenic', wells), [{ dist100: 1, arsenic: 2 }]);
    expect(await get('dist100=1&arsenic=2')).toEqual(asJson(expected));
    expect(await get('dist100=far&arsenic=2')).toMatchObject({ status: 400, code: 'invalid-cell' });
    expect(await get('')).toMatchObject({ status: 400, code: 'unknown-column' });
  } finally {
    await server.stop();
  }
});
