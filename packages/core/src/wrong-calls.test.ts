import { expect, test } from 'vitest';
import { B, failure } from '../test/helpers.ts';
import { readParquet } from './data/parquet/read-parquet.ts';
import { readStata } from './data/stata/read-stata.ts';
import { readXlsx } from './data/xlsx/read-xlsx.ts';
import * as expit from './index.ts';

const model = expit.fit('y ~ x', B, { method: 'mle' });
const summary = expit.summary(model);
const values = [undefined, null, 3, 'y ~ x', [], [null], ['y ~ x'], B, model, [model], summary];
const functions = `bestCurves check compare compareFormulas compareOnCommonRows describe drawsCsv effects fit
  fitGroups fittedCurve inspectDraws latentView loadModel logLoss loo lossSurface predict predictDifference predictDraws
  predictionGrid predictorSummaries priorPredictive readCsv saveModel summary toTable writeCsv`;

test.each(functions.split(/\s+/))('%s gives a result or our own error, whatever its arguments', (name) => {
  const call = Reflect.get(expit, name);
  const outcomeOf = (first, second) => {
    try {
      call(first, second);
      return [];
    } catch (error) {
      return error instanceof expit.ExpitError ? [] : [error.message];
    }
  };
  expect(values.flatMap((first) => values.flatMap((second) => outcomeOf(first, second)))).toEqual([]);
});

test.each([
  [() => expit.fit(B, 'y ~ x'), /data must be/],
  [() => expit.fit(undefined, B), /must be text/],
  [() => expit.predict(summary, B), /pass the fit/],
  [() => expit.loo(Promise.resolve(model)), /await/],
  [() => expit.compare(model, model), /together/],
  [() => expit.compare(['y ~ x']), /compareFormulas/],
  [() => expit.check(model, null), /must be an object/],
])('wrong call %# says what to change', (call, message) => {
  expect(failure(call).message).toMatch(message);
});

test.each([readXlsx, readParquet, readStata])('a binary reader refuses an ArrayBuffer', async (read) => {
  await expect(async () => read(new ArrayBuffer(40))).rejects.toThrow(/Uint8Array/);
});
