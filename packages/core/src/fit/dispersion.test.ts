import { expect, test } from 'vitest';
import { dataset } from '../../test/helpers.ts';
import { fit } from '../index.ts';
import { Random } from '../numeric/random.ts';

const MLE = { method: 'mle', interval: 'wald' };
const codes = (formula, data, options) => fit(formula, data, { ...MLE, ...options }).warnings.map(({ code }) => code);
const random = new Random(1);
const binomial = (trials, chance) => Array.from({ length: trials }).filter(() => random.uniform() < chance).length;

test.each([
  ['y ~ noise', MLE],
  ['y ~ noise', { method: 'bayes', interval: 'central', draws: 500 }],
  ['y ~ I(noise > 0)', MLE],
])('population weights are not taken for frequencies in %s', (formula, options) => {
  expect(codes(formula, dataset('population-weights.csv'), { ...options, weights: 'popwt' })).toEqual([
    'not-frequencies',
  ]);
});

test("overdispersed counts are named, with Pearson's ratio", () => {
  // Each count is 20 from the 50 expected, and the binomial variance is 25: 6 * 16 on 5 degrees of freedom.
  const counts = { yes: [30, 70, 30, 70, 30, 70], no: [70, 30, 70, 30, 70, 30] };
  const [{ code, message }] = fit('cbind(yes, no) ~ 1', counts, MLE).warnings;
  expect([code, message]).toEqual(['overdispersed', expect.stringContaining('vary 19 times as much')]);
});

test('binomial counts, large or small, and their cross-tabulations pass', () => {
  expect(codes('cbind(Menarche, Total - Menarche) ~ Age', dataset('menarche.csv'))).toEqual([]);
  for (const trials of [2, 5, 3000]) {
    const cells = Array.from({ length: 60 }, (_, k) => {
      const yes = binomial(trials, k % 2 ? 0.5 : 0.3);
      return { x: k % 2, k, yes, no: trials - yes };
    });
    expect(codes('cbind(yes, no) ~ x', cells)).toEqual([]);
    const table = cells.flatMap(({ x, k, yes, no }) => [yes, no].map((count, y) => ({ x, k, y, count })));
    for (const formula of ['y ~ x', 'y ~ x + k']) expect(codes(formula, table, { weights: 'count' })).toEqual([]);
  }
});

test.each([MLE, { method: 'bayes', interval: 'central', draws: 100 }])(
  'group terms hide neither fault, and what they explain is none: %j',
  (options) => {
    const people = Array.from({ length: 120 }, (_, k) => ({ g: k % 8, x: k, y: binomial(1, 0.4), w: 900 + 7 * k }));
    expect(codes('y ~ x + (1 | g)', people, { ...options, weights: 'w' })).toContain('not-frequencies');
    // Counts of 30 and 70 in 100, which alternate within each g and are constant within each h.
    const counts = Array.from({ length: 24 }, (_, k) => ({ g: k >> 2, h: k % 6, id: k, yes: k % 2 ? 30 : 70 }));
    const flagged = (group) =>
      codes(`cbind(yes, 100 - yes) ~ (1 | ${group})`, counts, options).includes('overdispersed');
    expect(['g', 'h', 'id'].map(flagged)).toEqual([true, false, false]);
  },
);
