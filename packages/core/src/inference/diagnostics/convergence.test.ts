import { expect, test } from 'vitest';
import { referenceDraws } from '../../../test/fixtures.ts';
import { Random } from '../../numeric/random.ts';
import { diagnose, monteCarloErrors } from './convergence.ts';

test.each(Object.entries(referenceDraws.diagnostics))(
  '%s chains are diagnosed as in R',
  (_, { chains, ...expected }) => {
    const draws = Float64Array.from(chains.flat());
    const actual = { ...diagnose([draws], chains.length)[0], ...monteCarloErrors(draws, chains.length) };
    for (const [name, value] of Object.entries(expected)) expect(actual[name] / value, name).toBeCloseTo(1, 8);
  },
);

test('a very sticky chain, which needs a thousand lags, has the ESS of its autoregression', () => {
  const random = new Random(1);
  const rho = 0.995;
  const draws = new Float64Array(800_000);
  for (let i = 1; i < draws.length; i++) draws[i] = rho * draws[i - 1] + random.normal();
  const expected = (draws.length * (1 - rho)) / (1 + rho);
  expect(Math.abs(diagnose([draws], 4)[0].essBulk / expected - 1)).toBeLessThan(0.15);
});
