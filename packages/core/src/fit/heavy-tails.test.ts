// Student-t priors in conflict with the data, or left alone by them. Expected values are from quadrature.
import { describe, expect, test } from 'vitest';
import { dataset, expectNear, failure } from '../../test/helpers.ts';
import { normalPrior, quadrature, studentPrior } from '../../test/quadrature.ts';
import { meanError, quantileErrors } from '../../test/sampling.ts';
import { fit, loadModel, monitored, saveModel, summary } from '../index.ts';
import { Random } from '../numeric/random.ts';

const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe('a prior far narrower than the data', () => {
  test('gives way on wells', () => {
    const model = fit('switch ~ I(arsenic / 10000)', dataset('wells.csv'), { prior: 'student_t(7, 0, 2.5)' });
    const { estimate, lower, upper, mcseMean } = summary(model).coefficients[1];
    expectNear(estimate, 3458, 4 * mcseMean);
    expectNear(lower, 2677, 4 * 2.7 * mcseMean);
    expectNear(upper, 4246, 4 * 2.7 * mcseMean);
    expect(model.warnings).toEqual([]);
  });

  test('costs no more than an ordinary fit once it has given way', () => {
    const run = () => fit('switch ~ I(arsenic / 1000)', dataset('wells.csv'), { prior: 'cauchy(0, 2.5)' });
    expect(monitored({ maxWork: 1e8 }, run).sampling).toMatchObject({ sampler: 'subsampling', attempts: 1 });
  });

  test('gives way on counts', () => {
    const data = { x: [0, 1], yes: [200, 335], no: [200, 65] };
    const { estimate, se, mcseMean, mcseSd } = summary(
      fit('cbind(yes, no) ~ x', data, { prior: 'student_t(7, 0, 0.005)' }),
    ).coefficients[1];
    expectNear(estimate, 1.494, 4 * mcseMean);
    expectNear(se, 0.175, 4 * mcseSd);
  });

  test('can leave two modes that both count', () => {
    const data = { x: [0, 1], yes: [200, 300], no: [200, 100] };
    const model = fit('cbind(yes, no) ~ x', data, { prior: 'student_t(5, 0, 0.002)' });
    const { estimate, se, mcseMean, mcseSd } = summary(model).coefficients[1];
    expectNear(estimate, 0.222, 4 * mcseMean);
    expectNear(se, 0.41, 4 * mcseSd);
    expect(
      meanError(
        model.draws[1].map((value) => +(value < 0.3)),
        0.77,
      ),
    ).toBeLessThan(4);
    expect(model).toMatchObject({ sampling: { sampler: 'scale-mixture', attempts: 1 }, warnings: [] });
    expect(loadModel(saveModel(model)).sampling).toEqual(model.sampling);
  });

  test('lets either of two nearly equal predictors carry the effect, as often as the other', () => {
    // Swapping a and b leaves the data as they are.
    const data = { a: [0, 1, 0, 1], b: [0, 1, 1, 0], yes: [200, 340, 7, 7], no: [200, 60, 3, 3] };
    const { draws, warnings } = fit('cbind(yes, no) ~ a + b', data, { prior: 'student_t(5, 0, 0.002)' });
    expect(
      meanError(
        draws[1].map((a, s) => +(a > draws[2][s])),
        0.5,
      ),
    ).toBeLessThan(4);
    expect(draws[1].filter((a) => a > 1).length).toBeGreaterThan(1600);
    expect(warnings).toEqual([]);
  });
});

test.each(Array.from({ length: 18 }, (_, seed) => seed))('random conflict %d agrees with quadrature', (seed) => {
  const random = new Random(seed);
  const link = ['logit', 'probit', 'cloglog'][seed % 3];
  const df = [1, 2, 3, 5, 7, 10][random.below(6)];
  const [trials, gap] = [60 + random.below(300), 0.15 + 0.15 * random.uniform()];
  const events = [0.35, 0.35 + gap / 2, 0.35 + gap].map((share) => Math.round(share * trials));
  const data = {
    x: [0, 0.5, 1, 0, 0.5, 1],
    y: [1, 1, 1, 0, 0, 0],
    w: [...events, ...events.map((count) => trials - count)],
  };
  // Near this scale the prior's peak and the data's hold similar masses.
  const scale = Math.max(1e-6, Math.exp((-trials * gap * gap + 3 * random.normal()) / df) / 4);
  const logPriors = [normalPrior(2.5), studentPrior(df, scale)];
  const marginals = quadrature(
    {
      data,
      link,
      logPriors,
      ranges: [
        [-0.4, 0.5, 3],
        [0, scale, 3 / scale],
      ],
    },
    601,
  );
  const model = fit('y ~ x', data, { link, seed, weights: 'w', center: false, prior: `student_t(${df}, 0, ${scale})` });
  for (const [j, { quantile }] of marginals.entries()) {
    expect(Math.max(...quantileErrors(model.draws[j], quantile, [0.025, 0.25, 0.5, 0.75, 0.975]))).toBeLessThan(4);
  }
  expect(model.warnings).toEqual([]);
});

describe('a Cauchy prior on a separating predictor', () => {
  const data = { x: [0, 1], yes: [20, 10], no: [30, 0] };
  const fitted = (options) => fit('cbind(yes, no) ~ x', data, { prior: 'cauchy(0, 2.5)', ...options });

  test('leaves no mean, so the median stands in, also after saving', () => {
    const model = fitted({ center: false, seed: 3 });
    const [intercept, slope] = summary(loadModel(saveModel(model))).coefficients;
    expect(
      meanError(
        model.draws[1].map((value) => +(value > 142)),
        0.025,
      ),
    ).toBeLessThan(4);
    expect(slope).toMatchObject({ centre: 'median', estimate: slope.median });
    const rows = { x: [0, 0, 1], y: [1, 0, 1], w: [20, 30, 10] };
    const logPriors = [normalPrior(2.5), studentPrior(1, 2.5)];
    const [, { quantile }] = quadrature({
      data: rows,
      logPriors,
      ranges: [
        [-0.4, 0.3, 8],
        [3, 2, 1e7],
      ],
    });
    expectNear(slope.estimate, quantile(0.5), 4 * slope.mcseMean);
    expect(intercept.centre).toBeUndefined();
    expect(codes(model)).toEqual(['separation', 'no-mean']);
  });

  test('has a mean where the centred intercept holds it back, or with more degrees of freedom', () => {
    expect(codes(fitted({}))).toEqual(['separation']);
    expect(codes(fitted({ center: false, prior: 'student_t(3, 0, 2.5)' }))).toEqual(['separation']);
    expect(fitted({ priorIntercept: 'flat' }).noVariance).toEqual([1]);
  });

  test('takes the intercept with it when the boundary is at the mean', () => {
    const complete = { x: [1, 2, 3, 4, 5, 6], y: [0, 0, 0, 1, 1, 1] };
    expect(fit('y ~ x', complete, { prior: 'cauchy(0, 2.5)' }).noVariance).toEqual([0, 1]);
    const flat = { prior: 'cauchy(0, 2.5)', priorIntercept: 'flat' };
    expect(failure(() => fit('y ~ x', complete, flat)).code).toBe('improper-posterior');
  });
});
