import { check, compareFormulas, effects, fit, summary } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { expect, test } from 'vitest';
import { checkReport } from './check.ts';
import { eventName } from './common.ts';
import { comparisonReport } from './comparison.ts';
import { fitReport, scaledTable } from './fit.ts';
import { effectSentences } from './sentences.ts';

const { table: birthwt } = await loadExample('birthwt');
const about = { outcome: 'y', event: '1', level: 0.95, at: 'average', measure: 'difference', variations: [] };
const step = (estimate, lower, upper) =>
  effectSentences({
    ...about,
    effects: [{ kind: 'slope', term: 'x', comparison: { step: 1, estimate, lower, upper } }],
  })[0];
const textsOf = (report, kind) => report.filter((block) => block.kind === kind).map(({ text }) => text);

test('an interval that spans zero claims no direction, and one that misses zero does not show zero', () => {
  expect(step(0.05, -0.1, 0.2)).toContain(
    'not clearly different (95% interval 10 percentage points lower to 20 higher)',
  );
  expect(step(0.2, 0.0002, 0.4)).toContain('interval 0.02 to 40)');
});

test('each predictor gets one sentence, whatever its levels', () => {
  const sentences = effectSentences(effects(fit('low ~ lwt + race + smoke', birthwt, { method: 'mle' })));
  expect(sentences).toHaveLength(3);
  expect(sentences[1]).toMatch(/race is black.*race is other.*it is white/);
});

test('failed diagnostics come before everything but the heading', () => {
  const report = fitReport(summary(fit('low ~ lwt + I(2 * lwt)', birthwt, { draws: 20, sampler: 'nuts' })));
  const tones = report.filter(({ kind }) => kind === 'verdict').map(({ tone }) => tone);
  expect(report[1]).toMatchObject({ kind: 'verdict', tone: 'bad' });
  expect(tones.at(-1)).toBe('warning');
  expect(tones).not.toContain('good');
});

test('a probit fit is never shown as odds ratios', () => {
  const model = fit('low ~ lwt', birthwt, { method: 'mle', link: 'probit' });
  expect(scaledTable(summary(model), { effects: effects(model), scale: 'odds' }).caption).toContain('probit scale');
});

test('the event is named for each kind of outcome', () => {
  const nameFor = (formula, options) => eventName(summary(fit(formula, birthwt, { method: 'mle', ...options })));
  expect(nameFor('low ~ 1', { event: 0 })).toBe('low = 0');
  expect(nameFor('age > 25 ~ 1')).toBe('age > 25');
  expect(nameFor('age > 25 ~ 1', { event: false })).toBe('not (age > 25)');
  expect(nameFor('cbind(ptl, ftv) ~ 1')).toBe('ptl');
  expect(nameFor('ifelse(age > 25, "old", "young") ~ 1')).toMatch(/ = young$/);
});

test('a comparison says whether a difference is clear', () => {
  const said = (...formulas) =>
    textsOf(comparisonReport(compareFormulas(formulas, birthwt, { method: 'mle' })), 'sentence')[0];
  expect(said('low ~ lwt', 'low ~ lwt + age')).toContain('about equally well');
  expect(said('low ~ 1', 'low ~ lwt')).toContain('test agrees (p = 0.014)');
  expect(said('low ~ age', 'low ~ lwt')).toContain('not clear');
  expect(said('low ~ 1', 'low ~ lwt + race + smoke + ht + ui')).toContain('clearly better than "low ~ 1"');
});

test('scores say which data they are on', () => {
  const model = fit('low ~ lwt', birthwt);
  const on = (options) =>
    checkReport(check(model, options))
      .find(({ kind }) => kind === 'facts')
      .facts.at(-1).text;
  expect(on({})).toContain('training');
  expect(on({ loo: true })).toContain('leave-one-out');
  expect(on({ heldOut: birthwt })).toContain('held-out');
});
