import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear, failure } from '../../../test/helpers.ts';
import { effects, fit, inspectDraws, inspectGroups, loadModel, saveModel, summary } from '../../index.ts';

const reference = JSON.parse(fixtureText('reference/pooling.json'));
const women = dataset('contraception.csv');
const classical = (formula, options?) => fit(formula, women, { method: 'mle', interval: 'wald', ...options });
const slopes = classical('use ~ urban + age + (1 + urban | district)');
const groupAt = ({ groups }, label) => groups.find(({ level }) => level === label);

describe('unpooled estimates', () => {
  test.each([
    ['slopes', slopes],
    ['crossed', classical('use ~ urban + (1 | district) + (1 | livch)')],
  ])("are each group's own glm, with %s", (name, model) => {
    const { varying } = inspectGroups(model);
    for (const { level, estimate, se } of reference[name]) {
      for (const j of estimate.keys()) {
        const { unpooled } = groupAt(varying[j], level);
        expectNear(unpooled.estimate, estimate[j], 1e-3);
        expectNear(unpooled.se, se[j], 1e-4);
      }
    }
  });

  test("are absent where a group's rows cannot give them", () => {
    const [intercept, slope] = inspectGroups(slopes).varying;
    expect([intercept.name, slope.name]).toEqual(['(Intercept) | district', 'urban[yes] | district']);
    // District 11 has no user, and district 2 no town.
    expect(groupAt(intercept, '11')).toMatchObject({ trials: 21, events: 0, unpooled: null });
    expect(groupAt(intercept, '2').unpooled).not.toBeNull();
    expect(groupAt(slope, '2').unpooled).toBeNull();
  });

  test("of counts are the log-odds of a group's share, and its pooled effect is nearer zero", () => {
    const data = { g: [...'abcdef'], yes: [2, 9, 14, 40, 1, 70], no: [8, 11, 6, 160, 1, 30] };
    const model = fit('cbind(yes, no) ~ (1 | g)', data, { method: 'mle' });
    for (const [i, { estimate, unpooled }] of inspectGroups(model).varying[0].groups.entries()) {
      expectNear(unpooled.estimate, Math.log(data.yes[i] / data.no[i]) - model.estimates[0], 1e-6);
      expectNear(unpooled.se, Math.sqrt(1 / data.yes[i] + 1 / data.no[i]), 1e-6);
      expect(estimate / unpooled.estimate).toSatisfy((share) => share > 0 && share < 1);
    }
  });

  test('need group terms, and the rows', () => {
    expect(failure(() => inspectGroups(classical('use ~ urban'))).message).toMatch(/Add a group term/);
    expect(failure(() => inspectGroups(loadModel(saveModel(slopes)))).message).toMatch(/no training rows/);
  });
});

describe('how much groups differ', () => {
  const gapOf = (model) => Object.values(effects(model).groupSpread[0].probability.gap);
  const near = (values) => values.map((value) => expect.closeTo(value, 3));

  test("follows from lme4's sd and its profile limits", () => {
    const model = classical('use ~ urban + (1 | district)', { interval: 'profile' });
    expect(gapOf(model)).toEqual(near([reference.loneGap, ...reference.loneLimits]));
  });

  test('is taken at the typical row, wherever the zero of a varying slope lies', () => {
    const expected = near([reference.ruralGap, ...reference.ruralLimits]);
    expect(gapOf(slopes)).toEqual(expected);
    expect(gapOf(classical('use ~ urban + age + (1 + I(2 * (urban == "yes") + 30) | district)'))).toEqual(expected);
    const [{ at, slopes: ranges }] = effects(slopes).groupSpread;
    expect(at).toEqual({ urban: 'no' });
    expect([ranges[0].low, ranges[0].high]).toEqual(near(reference.slopeRange));
  });

  test("has no range for a level's own effect, which is no difference from the reference", () => {
    expect(effects(classical('use ~ urban + (0 + urban | district)')).groupSpread[0].slopes).toEqual([]);
  });

  test('in a posterior is the gap at the limits of the sd', () => {
    const model = fit('use ~ (1 | district)', women, { chains: 2, draws: 300 });
    const gap = (sd) =>
      [1, -1].map((side) => 1 / (1 + (1175 / 759) * Math.exp(-side * 1.281552 * sd))).reduce((a, b) => a - b);
    const [{ lower, upper }] = summary(model).variation;
    expect(gapOf(model).slice(1)).toEqual(near([lower, upper].map(gap)));
  });
});

test("the draws of an sd or a group effect can be inspected, and an sd's density stops at zero", () => {
  const alike = { g: [...'abcdef'], yes: [5, 5, 5, 5, 5, 5], no: [5, 5, 5, 5, 5, 5] };
  const model = fit('cbind(yes, no) ~ (1 | g)', alike);
  const { variation, groupEffects } = summary(model);
  const { estimate, density } = inspectDraws(model, { coefficient: 'sd((Intercept)|g)' });
  expect(estimate).toBe(variation[0].estimate);
  expect(density.x[0]).toBe(0);
  const heights = density.density;
  expectNear((heights.reduce((a, b) => a + b) - heights[0] / 2) * density.x[1], 1, 0.005);
  expect(heights[0]).toBeGreaterThan(0.8 * Math.max(...heights));
  expect(inspectDraws(model, { coefficient: '(Intercept) | g[c]' }).estimate).toBe(groupEffects[2].estimate);
});
