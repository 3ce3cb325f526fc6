import { expect, test } from 'vitest';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { fit, inspectDraws } from '../../index.ts';
import { Random } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';
import { priorDensityAt } from './density.ts';

const vote = fit('rvote ~ income', dataset('nes92.csv'));
const integral = ({ x, density }, f = (_) => 1) =>
  sum(x.slice(1).map((at, i) => ((at - x[i]) * (f(at) * density[i + 1] + f(x[i]) * density[i])) / 2));

test('the trace is the draws, thinned on request', () => {
  const { name, trace } = inspectDraws(vote, { tracePoints: 100 });
  expect([name, trace.thinning, trace.draw.length, trace.draw[2]]).toEqual(['income', 10, 100, 21]);
  expect(trace.chains[3][2]).toBe(vote.draws[1][3020]);
});

test('chains that never meet fill separate rank bins', () => {
  const rising = new Float64Array(4000).map((_, i) => i);
  const { chains, expected } = inspectDraws({ ...vote, draws: [rising, rising] }).ranks;
  expect(expected).toBe(50);
  expect(chains).toEqual(
    [0, 1, 2, 3].map((chain) => Array.from({ length: 20 }, (_, bin) => (Math.floor(bin / 5) === chain ? 200 : 0))),
  );
});

test('the density is the Gaussian kernel estimate', () => {
  const normals = new Random(1).fillNormal(new Float64Array(4000));
  const { density } = inspectDraws({ ...vote, draws: [normals, normals] });
  const bandwidth = 0.9 * 4000 ** -0.2;
  for (const [i, x] of density.x.entries()) {
    const direct =
      sum(normals.map((draw) => Math.exp(-(((x - draw) / bandwidth) ** 2) / 2))) /
      (4000 * bandwidth * Math.sqrt(2 * Math.PI));
    expectNear(density.density[i], direct, 0.002);
  }
});

test("the intercept's prior is set against the centred intercept", () => {
  const { density, priorAgainstPosterior } = inspectDraws(vote, { coefficient: '(Intercept)' });
  const { centered, prior, posterior } = priorAgainstPosterior;
  expect(centered).toBe(true);
  expectNear(
    integral(density, (x) => x),
    -1.406,
    0.02,
  );
  // The reference posterior means, at the mean income of 3.0755.
  expectNear(
    integral(posterior, (x) => x),
    -1.406 + 0.32676 * 3.0755,
    0.01,
  );
  expectNear(integral(prior), 1, 0.001);
  expectNear(Math.max(...prior.density), 1 / (2.5 * Math.sqrt(2 * Math.PI)), 1e-9);
});

test('Student-t and flat priors', () => {
  expectNear(priorDensityAt({ family: 'student_t', df: 1, location: 1, scale: 2 }, 3), 1 / (4 * Math.PI), 1e-12);
  expect(inspectDraws(fit('y ~ x', B, { prior: 'flat' })).priorAgainstPosterior.prior).toBeNull();
});

test('refusals', () => {
  expect(failure(() => inspectDraws(vote, { coefficient: 'age' })).message).toContain('income');
  expect(failure(() => inspectDraws(fit('y ~ x', B, { method: 'mle' }))).code).toBe('unsupported');
});
