import { readFileSync } from 'node:fs';
import { fit, readCsv, summary } from '@expit/core';
import { describe, expect, test } from 'vitest';
import { cellText, fitFacts, fitReport, fitVerdicts, pickBlocks } from '../index.ts';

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
  const [variation, effects] = pickBlocks(report, 'variation', 'group-effects:(Intercept) | herd');
  expect(variation.rows[0].cells.slice(0, 2).map(cellText)).toEqual(['sd((Intercept) | herd)', '0.64']);
  expect(variation.caption).toMatch(/Wald intervals$/);
  expect(effects.rows).toHaveLength(15);
  expect(effects.rows[0].cells.slice(0, 2).map(cellText)).toEqual(['1', '0.59']);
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
  const few = 'cbind(incidence, size - incidence) ~ (1 | period)';
  expect(tones(classical(few, cbpp))).toEqual(['warning']);
  expect(tones(summary(fit(few, cbpp)))).toEqual(['warning', 'good']);
});
