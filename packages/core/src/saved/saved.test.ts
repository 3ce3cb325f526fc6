import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixtureText, referenceModels } from '../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../test/helpers.ts';
import {
  drawsCsv,
  ExpitError,
  effects,
  fit,
  fittedCurve,
  latentView,
  loadModel,
  predict,
  predictDifference,
  readCsv,
  saveModel,
  summary,
} from '../index.ts';
import { checksumOf } from './packing.ts';

const birthwt = dataset('birthwt.csv');
const formula = 'low ~ poly(age, 2) + scale(lwt) * race + I(2 * smoke) + smoke + factor(ht) + offset(ui / 2)';
const fits = ['bayes', 'mle', 'firth'].map((method) => fit(formula, birthwt, { method, chains: 2, draws: 25 }));

describe.each(fits)('a model saved from $method', (fitted) => {
  const text = saveModel(fitted);

  test('is its fit to the bit, without the rows', () => {
    const { training: _training, ...model } = fitted;
    for (const loaded of [text, `\ufeff${text}`, JSON.parse(text)].map(loadModel)) {
      const { summaries: _summaries, relations: _relations, ...rest } = loaded;
      expect(rest).toEqual(model);
      expect(summary(loaded)).toEqual(summary(fitted));
      expect(saveModel(structuredClone(loaded))).toBe(text);
    }
    expect(failure(() => effects(loadModel(text))).message).toContain('holds no training rows');
  });

  test.each(['probability', 'linear', 'outcome'])('predicts exactly as its fit on the %s scale', (scale) => {
    expect(predict(loadModel(text), birthwt, { scale })).toEqual(predict(fitted, birthwt, { scale }));
  });

  test('is refused when cut short, and when a character changes what it says', () => {
    const places = fc.integer({ min: 0, max: text.length - 2 });
    fc.assert(
      fc.property(places, fc.constantFrom(...'07aZ"{,-'), (at, character) => {
        expect(failure(() => loadModel(text.slice(0, at))).code).toBe('invalid-model');
        orOurError(() => expect(saveModel(loadModel(text.slice(0, at) + character + text.slice(at + 1)))).toBe(text));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('gives only results or our errors when a field is wrong and the checksum right', () => {
    const pathsIn = (value) =>
      typeof value === 'object' && value !== null
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const wrong = [null, -1, 0, 1, 2, 0.5, 1e9, 1e308, '', 'age', 'log(', 'hdi', true, [], [0], {}, undefined];
    const rows = [{ age: 20, lwt: 100, race: 'white', smoke: 1, ht: 0, ui: 0 }];
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(JSON.parse(text))), fc.constantFrom(...wrong), (path, value) => {
        const saved = JSON.parse(text);
        const parent = path.slice(0, -1).reduce((inner, key) => inner[key], saved);
        if (value === undefined && Array.isArray(parent)) parent.splice(+path.at(-1), 1);
        else parent[path.at(-1)] = value;
        const model = orOurError(() => loadModel({ ...saved, checksum: checksumOf(saved) }));
        const uses = [
          summary,
          fittedCurve,
          latentView,
          saveModel,
          (it) => predict(it, rows),
          (it) => predictDifference(it, {}, {}),
        ];
        if (model) for (const use of uses) orOurError(() => use(model));
      }),
      { seed: 1, numRuns: 500 },
    );
  }, 60_000);
});

function orOurError(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ExpitError)) throw error;
  }
}

test('diagnostics that are not finite survive', () => {
  const convergence = [{ rhat: Number.POSITIVE_INFINITY, essBulk: Number.NaN, essTail: 3 }];
  expect(loadModel(saveModel({ ...fit('y ~ 1', B), convergence })).convergence).toEqual(convergence);
});

test('another kind of file, and a newer version, are told apart from damage', () => {
  for (const source of ['y,x\n1,2', '{}', 'null', [], null]) {
    expect(failure(() => loadModel(source)).message).toContain('not a saved expit model');
  }
  expect(failure(() => loadModel({ format: 'expit-model', version: 3 })).message).toMatch(/version 3.*Update/);
});

// These files must never be written again: they stand for those that users have kept.
test.each([
  ['bayes', 0.15],
  ['mle', 1e-4],
])('a version 1 file from %s opens', (method, tolerance) => {
  const model = loadModel(fixtureText(`saved/v1-${method}.json`));
  const { estimate, mean = estimate } = referenceModels.find((one) => one.formula === model.formula)[method];
  for (const [j, row] of summary(model).coefficients.entries()) expectNear(row.estimate, mean[j], tolerance * row.se);
  const row = { age: 20, lwt: 120, race: 'white', smoke: 1, ht: 0, ui: 0 };
  const [found] = predict(model, [row], { scale: 'linear' }).predictions;
  expectNear(found.estimate, mean[0] + 20 * mean[1] + 120 * mean[2] + mean[4] + mean[5], tolerance * found.se);
  expect(fittedCurve(model).held).toMatchObject({ race: 'white', smoke: 0 });
});

test('a version 1 file with a basis and an aliased column migrates whole', () => {
  const text = fixtureText('saved/v1-poly.json');
  const model = loadModel(text);
  const { version: _version, checksum: _checksum, encoding, ...kept } = JSON.parse(text);
  expect(JSON.parse(saveModel(model))).toMatchObject({ ...kept, version: 2, encoding: { columns: encoding.columns } });
  const refitted = predict(fit(model.formula, birthwt, { method: 'mle' }), birthwt).predictions;
  for (const [i, row] of predict(model, birthwt).predictions.entries()) expectNear(row.upper, refitted[i].upper, 1e-6);
  expect(failure(() => loadModel(text.replace('"degree":2', '"degree":3'))).message).toContain('checksum');
});

test('draws are written with their chains, in full', () => {
  const model = fit('y ~ x', B, { chains: 2, draws: 20 });
  const { columns } = readCsv(drawsCsv(model));
  expect(columns.map(({ name }) => name)).toEqual(['(Intercept)', 'x', '.chain', '.iteration', '.draw']);
  expect(columns[1].values).toEqual(model.draws[1]);
  expect(columns.slice(2).map(({ values }) => values[21])).toEqual([2, 2, 22]);
  expect(failure(() => drawsCsv(fits[1])).code).toBe('unsupported');
});
