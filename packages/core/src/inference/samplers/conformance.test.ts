// Every exact sampler must reproduce posteriors known by quadrature, to within its Monte Carlo error.
import { describe, expect, test } from 'vitest';
import { B, expectNear } from '../../../test/helpers.ts';
import { normalPrior, quadrature, studentPrior } from '../../../test/quadrature.ts';
import { quantileErrors } from '../../../test/sampling.ts';
import { fit, summary } from '../../index.ts';
import { mean } from '../../numeric/statistics.ts';

const separated = { x: [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5], y: [0, 0, 0, 1, 1, 1] };

/** For each x, a row of events and a row of the other trials. */
const counts = (x, events, others) => ({
  x: [...x, ...x],
  y: [...x.map(() => 1), ...x.map(() => 0)],
  w: [...events, ...others],
});
const levels = Array.from({ length: 40 }, (_, i) => (i % 2 ? 1 : -1) + i / 1000);
// Every row's leverage is just under the point where the subsampler would keep it exact.
const rareEvents = counts(
  levels,
  levels.map(() => 1),
  levels.map(() => 14),
);
const rareLevel = counts([0, 0, 0, 1], [200, 300, 100, 1], [300, 200, 400, 7]);

const normal = { prior: 'normal(0, 2.5)', logPriors: [normalPrior(2.5), normalPrior(2.5)] };
const cases = {
  small: {
    data: B,
    ...normal,
    ranges: [
      [-1, 2, 8],
      [0.4, 0.5, 8],
    ],
  },
  separated: {
    data: separated,
    ...normal,
    ranges: [
      [0, 2, 8],
      [2, 2, 8],
    ],
  },
  'heavy-tailed': {
    data: separated,
    prior: 'student_t(7, 0, 2.5)',
    logPriors: [normalPrior(2.5), studentPrior(7, 2.5)],
    ranges: [
      [0, 2, 8],
      [3, 2, 100],
    ],
  },
  'skewed by rare events': {
    data: rareEvents,
    ...normal,
    ranges: [
      [-2.6, 0.2, 8],
      [0, 0.2, 8],
    ],
  },
  'rare level, with offsets': {
    data: { ...rareLevel, o: [0, 0.8, -1, 0, 0, 0.8, -1, 0] },
    ...normal,
    ranges: [
      [-0.4, 0.06, 8],
      [-1.5, 1, 12],
    ],
  },
  probit: {
    data: rareEvents,
    link: 'probit',
    ...normal,
    ranges: [
      [-1.5, 0.1, 8],
      [0, 0.1, 8],
    ],
  },
  cloglog: {
    data: rareEvents,
    link: 'cloglog',
    ...normal,
    ranges: [
      [-2.6, 0.2, 8],
      [0, 0.2, 8],
    ],
  },
  bimodal: {
    data: counts([0, 1], [200, 300], [200, 100]),
    prior: 'student_t(5, 0, 0.002)',
    logPriors: [normalPrior(2.5), studentPrior(5, 0.002)],
    ranges: [
      [0.3, 0.3, 4],
      [0, 0.002, 1500],
    ],
  },
  'walled in by a wide prior': {
    data: separated,
    prior: 'normal(0, 30)',
    logPriors: [normalPrior(2.5), normalPrior(30)],
    ranges: [
      [0, 2, 8],
      [2, 4, 50],
    ],
  },
};

function sample({ data, link, prior }, sampler, draws = 10_000) {
  const options = { link, prior, sampler, draws, center: false, weights: data.w && 'w' };
  return fit(data.o ? 'y ~ x + offset(o)' : 'y ~ x', data, options);
}

/** How many Monte Carlo errors the means, standard deviations and tail quantiles lie from the truth. */
function discrepancies(model, marginals) {
  return summary(model).coefficients.flatMap(({ estimate, se, mcseMean, mcseSd }, j) => {
    const tails = quantileErrors(model.draws[j], marginals[j].quantile, [0.025, 0.975]);
    return [(estimate - marginals[j].mean) / mcseMean, (se - marginals[j].sd) / mcseSd, ...tails].map(Math.abs);
  });
}

describe.each(Object.entries(cases))('the %s posterior', (_, problem) => {
  const marginals = quadrature(problem, problem.data.x.length > 10 ? 201 : 401);

  test.each(['auto', 'nuts', 'split-hmc', 'subsampling'])('is reproduced by %s', (sampler) => {
    const model = sample(problem, sampler);
    expect(Math.max(...discrepancies(model, marginals))).toBeLessThan(4);
    expect(Math.min(...model.convergence.map(({ essTail }) => essTail))).toBeGreaterThan(2000);
  });

  test('is not reproduced by the Laplace approximation, which says that it is one', () => {
    const model = sample(problem, 'laplace');
    expect(Math.max(...discrepancies(model, marginals))).toBeGreaterThan(8);
    expect(model.warnings.map(({ code }) => code)).toContain('approximate');
  });
});

test('the subsampler recovers a skew that the Gaussian at the mode lacks', () => {
  const problem = cases['skewed by rare events'];
  const skewness = (sampler) => {
    const model = sample(problem, sampler, 50_000);
    const { estimate, se } = summary(model).coefficients[0];
    return mean(model.draws[0].map((value) => ((value - estimate) / se) ** 3));
  };
  const expected = quadrature(problem, 201)[0].skewness;
  // Skewness has an error of sqrt(6 / ESS), and at least half of the 200,000 draws are effective.
  const error = Math.sqrt(6 / 100_000);
  expect(expected).toBeLessThan(-12 * error);
  expectNear(skewness('subsampling'), expected, 4 * error);
  expectNear(skewness('laplace'), 0, 4 * error);
});

test.each(['auto', 'nuts', 'split-hmc', 'subsampling'])('%s reaches far into a Cauchy tail', (sampler) => {
  const problem = {
    data: { x: [0, 0, 1], y: [1, 0, 1], w: [20, 30, 10] },
    prior: 'cauchy(0, 2.5)',
    logPriors: [normalPrior(2.5), studentPrior(1, 2.5)],
    ranges: [
      [-0.4, 0.3, 8],
      [3, 2, 1e7],
    ],
  };
  const model = sample(problem, sampler, 2500);
  for (const [j, { quantile }] of quadrature(problem).entries()) {
    const errors = quantileErrors(model.draws[j], quantile, [0.025, 0.5, 0.975, 0.995]);
    expect(Math.max(...errors)).toBeLessThan(4);
  }
  expect(model.convergence[1].essTail).toBeGreaterThan(2000);
});
