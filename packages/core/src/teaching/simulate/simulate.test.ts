import { describe, expect, test } from 'vitest';
import { B, expectNear, failure } from '../../../test/helpers.ts';
import { fit, priorPredictive, simulate, simulateStudy, summary } from '../../index.ts';
import { Random } from '../../numeric/random.ts';
import { mean, variance } from '../../numeric/statistics.ts';
import { binomial } from '../../numeric/variates.ts';

describe('simulate', () => {
  test.each(['logit', 'probit', 'cloglog'] as const)('a %s fit recovers the coefficients', (link) => {
    const { formula, data, latent, probability, events } = simulate({
      n: 20_000,
      intercept: -1,
      slopes: [0.8, -0.5],
      link,
    });
    const { coefficients } = summary(fit(formula, data, { method: 'mle', link }));
    for (const [j, truth] of [-1, 0.8, -0.5].entries())
      expectNear(coefficients[j].estimate, truth, 4 * coefficients[j].se);
    expect(data.y).toEqual(latent.map((value) => +(value > 0)));
    expectNear(events / 20_000, mean(probability), 4 * Math.sqrt(0.25 / 20_000));
  });

  test('a seed fixes the rows, whatever their number', () => {
    expect(simulate({ n: 50 }).latent.slice(0, 10)).toEqual(simulate({ n: 10 }).latent);
    expect(simulate({ seed: 2 }).latent).not.toEqual(simulate().latent);
  });

  test('refusals', () => {
    expect(failure(() => simulate({ xMin: 2 })).code).toBe('invalid-option');
    expect(failure(() => simulate({ n: 9_000_000 })).code).toBe('limit-exceeded');
    expect(failure(() => simulateStudy({ sizes: [1e6] })).code).toBe('limit-exceeded');
    expect(failure(() => simulateStudy({ prior: 'wide' })).code).toBe('invalid-option');
  });
});

describe('maximum likelihood against a prior', () => {
  test('wild at n = 10, and in agreement at n = 1,000', () => {
    const study = simulateStudy();
    const [smallMle, smallBayes, , , largeMle, largeBayes] = study.results.filter(({ name }) => name === 'x');
    // No event at all has a chance of 0.87^10 = 0.25, and other separations add to that.
    expect(smallMle.noEstimate).toBeGreaterThan(0.25);
    expect(smallMle.rmse).toBeGreaterThan(2);
    expect(smallBayes.noEstimate).toBe(0);
    for (const estimate of smallBayes.estimates) expectNear(estimate, 0.5, 0.5);
    // The information on the slope is 1,000 times the variance of x under the weights p (1 - p), which is 34.
    const se = 1 / Math.sqrt(34);
    expect(largeMle.noEstimate).toBe(0);
    expectNear(largeMle.bias, 0, 4 * largeMle.biasSe);
    expectNear(largeMle.rmse, se, (4 * se) / Math.sqrt(2 * study.replicates));
    for (const [i, estimate] of largeBayes.estimates.entries()) expectNear(estimate, largeMle.estimates[i], se);
    for (const { coverage } of [largeMle, largeBayes])
      expectNear(coverage, 0.95, 4 * Math.sqrt(0.0475 / study.replicates));
    expect(JSON.parse(JSON.stringify(study))).toEqual(study);
  });

  test('the share with no estimate is the chance of a single outcome', () => {
    const [{ noEstimate }] = simulateStudy({
      sizes: [4],
      slopes: [],
      intercept: 0,
      replicates: 400,
      draws: 20,
    }).results;
    expectNear(noEstimate, 1 / 8, 4 * Math.sqrt(7 / 64 / 400));
  });

  test('a data set does not depend on the rest of the study', () => {
    const last = (options) => simulateStudy(options).results.at(-1).estimates.slice(0, 3);
    expect(last({ sizes: [10, 50], replicates: 5 })).toEqual(last({ sizes: [50], replicates: 3 }));
  });

  test('with no estimate at all, the measures are null', () => {
    expect(simulateStudy({ sizes: [2], replicates: 3 }).results[0]).toMatchObject({
      noEstimate: 1,
      bias: null,
      lower: null,
    });
  });
});

describe('priorPredictive', () => {
  test.each([{ samplingWeights: 'x' }, { cluster: 'x' }, { strata: 'x' }, { robust: true }])(
    'refuses the design %o, which a prior has no use for',
    (design) => {
      expect(() => priorPredictive('y ~ x', { y: [0, 1, 1], x: [1, 2, 3] }, design)).toThrow(/Unknown option/);
    },
  );

  const draws = 20_000;

  test("the default prior, whose intercept is at the predictors' means", () => {
    const [intercept, slope] = priorPredictive('y ~ x', B, { draws }).coefficients.map((one) => one.draws);
    const centred = intercept.map((value, i) => value + 4.5 * slope[i]);
    expectNear(Math.sqrt(variance(slope) * 6) / 2.5, 1, 4 / Math.sqrt(2 * draws));
    expectNear(Math.sqrt(variance(centred)) / 2.5, 1, 4 / Math.sqrt(2 * draws));
  });

  test('Student-t quantiles', () => {
    const { lower, upper } = priorPredictive('y ~ x', B, { draws, prior: 'student_t(2, 1, 3)', level: 0.5 })
      .coefficients[1];
    // The quartiles of t(2) are at sqrt(2 / 3), where its density is 0.23.
    expectNear((upper - 1) / 3, Math.sqrt(2 / 3), (4 * Math.sqrt(0.1875 / draws)) / 0.23);
    expectNear((1 - lower) / 3, Math.sqrt(2 / 3), (4 * Math.sqrt(0.1875 / draws)) / 0.23);
  });

  test('a standard normal through the probit link makes every count equally likely', () => {
    const options = { draws, link: 'probit', priorIntercept: 'normal(0, 1)' } as const;
    const result = priorPredictive('cbind(yes, no) ~ 1', { yes: [33], no: [66] }, options);
    expectNear(result.observedShare, 1 / 3, 1e-15);
    for (const { share } of [...result.probabilities, ...result.simulatedShare.histogram])
      expectNear(share, 0.05, 4 * Math.sqrt(0.0475 / draws));
  });

  test('a flat prior is refused', () => {
    expect(failure(() => priorPredictive('y ~ x', B, { prior: 'flat' })).message).toContain('prior of x');
  });
});

test.each([1, 40, 1e9])('binomial draws of %d trials', (trials) => {
  const random = new Random(5);
  const values = Array.from({ length: 5000 }, () => binomial(random, trials, 0.3));
  expectNear(mean(values), 0.3 * trials, 4 * Math.sqrt((0.21 * trials) / 5000));
  expectNear(variance(values) / (0.21 * trials), 1, 4 * Math.sqrt(2 / 5000));
});
