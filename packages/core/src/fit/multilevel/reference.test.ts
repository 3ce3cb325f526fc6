import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear } from '../../../test/helpers.ts';
import { fit, summary } from '../../index.ts';

const cases = JSON.parse(fixtureText('reference/multilevel.json'));
const { maxima, profiles } = JSON.parse(fixtureText('reference/multilevel-terms.json'));

describe.each(cases)('$formula', ({ data, formula, bayes, mle }) => {
  test("the posterior is Stan's, and passes its diagnostics", () => {
    const result = summary(fit(formula, dataset(data)));
    expect(result.warnings.filter(({ code }) => code !== 'few-groups')).toEqual([]);
    for (const part of ['coefficients', 'variation', 'groupEffects']) {
      for (const [j, { name, mean, sd, mcse, q025, q975 }] of (bayes[part] ?? []).entries()) {
        const ours = result[part][j];
        if (part === 'groupEffects') expect(`${ours.group} ${ours.level}`).toBe(name);
        if (part === 'variation') expect(name).toContain(`${ours.group} ${ours.kind}`);
        const error = Math.hypot(mcse, sd / Math.sqrt(Math.min(ours.essBulk, ours.essTail)));
        expectNear(ours.estimate, mean, 4 * error, name);
        // A normal's sd has 0.7 of its mean's error and a limit 2.7 times it. The long tail of an sd has more.
        const skew = Math.max(1, (q975 - mean) / (mean - q025));
        expectNear(ours.se, sd, 4 * error * skew, `sd of ${name}`);
        expectNear(ours.lower, q025, 4 * 2.7 * error, `lower limit of ${name}`);
        expectNear(ours.upper, q975, 4 * 2.7 * error * skew, `upper limit of ${name}`);
      }
    }
  }, 60_000);

  test.runIf(mle)("the maximum is R's", () => {
    const result = summary(fit(formula, dataset(data), { method: 'mle', interval: 'wald' }));
    expect([result.integration, result.warnings]).toEqual([mle.integration, []]);
    for (const [j, { name, estimate, se }] of mle.coefficients.entries()) {
      expectNear(result.coefficients[j].estimate, estimate, 0.01 * se, name);
      expectNear(result.coefficients[j].se, se, 0.02 * se, name);
    }
    for (const [j, { name, estimate }] of mle.variation.entries()) {
      expectNear(result.variation[j].estimate, estimate, 0.01 * result.variation[j].se, name);
    }
    if (mle.logLikelihood) expectNear(result.logLikelihood, mle.logLikelihood, 0.01);
  });
});

test.each(maxima)("$formula with the $link link has glmmTMB's maximum, AIC and group effects", (expected) => {
  const { data, formula, link, estimates, errors, sds, aic, effects } = expected;
  const result = summary(
    fit(formula, dataset(data), { method: 'mle', link, integration: 'laplace', interval: 'wald' }),
  );
  for (const [j, { name, estimate, se }] of result.coefficients.entries()) {
    expectNear(estimate, estimates[j], 0.01 * errors[j], name);
    expectNear(se, errors[j], 0.02 * errors[j], name);
  }
  const ours = result.variation.filter(({ kind }) => kind === 'sd').sort((a, b) => a.estimate - b.estimate);
  for (const [j, sd] of [sds].flat().entries()) expectNear(ours[j].estimate, sd, 0.002);
  expectNear(result.aic, aic, 0.02);
  for (const { group, level, estimate, se } of effects) {
    const own = result.groupEffects.filter((effect) => effect.group === group && effect.level === level);
    const [nearest] = own.sort((a, b) => Math.abs(a.estimate - estimate) - Math.abs(b.estimate - estimate));
    expectNear(nearest.estimate, estimate, 0.002, level);
    expectNear(nearest.se, se, 0.002 + 0.02 * se, level);
  }
});

test.each(profiles)("$formula has lme4's profile limits", ({ data, formula, limits }) => {
  const { variation } = summary(fit(formula, dataset(data), { method: 'mle', integration: 'laplace' }));
  for (const [j, { lower, upper, se }] of variation.entries()) {
    expectNear(lower, limits[j][0], 0.01 * se);
    expectNear(upper, limits[j][1], 0.01 * se);
  }
});
