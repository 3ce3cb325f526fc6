import { expect, test } from 'vitest';
import { referenceDraws } from '../../../test/fixtures.ts';
import { expectNear } from '../../../test/helpers.ts';
import { Psis } from './psis.ts';
import { totalOver, trialsOf } from './trials.ts';

const { logLik, elpd, pLoo, paretoK, elpdSe } = referenceDraws.psis;
const psis = new Psis(1000);

test.each([
  ['log-likelihoods', (values) => psis.fromLogLikelihoods(Float64Array.from(values))],
  ['likelihoods', (values) => psis.fromLikelihoods(Float64Array.from(values, Math.exp))],
])("PSIS from %s matches R's loo", (_, smooth) => {
  const results = logLik.map(smooth);
  for (const [i, result] of results.entries()) {
    expectNear(result.elpd, elpd[i], 1e-8);
    expectNear(result.lpd - result.elpd, pLoo[i], 1e-8);
    expectNear(result.paretoK, paretoK[i], 1e-8);
  }
  const pointwise = Float64Array.from(results, (result) => result.elpd);
  const trials = trialsOf({ yes: pointwise.map(() => 1), no: pointwise.map(() => 0) });
  expectNear(totalOver(trials, pointwise).se, elpdSe, 1e-8);
});

test('likelihoods that underflow are sent to the logarithms, which lose nothing', () => {
  const shifted = Float64Array.from(logLik[2], (value) => value - 800);
  expect(psis.fromLikelihoods(shifted.map(Math.exp))).toBeNull();
  expectNear(psis.fromLogLikelihoods(shifted).elpd, elpd[2] - 800, 1e-8);
});
