// Samplers on targets with no model behind them, whose quantiles are known in closed form.
import { describe, expect, test } from 'vitest';
import { meanError, quantileErrors } from '../../../test/sampling.ts';
import { normalQuantile } from '../../numeric/distributions.ts';
import { identity, rowOf } from '../../numeric/matrix.ts';
import { Random } from '../../numeric/random.ts';
import { delayedAcceptance } from './delayed-acceptance.ts';
import { nuts } from './nuts.ts';
import { scaleMixture } from './scale-mixture.ts';
import { splitHmc } from './split-hmc.ts';

const CHAINS = 4;
const PROBABILITIES = [0.05, 0.5, 0.95];

/** Independent coordinates, each with a log density and slope, and a quantile function. */
function productOf(margins) {
  const logDensity = (position, gradient) =>
    margins.reduce((total, { value, slope }, j) => {
      gradient[j] = slope(position[j]);
      return total + value(position[j]);
    }, 0);
  return { dimension: margins.length, work: 1, logDensity, quantiles: margins.map(({ quantile }) => quantile) };
}

const normal = (centre, scale) => ({
  value: (x) => -(((x - centre) / scale) ** 2) / 2,
  slope: (x) => (centre - x) / scale ** 2,
  quantile: (p) => centre + scale * normalQuantile(p),
});
const gumbel = {
  value: (x) => -x - Math.exp(-x),
  slope: (x) => Math.exp(-x) - 1,
  quantile: (p) => -Math.log(-Math.log(p)),
};
const logistic = {
  value: (x) => -2 * Math.log(Math.cosh(x / 2)),
  slope: (x) => -Math.tanh(x / 2),
  quantile: (p) => Math.log(p / (1 - p)),
};
const cauchy = {
  value: (x) => -Math.log1p(x * x),
  slope: (x) => (-2 * x) / (1 + x * x),
  quantile: (p) => Math.tan(Math.PI * (p - 0.5)),
};

/** A stationary autoregression with unit variances, so neighbours have correlation `rho`. */
function autoregression(dimension, rho) {
  const logDensity = (position, gradient) => {
    let total = -(position[0] ** 2) / 2;
    gradient[0] = -position[0];
    for (let j = 1; j < dimension; j++) {
      const pull = (position[j] - rho * position[j - 1]) / (1 - rho * rho);
      total -= (pull * pull * (1 - rho * rho)) / 2;
      gradient[j] = -pull;
      gradient[j - 1] += rho * pull;
    }
    return total;
  };
  return { dimension, work: 1, logDensity, quantiles: new Array(dimension).fill(normalQuantile) };
}

function drawFrom(sampler, dimension, length) {
  const draws = Array.from({ length: dimension }, () => new Float64Array(CHAINS * length));
  for (let c = 0; c < CHAINS; c++) {
    const chain = sampler.init(new Random(1, c));
    for (let i = 0; i < length; i++) {
      chain.step();
      for (let j = 0; j < dimension; j++) draws[j][c * length + i] = chain.state.position[j];
    }
  }
  return draws;
}

/** Of 300 standard errors the greatest is over 4.5 once in 500 runs, and a shared bias shows in their root mean square. */
function expectQuantiles(draws, quantiles) {
  const errors = draws.flatMap((values, j) => quantileErrors(values, quantiles[j], PROBABILITIES));
  expect(Math.max(...errors)).toBeLessThan(4.5);
  expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(1 + 3 / Math.sqrt(errors.length));
}

/** The scale mixture with no tails, or with coordinate 0 as a Cauchy tail, and a guide that knows nothing else. */
function mixtureOn(target, hasTail) {
  const axes = hasTail ? [rowOf(identity(target.dimension), 0)] : [];
  const zeros = new Float64Array(axes.length);
  const flat = { directions: axes, curvature: { size: axes.length, values: zeros }, pull: zeros };
  const tails = axes.map((loadings) => ({ df: 1, origin: 0, loadings, partners: [] }));
  return scaleMixture(target, {
    tails,
    near: flat,
    far: flat,
    bridges: [],
    starts: [new Float64Array(target.dimension)],
  });
}

const samplers = {
  nuts: (target) => nuts(target, 0.8),
  'split-hmc': (target) => splitHmc(target, new Random(1)),
  'scale-mixture': (target) => mixtureOn(target, false),
  'delayed acceptance': (target) => {
    // It moves on the target tilted along one axis, and the correction takes the tilt out again.
    const logDensity = (position, gradient) => {
      const value = target.logDensity(position, gradient) + position[0] / 4;
      gradient[0] += 1 / 4;
      return value;
    };
    const accepts = (from, to, random) => (to[0] - from[0]) / 4 < random.exponential();
    return delayedAcceptance(splitHmc({ ...target, logDensity }, new Random(1)), { work: 1, accepts }, new Random(2));
  },
};

describe.each(Object.entries(samplers))('%s', (_, samplerOn) => {
  test('reproduces skewed, long-tailed, shifted and stretched margins', () => {
    const target = productOf([gumbel, logistic, normal(1, 0.5), normal(-1, 2)]);
    expectQuantiles(drawFrom(samplerOn(target), 4, 2500), target.quantiles);
  });

  test('reproduces 100 correlated dimensions', () => {
    const target = autoregression(100, 0.5);
    const draws = drawFrom(samplerOn(target), 100, 500);
    expectQuantiles(draws, target.quantiles);
    const neighbours = draws[0].map((_, s) =>
      draws.slice(1).reduce((total, values, j) => total + values[s] * draws[j][s], 0),
    );
    expect(meanError(neighbours, 99 * 0.5)).toBeLessThan(4);
  });
});

test('the scale mixture reproduces a Cauchy margin', () => {
  const target = productOf([cauchy, gumbel, normal(0, 1)]);
  const draws = drawFrom(mixtureOn(target, true), 3, 2500);
  expectQuantiles(draws, target.quantiles);
  expect(Math.max(...quantileErrors(draws[0], cauchy.quantile, [0.005, 0.995]))).toBeLessThan(4);
});
