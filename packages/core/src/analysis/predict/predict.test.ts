import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { fit, loadModel, predict, predictDraws, readCsv, saveModel } from '../../index.ts';
import { csvPieces, predictionsTable } from '../../internal.ts';

const predictionsCsv = (result, rows?) => [...csvPieces(predictionsTable(result, rows))].join('');

import { quantile } from '../../numeric/statistics.ts';

const mle = { method: 'mle' };
const NONE = { estimate: null, se: null, lower: null, upper: null };
const grouped = { ...B, g: [...'ababccab'] };
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test.each(JSON.parse(fixtureText('reference/predictions.json')))('$formula ($link) matches R', (expected) => {
  const data = dataset(expected.data);
  const model = fit(expected.formula, data, { ...mle, link: expected.link });
  for (const scale of ['linear', 'probability']) {
    const { predictions } = predict(model, data, { scale });
    for (const [i, row] of expected[scale].entries()) {
      for (const field of Object.keys(row)) expectNear(predictions[i][field], row[field], 1e-4 * row.se, field);
    }
  }
});

test('a posterior prediction summarises the probabilities of its draws', () => {
  const model = fit('y ~ x', B, { chains: 1, draws: 1001 });
  const draws = Array.from(model.draws[0], (a, s) => 1 / (1 + Math.exp(-a - 7 * model.draws[1][s])));
  const sorted = draws.toSorted((a, b) => a - b);
  const [central] = predict(model, [{ x: 7 }]).predictions;
  expectNear(central.estimate, mean(draws), 1e-12);
  expectNear(central.se, Math.sqrt((mean(draws.map((p) => (p - mean(draws)) ** 2)) * 1001) / 1000), 1e-12);
  expectNear(central.lower, sorted[25], 1e-12);
  expectNear(central.upper, sorted[975], 1e-12);
  const [hdi] = predict(model, [{ x: 7 }], { interval: 'hdi' }).predictions;
  expectNear(hdi.upper - hdi.lower, Math.min(...sorted.slice(950).map((p, i) => p - sorted[i])), 1e-12);
  for (const [s, p] of predictDraws(model, [{ x: 7 }]).draws[0].entries()) expectNear(p, draws[s], 1e-12);
});

describe.each(['bayes', 'mle', 'firth'])('by %s', (method) => {
  const model = fit('y ~ scale(x) + g', grouped, { method });

  test('a row alone predicts as it did in the fit, also after saving and loading', () => {
    const fifth = predict(model, grouped).predictions[4];
    expect(predict(model, [{ x: 5, g: 'c' }]).predictions).toEqual([fifth]);
    expect(predict(loadModel(saveModel(model)), [{ x: 5, g: 'c' }]).predictions).toEqual([fifth]);
  });

  test('an unseen level is an error that names it and the known ones', () => {
    const error = failure(() => predict(model, [{ x: 1, g: 'd' }]));
    expect(error).toMatchObject({ code: 'unseen-level', column: 'g', row: 1 });
    expect(error.message).toMatch(/"d".*a.*b.*c/);
  });

  test('a row with a missing value keeps its place', () => {
    const rows = { x: [1, null, 3, 1], g: ['a', 'b', null, 'a'] };
    const { predictions, warnings } = predict(model, rows);
    const [first] = predict(model, grouped).predictions;
    expect(predictions).toEqual([first, NONE, NONE, first]);
    expect(warnings.at(-1).message).toContain('rows 2 and 3');
    expect(predictDraws(model, rows).draws.map((row) => row?.length)).toEqual([4000, undefined, undefined, 4000]);
    expect(predict(model, [{ x: null, g: null }], { scale: 'outcome' }).predictions).toMatchObject([NONE]);
    expect(predict(model, []).predictions).toEqual([]);
  });

  test('odd names fit and predict', () => {
    const data = readCsv(
      `y,dose mg,2nd,__proto__\n${B.y.map((y, i) => `${y},${i % 3},${i % 2},${(i * i) % 7}`).join('\n')}\n1,0,0,0\n0,2,0,4\n0,1,0,2`,
    );
    const odd = loadModel(saveModel(fit('y ~ .', data, { method })));
    const row = JSON.parse('{"dose mg": 1, "2nd": 1, "__proto__": 1}');
    expect(predict(odd, [row]).predictions[0]).toEqual(predict(odd, data).predictions[1]);
    expect(predict(odd, [row]).predictions[0].estimate).toBeGreaterThan(0);
  });

  test('simulated outcomes are seeded, separate for equal rows, and as frequent as the probability', () => {
    const rows = Array(400).fill({ x: 4, g: 'a' });
    const { predictions } = predict(model, rows, { scale: 'outcome' });
    const probability = mean(predictDraws(model, rows.slice(0, 1)).draws[0]);
    expectNear(mean(predictions.map(({ estimate }) => estimate)), probability, 0.002);
    expectNear(mean(predictions.map(({ simulated }) => simulated)), probability, 0.1);
    expect(predictions[0]).toMatchObject({ lower: 0, upper: 1 });
    const outcomes = (seed) => predictDraws(model, rows.slice(0, 2), { scale: 'outcome', seed }).draws;
    expect(mean(outcomes(1)[1])).toBe(predictions[1].estimate);
    expect(outcomes(2)).not.toEqual(outcomes(1));
  });
});

test('the draws of a classical fit have its standard error', () => {
  const model = fit('y ~ x', B, mle);
  const [draws] = predictDraws(model, [{ x: 0 }], { scale: 'linear' }).draws;
  expectNear(mean(draws), -2.67338, 0.12);
  expectNear(Math.sqrt(mean(draws.map((eta) => (eta + 2.67338) ** 2))), 2.120728, 0.08);
});

test('timestamps keep the digits of their standard errors', () => {
  const t = B.x.map((x) => 1.7e9 + x);
  const [found] = predict(fit('y ~ t', { ...B, t }, mle), [{ t: 1.7e9 }], { scale: 'linear' }).predictions;
  expectNear(found.se, 2.120728, 1e-5);
});

test('a row that aliasing leaves open has no prediction, also after saving', () => {
  const a = [1, 0, 0, 0, 1, 0, 0, 0];
  const b = [0, 0, 1, 0, 0, 1, 0, 0];
  const data = { ...B, a, b, c: a.map((value, i) => value + b[i]) };
  const model = fit('y ~ x + a + b + c', data, mle);
  const rows = { x: [2, 2, 2], a: [1, 1, 0], b: [1, 0, 0], c: [2, 0, 0] };
  const expected = predict(fit('y ~ x + a + b', data, mle), rows).predictions;
  for (const source of [model, loadModel(saveModel(model))]) {
    const { predictions, warnings } = predict(source, rows);
    for (const i of [0, 2]) expectNear(predictions[i].upper, expected[i].upper, 1e-9);
    expect(predictions[1]).toEqual(NONE);
    expect(warnings.at(-1).code).toBe('not-estimable');
  }
});

test('an empty cell of an interaction has no prediction', () => {
  const cells = { yes: [1, 2, 3], no: [3, 2, 1], g: ['a', 'b', 'b'], h: ['v', 'u', 'v'] };
  const model = fit('cbind(yes, no) ~ g * h', cells, mle);
  const { predictions } = predict(model, { g: ['a', 'a'], h: ['u', 'v'] });
  expect(predictions[0]).toEqual(NONE);
  expectNear(predictions[1].estimate, 0.25, 1e-9);
});

test('wrong calls are refused', () => {
  const model = fit('y ~ x', B);
  expect(failure(() => predict(model, B, { interval: 'wald' })).code).toBe('invalid-option');
  expect(failure(() => predict(model, [{ z: 1 }])).code).toBe('unknown-column');
  expect(failure(() => predictDraws(model, { x: new Float64Array(3000) })).code).toBe('limit-exceeded');
  expect(predict(model, [{ x: 1e308 }], { scale: 'linear' }).warnings.at(-1).code).toBe('overflow');
});

test('predictions are written as CSV beside their rows', () => {
  const rows = { x: [4.5, null], se: ['=a', 'b'] };
  const result = predict(fit('y ~ x', B, mle), rows);
  const line = Object.values(result.predictions[0]).join(',');
  expect(predictionsCsv(result, rows)).toBe(`x,se,estimate,.se,lower,upper\n4.5,'=a,${line}\n,b,,,,\n`);
  expect(readCsv(predictionsCsv(result)).rowCount).toBe(2);
});

test.each([0.01, 0.5, 0.95, 0.9999])('limits at level %d are the quantiles of a skewed posterior', (level) => {
  const model = fit('y ~ 0 + x', { x: [1, 2, 3, 4], y: [1, 1, 1, 1] }, { prior: 'student_t(3, 0, 1)' });
  const rows = { x: [-1, 0, 0.3] };
  for (const scale of ['linear', 'probability']) {
    const { predictions } = predict(model, rows, { level, scale });
    for (const [i, draws] of predictDraws(model, rows, { scale }).draws.entries()) {
      const sorted = new Float64Array(draws).sort();
      expectNear(predictions[i].lower, quantile(sorted, (1 - level) / 2), 1e-9);
      expectNear(predictions[i].upper, quantile(sorted, (1 + level) / 2), 1e-9);
    }
  }
});

test('no cell of the rows is lost from the CSV', () => {
  const rows = readCsv('x,day\n1,2020-01-05\n2,2020-01-06\n3,2020-01-07\n');
  const result = predict(fit('y ~ x', B, mle), rows);
  expect(predictionsCsv(result, rows)).toContain('\n2,2020-01-06,0.');
  const lines = ['x,u,zip,id,pay', '1,1,00501,12345678901234567891,950', '2,about 2,10001,7,"1,200"', '3,#N/A,,8,3'];
  const written = predictionsCsv(result, readCsv(lines.join('\n'))).split('\n');
  expect(lines.map((line, i) => written[i].slice(0, line.length))).toEqual(lines);
});
