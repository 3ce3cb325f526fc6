import { readFileSync } from 'node:fs';
import { effects, fit, fitGroups, inspectGroups, readCsv, summary } from '@expit/core';
import { describe, expect, test } from 'vitest';
import {
  cellText,
  fitFacts,
  fitReport,
  fitVerdicts,
  groupsReport,
  pickBlocks,
  plotCatalogue,
  sentenceBlocks,
} from '../index.ts';

const dataset = (name) =>
  readCsv(readFileSync(new URL(`../../../core/test/data/${name}.csv`, import.meta.url), 'utf8'));
const [cbpp, contraception, toenail, election] = ['cbpp', 'contraception', 'toenail', 'election88'].map(dataset);
const HERDS = 'cbind(incidence, size - incidence) ~ factor(period) + (1 | herd)';
const fact = (result, label) => fitFacts(result).find((one) => one.label === label).text;
const classical = (formula, data, options?) =>
  summary(fit(formula, data, { method: 'mle', interval: 'wald', ...options }));

describe('the groups', () => {
  // The sizes are those of R's table().
  test('are counted in rows, or in trials', () => {
    expect(fact(classical('use ~ (1 | district)', contraception), 'Groups')).toBe(
      'district: 60 of 2 to 118 rows (median 26)',
    );
    expect(fact(classical(HERDS, cbpp), 'Groups')).toBe('herd: 15 of 26 to 96 trials (median 61)');
  });

  test.each([
    ['(1 | state) + (1 | region)', /^state: 49 of .*, nested in region; region: 5 of [^;]*$/],
    ['(1 | state) + (1 | age)', /^[^,]*1,280 rows \(median 168\); age: 4 .*\(median 2,798.5\); crossed$/],
    ['(1 | region/state) + (1 | age)', /nested in region; age: [^;]*; otherwise crossed$/],
  ])('of %s are said to nest or to cross', (terms, expected) => {
    expect(fact(classical(`bush ~ ${terms}`, election), 'Groups')).toMatch(expected);
  });
});

test("a classical fit shows its integration, lme4's sd and each group's effect", () => {
  const result = classical(HERDS, cbpp, { integration: 'laplace' });
  expect(fact(result, 'Method')).toMatch(/Laplace's approximation$/);
  const report = fitReport(result, { groupEffects: true });
  const [variation, herds] = pickBlocks(report, 'variation', 'group-effects:(Intercept) | herd');
  expect(variation.rows[0].cells.slice(0, 2).map(cellText)).toEqual(['sd((Intercept) | herd)', '0.64']);
  expect(variation.caption).toMatch(/Wald intervals$/);
  expect(herds.rows).toHaveLength(15);
  expect(herds.rows[0].cells.slice(0, 2).map(cellText)).toEqual(['1', '0.59']);
});

test("a posterior's tick covers its sds and group effects, and its priors name theirs", () => {
  const result = summary(fit(HERDS, cbpp, { priorSd: 'normal(0, 2)' }));
  expect(fact(result, 'Priors')).toMatch(/; sd normal\(0, 2\) above 0$/);
  const variation = [{ ...result.variation[0], essTail: 555 }];
  const groupEffects = result.groupEffects.with(3, { ...result.groupEffects[3], rhat: 1.009 });
  expect(fitVerdicts({ ...result, variation, groupEffects })).toMatchObject([
    { tone: 'good', text: 'Sampling converged: R-hat at most 1.009, at least 555 effective draws.' },
  ]);
});

test('the verdict tells an unreliable fit from one that needs care', () => {
  const tones = (result) => fitVerdicts(result).map(({ tone }) => tone);
  const patients = 'severe ~ treatment * time + (1 | patient)';
  expect(tones(classical(patients, toenail, { integration: 'laplace' }))).toEqual(['bad']);
  expect(tones(classical(patients, toenail))).toEqual(['good']);
  const alike = { g: [...'abcdef'], yes: [5, 5, 5, 5, 5, 5], no: [5, 5, 5, 5, 5, 5] };
  expect(fitVerdicts(classical('cbind(yes, no) ~ (1 | g)', alike))).toMatchObject([
    { tone: 'warning', text: expect.stringMatching(/estimated at zero/) },
  ]);
  const few = 'cbind(incidence, size - incidence) ~ (1 | period) + (1 | herd)';
  expect(tones(classical(few, cbpp))).toEqual(['warning']);
  expect(tones(summary(fit(few, cbpp)))).toEqual(['warning', 'good']);
});

test('a sentence gives how much groups differ, also in a model without predictors', () => {
  const sentences = (formula, interval?) =>
    pickBlocks(sentenceBlocks(effects(fit(formula, contraception, { method: 'mle', interval }))), 'group-spread');
  // From lme4's sd and its profile limits.
  expect(sentences('use ~ urban + (1 | district)').map(({ text }) => text)).toEqual([
    'Across the groups of district, a probability of use = yes that is 39% in a typical group is 27% at the 10th percentile and 53% at the 90th (95% interval for the gap 18 to 36 percentage points).',
  ]);
  expect(sentences('use ~ (1 | district)')).toHaveLength(1);
  // From glmmTMB's sds and their Wald limits.
  const [probability, slope] = sentences('use ~ urban + age + (1 + urban | district)', 'wald');
  expect(probability.text).toMatch(/at urban = no, .* 23% .* 58% .* gap 26 to 47 percentage points/);
  expect(slope.text).toMatch(/urban\[yes\] .* -0.31 at the 10th percentile and 1.79 at the 90th/);
});

test('fits of subgroups line up their sds', () => {
  const formula = 'use ~ age + (1 | district)';
  const fits = fitGroups(formula, contraception, { by: 'urban', method: 'mle', interval: 'wald' });
  const [table] = pickBlocks(groupsReport(fits), 'coefficient:sd((Intercept) | district)');
  const alone = ['no', 'yes'].map((urban) => classical(formula, contraception, { where: `urban == "${urban}"` }));
  expect(table.rows.map(({ cells }) => cells[2].value)).toEqual(alone.map(({ variation }) => variation[0].estimate));
});

describe('the plots of group effects', () => {
  const marked = (plot, label) => plot.marks.find((mark) => mark.label === label);

  test("put each group's two estimates on its own row, and an infinite one at its side's edge", () => {
    const data = { g: [...'abcdef'], yes: [2, 9, 14, 0, 5, 70], no: [8, 11, 6, 12, 0, 30] };
    const model = fit('cbind(yes, no) ~ (1 | g)', data, { method: 'mle' });
    const inspection = inspectGroups(model);
    const plot = plotCatalogue['group-effects'].draw(inspection, 'g');
    const [near, far] = [marked(plot, 'Unpooled'), marked(plot, 'Unpooled, off the scale')];
    for (const [k, row] of near.y.entries()) {
      const i = data.g.indexOf(plot.y.categories[row]);
      expect(near.x[k]).toBeCloseTo(Math.log(data.yes[i] / data.no[i]) - model.estimates[0], 5);
    }
    expect(far.y.map((row) => plot.y.categories[row])).toEqual(['e', 'd']);
    const pooled = marked(plot, 'Partly pooled');
    expect(far.x[0]).toBeGreaterThan(Math.max(...pooled.upper));
    expect(far.x[1]).toBeLessThan(Math.min(...pooled.lower));
    expect(marked(plotCatalogue.pooling.draw(inspection), 'Partly pooled').at).toEqual([5, 10, 12, 20, 20, 100]);
    expect(() => plotCatalogue.pooling.draw(inspection, 'x')).toThrow('Choose from "(Intercept) | g"');
  });

  test('thin many groups, and keep them all in the table', () => {
    const rows = Array.from({ length: 700 }, (_, g) => ({ g, yes: g % 11, no: 10 - (g % 11) }));
    const plot = plotCatalogue['group-effects'].draw(
      inspectGroups(fit('cbind(yes, no) ~ (1 | g)', rows, { method: 'mle' })),
    );
    expect(plot.note).toContain('500 of the 700 groups are shown');
    expect(marked(plot, 'Partly pooled').x.at(-1)).toBe(700);
    expect(plot.table.rows).toHaveLength(700);
  });
});
