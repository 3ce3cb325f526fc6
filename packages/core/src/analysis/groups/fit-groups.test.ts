import { expect, test } from 'vitest';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { fit, fitGroups, limits, monitored, summary } from '../../index.ts';

const mle = { method: 'mle' } as const;
const rowsOf = (g, x = B.x, y = B.y) => x.map((value, i) => ({ g, x: value, y: y[i] }));
const estimates = (result, name) =>
  result.coefficients.find((one) => one.name === name).groups.map(({ estimate }) => estimate);
const near = (value) => expect.closeTo(value, 5);

test('each group is the fit of its rows alone', () => {
  const births = dataset('birthwt.csv');
  const result = fitGroups('low ~ age + smoke', births, { by: 'race', where: 'age > 15' });
  expect(result.groups.map(({ group }) => group)).toEqual(['black', 'other', 'white']);
  for (const { group, summary: found } of result.groups) {
    const alone = summary(fit('low ~ age + smoke', births, { where: `age > 15 & race == "${group}"` }));
    expect(found).toEqual({ ...alone, filter: { where: 'age > 15', excluded: 6, undecided: 0 } });
  }
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test('a dot leaves the groups out, numbers sort as numbers, and a missing group is dropped', () => {
  const data = [
    ...rowsOf(10),
    ...rowsOf(
      9,
      B.x.map((x) => 2 * x),
    ),
    ...rowsOf(null),
    { g: 9, x: null, y: 1 },
  ];
  const result = fitGroups('y ~ .', data, { by: 'g', ...mle });
  expect(result).toMatchObject({ n: 16, dropped: 9, warnings: [], groups: [{ group: '9' }, { group: '10' }] });
  expect(result.coefficients.map(({ name }) => name)).toEqual(['(Intercept)', 'x']);
  expect(estimates(result, 'x')).toEqual([near(0.297042), near(0.594084)]);
});

test('a group that cannot be fitted does not stop the others', () => {
  const separated = rowsOf('a', [1, 2, 3, 4], [0, 0, 1, 1]);
  const result = fitGroups('y ~ x', [...separated, ...rowsOf('b'), ...rowsOf('c', [null], [1])], { by: 'g', ...mle });
  expect(result.groups.map(({ problem }) => problem?.code)).toEqual(['separation', undefined, 'no-rows']);
  expect(estimates(result, 'x')).toEqual([null, near(0.594084), null]);
  expect(result.warnings).toMatchObject([{ code: 'failed-groups', message: expect.stringContaining('a and c') }]);
  expect(result).toMatchObject({ n: 8, dropped: 1, unfitted: 4 });
  expect(failure(() => fitGroups('y ~ x', separated, { by: 'g', ...mle })).code).toBe('separation');
});

test.each([
  [1, 2],
  [-1, 0],
  ['alive', 'dead'],
  [false, true],
])('of %s and %s, every group has the same event', (other, event) => {
  const data = [...rowsOf('a', [1, 2, 3], [other, other, other]), ...rowsOf('b', [1, 2, 3], [event, event, event])];
  const result = fitGroups('y ~ 1', data, { by: 'g' });
  expect(result.groups.map(({ summary }) => [summary.event, summary.events])).toEqual([
    [`${event}`, 0],
    [`${event}`, 3],
  ]);
});

test('coefficients measured from another reference level are not lined up', () => {
  // The odds are 1, 2 and 4 for p, q and r, and three times those where x is 1.
  const odds = { p: 1, q: 2, r: 4 };
  const cells = (g, levels) =>
    [...levels].flatMap((f) => [0, 1].map((x) => ({ g, f, x, yes: 5 * odds[f] * 3 ** x, no: 5 })));
  const data = [...cells('a', 'pqr'), ...cells('b', 'qr'), ...cells('c', 'pr')];
  const result = fitGroups('cbind(yes, no) ~ f + x', data, { by: 'g', ...mle });
  expect(estimates(result, '(Intercept)')).toEqual([near(0), null, near(0)]);
  expect(estimates(result, 'f[q]')).toEqual([near(Math.LN2), null, null]);
  expect(estimates(result, 'f[r]')).toEqual([near(Math.log(4)), null, near(Math.log(4))]);
  for (const slope of estimates(result, 'x')) expectNear(slope, Math.log(3), 1e-6);
  expect(result.warnings.map(({ code }) => code)).toEqual(['missing-reference']);

  expect(estimates(fitGroups('cbind(yes, no) ~ f * x', data, { by: 'g', ...mle }), 'x')[1]).toBeNull();
  const withoutIntercept = fitGroups('cbind(yes, no) ~ 0 + f + x', data, { by: 'g', ...mle });
  expect(estimates(withoutIntercept, 'f[r]')).toEqual([0, 0, 0].map(() => near(Math.log(4))));
});

test('scales learned in each group are pointed out', () => {
  const { warnings } = fitGroups('y ~ scale(x)', [...rowsOf('a'), ...rowsOf('b')], { by: 'g', ...mle });
  expect(warnings).toMatchObject([{ code: 'group-scales', message: expect.stringContaining('scale(x)') }]);
});

test('refusals', () => {
  for (const length of [limits.groups + 1, 5000]) {
    const many = Array.from({ length }, (_, g) => ({ g, y: g % 2 }));
    expect(failure(() => fitGroups('y ~ 1', many, { by: 'g' })).code).toBe('limit-exceeded');
  }
  expect(failure(() => fitGroups('y ~ x', B, { by: 'g' })).code).toBe('unknown-column');
  expect(failure(() => fitGroups('y ~ x', rowsOf(null), { by: 'g' })).code).toBe('no-rows');
  const starved = () => monitored({ maxWork: 1000 }, () => fitGroups('y ~ x', rowsOf('a'), { by: 'g' }));
  expect(failure(starved).message).toMatch(/^This needs more computing/);
});

test('a prior may name a coefficient that one group lacks', () => {
  const withLevels = (g, levels) => rowsOf(g).map((row, i) => ({ ...row, h: levels[i % levels.length] }));
  const rows = [...withLevels('a', 'uvw'), ...withLevels('b', 'uv')];
  const result = fitGroups('y ~ h', rows, { by: 'g', prior: 'h[w]=normal(3, 0.001)', draws: 200 });
  expect(result.groups.map(({ problem }) => problem)).toEqual([null, null]);
  expect(estimates(result, 'h[w]')).toEqual([expect.closeTo(3, 2), null]);
});

test("every group's warnings are among the whole's, and say where they apply", () => {
  const births = dataset('birthwt.csv');
  const short = fitGroups('low ~ lwt + smoke', births, { by: 'race', draws: 20 });
  const lowEss = short.warnings.filter(({ code }) => code === 'low-ess').map(({ message }) => message.split(':')[0]);
  for (const race of ['black', 'other', 'white']) expect(lowEss.join()).toContain(race);
  // One mother made six visits.
  const { warnings } = fitGroups('low ~ lwt + smoke', births, { by: 'ftv', draws: 500 });
  expect(warnings).toContainEqual({ code: 'separation', message: expect.stringMatching(/^Where ftv is 6: Every row/) });
});

test("odds ratios are those of each group's two-by-two table", () => {
  const data = { g: [...'aabb'], x: [0, 1, 0, 1], yes: [10, 30, 20, 10], no: [20, 10, 10, 20] };
  const { oddsRatios } = fitGroups('cbind(yes, no) ~ x', data, { by: 'g', ...mle, interval: 'wald' });
  const woolf = 1.959964 * Math.sqrt(1 / 10 + 1 / 30 + 1 / 20 + 1 / 10);
  const first = { estimate: near(6), lower: near(6 / Math.exp(woolf)), upper: expect.closeTo(6 * Math.exp(woolf), 3) };
  expect(oddsRatios).toMatchObject([{ name: 'x', groups: [first, { estimate: near(0.25) }] }]);
  expect(fitGroups('cbind(yes, no) ~ x', data, { by: 'g', ...mle, link: 'probit' }).oddsRatios).toEqual([]);
});

test('an odds ratio in an interaction says where it applies', () => {
  const { oddsRatios } = fitGroups('low ~ lwt * smoke', dataset('birthwt.csv'), { by: 'ui', ...mle, interval: 'wald' });
  expect(oddsRatios.map(({ applies }) => applies)).toEqual([
    'where smoke is 0',
    'where lwt is 0',
    'a ratio of odds ratios',
  ]);
});
