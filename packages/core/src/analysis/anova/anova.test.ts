import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { anova, fit, loadModel, saveModel, summary } from '../../index.ts';
import { Random } from '../../numeric/random.ts';

const reference = JSON.parse(fixtureText('reference/designs.json'));
const birthwt = dataset('birthwt.csv');
const MLE = { method: 'mle', interval: 'wald' };

function expectTests({ tests }, expected) {
  expect(tests.map(({ term, df }) => [term, df])).toEqual(expected.map(({ term, df }) => [term, df]));
  for (const [k, { term, statistic, p }] of expected.entries()) {
    expectNear(tests[k].statistic, statistic, 1e-4 * statistic, term);
    expectNear(tests[k].p, p, 1e-4 * p, term);
  }
}

test.each(reference.ratios)("$formula has car's likelihood-ratio tests", ({ data, formula, link, tests }) => {
  expectTests(anova(fit(formula, dataset(data), { ...MLE, link })), tests);
});

test.each(reference.designs)("$formula under a design has car's F tests", ({ data, formula, options, df, tests }) => {
  const found = anova(fit(formula, dataset(data), options));
  expect(found).toMatchObject({ test: 'wald-f', df });
  expectTests(found, tests);
});

test.each(reference.firth)("$formula has logistf's penalised tests", ({ data, formula, tests, coefficientP }) => {
  const model = fit(formula, dataset(data), { method: 'firth' });
  expectTests(anova(model), tests);
  for (const [j, { p }] of summary(model).coefficients.entries()) expectNear(p, coefficientP[j], 1e-4 * p);
});

test("with group terms the ratios are lme4's", () => {
  const { data, formula, statistics } = reference.groups;
  const found = anova(fit(formula, dataset(data), MLE));
  expect(found.groupings).toEqual(['patient']);
  for (const [k, statistic] of statistics.entries()) expectNear(found.tests[k].statistic, statistic, 0.02);
});

test('with group terms and no intercept, the last term is tested against the groups alone', () => {
  const toenail = dataset('toenail.csv');
  const [found] = anova(fit('severe ~ 0 + time + (1 | patient)', toenail, MLE)).tests;
  const height = (formula) => fit(formula, toenail, MLE).logLikelihood;
  const gain = height('severe ~ 0 + time + (1 | patient)') - height('severe ~ 0 + I(0 * time) + (1 | patient)');
  expectNear(found.statistic, 2 * gain, 0.02);
});

test.each([MLE, { method: 'firth', interval: 'wald' }, { robust: true }])(
  'order, reference levels and units change no test under %j',
  (options) => {
    const statistics = (formula) =>
      anova(fit(formula, birthwt, options))
        .tests.map(({ statistic }) => statistic)
        .sort((a, b) => a - b);
    const expected = statistics('low ~ smoke + race * lwt');
    const found = statistics('low ~ I(1e6 * lwt + 1e9) * factor(race, ref = "white") + I(1 - smoke)');
    for (const [k, statistic] of expected.entries()) expectNear(found[k], statistic, 1e-5);
  },
);

test.each([1, 2, 3, 4, 5, 6])('each ratio is that of two separate fits, with aliased columns too (seed %i)', (seed) => {
  const random = new Random(seed);
  const rows = Array.from({ length: 300 }, () => {
    const [x, level] = [random.normal(), Math.floor(4 * random.uniform())];
    const y = +(random.uniform() < 1 / (1 + Math.exp(-seed * x * 0.5)));
    return { y, x, z: 1e4 + Math.exp(2 * random.normal()), g: 'abcd'[level], coarse: level < 2 ? 'low' : 'high' };
  });
  const terms = seed % 2 ? ['coarse', 'g', 'x', 'z', 'I(x - z)'] : ['g', 'poly(x, 3)', 'coarse', 'x', 'z'];
  const fitted = (kept) => fit(`y ~ ${kept.join(' + ')}`, rows, { ...MLE, link: seed > 4 ? 'probit' : 'logit' });
  const rank = ({ estimates }) => estimates.filter((estimate) => estimate !== null).length;
  const whole = fitted(terms);
  for (const { term, statistic, df } of anova(whole).tests) {
    const reduced = fitted(terms.filter((other) => other !== term));
    expect(df, term).toBe(rank(whole) - rank(reduced));
    if (df === 0) expect(statistic).toBeNull();
    else expectNear(statistic, reduced.deviance - whole.deviance, 1e-6, term);
  }
});

test('a factor of many levels has the ratio of its table of counts', () => {
  const yes = Array.from({ length: 60 }, (_, level) => 3 + ((7 * level) % 11));
  const data = { yes, no: yes.map((events) => 20 - events), site: yes.map((_, level) => `s${level}`) };
  const entropy = (share) => -(share * Math.log(share) + (1 - share) * Math.log(1 - share));
  const mean = (values) => values.reduce((total, value) => total + value) / values.length;
  const expected = 2 * 1200 * (entropy(mean(yes) / 20) - mean(yes.map((events) => entropy(events / 20))));
  const [found] = anova(fit('cbind(yes, no) ~ site', data, MLE)).tests;
  expect(found.df).toBe(59);
  expectNear(found.statistic, expected, 1e-6);
});

test('a polynomial that runs off at its ends has the ratio of two separate fits', () => {
  const wells = dataset('wells.csv');
  const [whole, reduced] = ['poly(arsenic, 25) + dist100', 'dist100'].map((right) =>
    fit(`switch ~ ${right}`, wells, MLE),
  );
  expectNear(anova(whole).tests[0].statistic, reduced.deviance - whole.deviance, 1e-5);
});

test('an empty cell of an interaction costs a degree of freedom, and a main effect names what it leaves out', () => {
  const { tests } = anova(fit('low ~ race * smoke', birthwt, { ...MLE, where: 'race != "other" | smoke == 0' }));
  expect(tests.map(({ df, without }) => [df, without])).toEqual([
    [2, ['race:smoke']],
    [1, ['race:smoke']],
    [1, []],
  ]);
});

test('a term with more coefficients than the clusters can test has no test, and says why', () => {
  const { tests, warnings } = anova(fit('low ~ poly(lwt, 3) + age', birthwt, { cluster: 'race' }));
  expect(tests.map(({ p }) => p === null)).toEqual([true, false]);
  expect(warnings.at(-1).message).toMatch(/no test of poly\(lwt, 3\): .*too few clusters/);
});

test('a posterior, a saved model and an intercept alone are refused', () => {
  expect(failure(() => anova(fit('y ~ x', B, { draws: 100 }))).message).toMatch(/method mle or firth/);
  expect(failure(() => anova(loadModel(saveModel(fit('y ~ x', B, MLE))))).message).toMatch(/no training rows/);
  expect(failure(() => anova(fit('y ~ 1', B, MLE))).message).toMatch(/no terms to test/);
});
