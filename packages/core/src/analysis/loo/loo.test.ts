import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear } from '../../../test/helpers.ts';
import { looByQuadrature } from '../../../test/loo-quadrature.ts';
import { fit, loo } from '../../index.ts';
import { Random } from '../../numeric/random.ts';
import { Psis } from './psis.ts';

const reference = JSON.parse(fixtureText('reference/influence.json'));

describe('an outlier whose two posteriors do not overlap', () => {
  // By quadrature. The rows that are not refitted add a Monte Carlo error of up to 0.1.
  test.each([
    ['x99', 'logit', -177.55],
    ['x30', 'probit', -177.59],
    ['x6', 'cloglog', -143.41],
  ])('%s under %s', (x, link, expected) => {
    const { elpd, refitError, warnings } = loo(fit(`y ~ ${x}`, dataset('outlier.csv'), { link }));
    expect(warnings.filter(({ code }) => code !== 'suspect-code')).toEqual([]);
    expect(refitError).toBeLessThan(0.15);
    expectNear(elpd, expected, 3 * Math.hypot(refitError, 0.1));
  });

  test.each(['logit', 'probit', 'cloglog'].flatMap((link) => [1, 2].map((seed) => [link, seed])))(
    'random data under %s, seed %i, against quadrature',
    (link, seed) => {
      const random = new Random(seed, link.length);
      const x = Array.from({ length: 40 + random.below(40) }, () => random.normal());
      const y = x.map((value) => +(2 * value + random.normal() > 0));
      y.push(seed % 2);
      x.push((seed % 2 ? -1 : 1) * (4 + 20 * random.uniform()));
      const options = { link, seed, prior: 'normal(0, 2)', priorIntercept: 'normal(0, 2)', center: false };
      const { elpd, pointwise, refitError } = loo(fit('y ~ x', { x, y }, options));
      const expected = looByQuadrature({ x, y }, link, 2);
      expectNear(pointwise.at(-1), expected.at(-1), 4 * (refitError || 0.1));
      expectNear(
        elpd,
        expected.reduce((a, b) => a + b),
        4 * Math.hypot(refitError, 0.1),
      );
    },
  );

  test('too few draws for the refit are reported', () => {
    const { warnings } = loo(fit('y ~ x99', dataset('outlier.csv'), { link: 'cloglog', chains: 1, draws: 200 }));
    expect(warnings.map(({ message }) => message).join()).toContain('The refitted rows leave the elpd with');
  });
});

test("PSIS allows for correlated draws as R's loo does", () => {
  const psis = new Psis(2000, 4);
  for (const [i, values] of reference.psis.logLik.entries()) {
    const { elpd, paretoK } = psis.fromLogLikelihoods(Float64Array.from(values));
    expectNear(elpd, reference.psis.elpd[i], 1e-8);
    expectNear(paretoK, reference.psis.paretoK[i], 1e-8);
  }
});

describe('influence', () => {
  test.each(reference.cook)("Cook's distances of $formula are R's", ({ data, formula, link, distances }) => {
    const { measure, values } = loo(fit(formula, dataset(data), { method: 'mle', link })).influence;
    expect(measure).toBe('cook');
    // R keeps probabilities 1e-16 from 0 and 1, which spoils its tiniest distances.
    for (const [i, expected] of distances.entries()) expectNear(values[i], expected, 1e-4 * expected + 1e-16);
  });

  test("the top row of a posterior is that of Cook's distance, whatever the seed", () => {
    const top = (options) => {
      const { values } = loo(fit('switch ~ dist100 + arsenic', dataset('wells.csv'), options)).influence;
      return values.indexOf(Math.max(...values));
    };
    expect([1, 2, 3].map((seed) => top({ seed }))).toEqual(Array(3).fill(top({ method: 'mle' })));
  });
});
