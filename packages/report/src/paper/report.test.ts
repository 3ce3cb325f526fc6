import { analyse, toTable } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { describe, expect, test } from 'vitest';
import { pickBlocks } from '../document.ts';
import { reportHtml } from '../files/html.ts';
import { cellText } from '../tables.ts';
import { report } from './report.ts';

const { table: birthwt } = await loadExample('birthwt');
const { table: contraception } = await loadExample('contraception');
const MLE = { method: 'mle' };
const texts = (blocks, id) => pickBlocks(blocks, id).map(({ text }) => text);
const methodsOf = (blocks) => texts(blocks, 'method').join('\n');
const linesOf = (blocks, id) => pickBlocks(blocks, id)[0].rows.map(({ cells }) => cells.map(cellText));
const figuresOf = (blocks) => blocks.filter(({ kind }) => kind === 'figure').map(({ id }) => id);

test("a posterior's report has every part, and its own priors and references", () => {
  const blocks = report('low ~ lwt + smoke', birthwt, { prior: 'smoke=student_t(7, 0, 1)', seed: 7, data: 'a b.csv' });
  expect(texts(blocks, 'section')).toEqual([
    ...['Rows', 'Estimates', 'Effects on the probability', 'Checks'],
    ...['Methods', 'References', 'To repeat this analysis'],
  ]);
  expect(figuresOf(blocks)).toEqual(['forest', 'curve', 'calibration', 'residuals']);
  // In R, 2.5 / sd(MASS::birthwt$lwt) is 0.08175.
  expect(methodsOf(blocks)).toContain(
    "normal(0, 2.5) for the intercept at the predictors' means; normal(0, 0.0818) for lwt; student_t(7, 0, 1) for smoke.",
  );
  const cited = new Set(methodsOf(blocks).match(/[A-Z]\w+(?= (et al\. |and \w+ )?\d{4}[;)])/g));
  expect(texts(blocks, 'reference').map((text) => text.split(' ')[0])).toEqual([...cited].sort());
  expect(pickBlocks(blocks, 'repeat')[0].facts.map(({ text }) => text)).toEqual([
    "expit report 'a b.csv' 'low ~ lwt + smoke' --prior 'smoke=student_t(7, 0, 1)' --seed 7 --output report.html",
    expect.stringMatching(/^expit \d+\.\d+\.\d+$/),
    '7',
  ]);
});

describe('the methods are true of', () => {
  const [small, grouped] = ['low ~ lwt + smoke', 'use ~ urban + (1 | district)'];
  const design = { samplingWeights: 'lwt', cluster: 'age' };
  test.each([
    ['maximum likelihood', small, MLE, /maximum likelihood\..*profile likelihood/, /prior|chain|penalised/],
    [
      "Wald's intervals",
      small,
      { ...MLE, interval: 'wald', level: 0.9 },
      /90% confidence intervals are Wald's/,
      /profile|95%/,
    ],
    [
      "Firth's method",
      small,
      { method: 'firth' },
      /Firth's .* penalised likelihood-ratio tests/,
      /maximum likelihood|Wald/,
    ],
    ['another link', small, { ...MLE, link: 'probit' }, /a probit regression/, /logistic|odds/],
    ['an approximation', small, { sampler: 'laplace' }, /Laplace's approximation/, /R-hat|Monte Carlo/],
    // birthwt has 24 different ages, and 24 - 1 less two slopes leaves 21.
    [
      'a design',
      small,
      design,
      /sampling weights lwt.* 24 clusters of age.* 21 degrees/,
      /profile|likelihood-ratio|strata/,
    ],
    ['robust errors', small, { robust: true }, /with the rows taken as drawn/, /weight/],
    // In R, quantile(MASS::birthwt$lwt, 0:3 / 3) is 80, 115, 132 and 250.
    ['a spline', 'low ~ ns(lwt, 3)', MLE, /knots at 115 and 132, and boundary knots at 80 and 250/, /restricted/],
    [
      'groups',
      grouped,
      { draws: 200, priorSd: 'normal(0, 2)' },
      /60 groups of district.*normal\(0, 2\), cut at zero/,
      /LKJ|exponential/,
    ],
    ['quadrature', grouped, MLE, /Gauss-Hermite quadrature/, /Laplace|prior/],
    [
      'validation',
      small,
      { ...MLE, bootstrap: 20, threshold: 0.3 },
      /20 bootstrap resamples.*net benefit/,
      /cross-validation/,
    ],
  ])('%s', (_, formula, options, said, unsaid) => {
    const methods = methodsOf(report(formula, formula === grouped ? contraception : birthwt, options));
    expect(methods).toMatch(said);
    expect(methods).not.toMatch(unsaid);
  });
});

test('every row is accounted for, over all the formulas', () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({
    y: i % 3 === 0,
    keep: i < 5 ? 0 : i < 7 ? null : 1,
    w: i === 7 ? 0 : 1,
    x: i >= 10 && i < 14 ? -99 : i % 7,
    z: i >= 12 && i < 15 ? null : i % 5,
  }));
  const blocks = report(['y ~ x', 'y ~ z'], rows, { ...MLE, where: 'keep == 1', weights: 'w', missing: '-99' });
  expect(linesOf(blocks, 'rows')).toEqual([
    ['In the data', '60'],
    ['Left out for not meeting keep == 1', '5'],
    ['Left out because a missing value left that condition undecided', '2'],
    ['Left out for a count or weight of zero', '1'],
    ['Left out for a missing value', '5'],
    ['  x', '4'],
    ['  z', '3'],
    ['Used', '47'],
  ]);
  expect(methodsOf(blocks).match(/fitted to 47 rows/g)).toHaveLength(2);
  expect(
    linesOf(blocks, 'ranking')
      .map(([name]) => name)
      .sort(),
  ).toEqual(['Model 1', 'Model 2']);
});

test('a spline is read against the reference that was given, in the models that have it', () => {
  const blocks = report(['low ~ lwt', 'low ~ ns(lwt, 3)'], birthwt, { ...MLE, reference: { lwt: 101 } });
  expect(pickBlocks(blocks, 'table')[1].rows.at(-1).cells[0]).toMatch(/ vs 101$/);
  expect(texts(blocks, 'linearity')).toHaveLength(1);
  expect(() => report('low ~ lwt', birthwt, { reference: { lwt: 101 } })).toThrow('the model has no curve');
});

test("the forest plot names terms by a file's variable labels", () => {
  const columns = birthwt.columns.map((column) => ({ ...column, label: `The ${column.name}` }));
  const [{ plot }] = pickBlocks(report('low ~ lwt + race', { ...birthwt, columns }, MLE), 'forest');
  expect(plot.y.categories).toEqual(['The lwt', 'The race', 'black', 'other', 'white']);
});

test('formulas of different outcomes are refused, since a report is about one', () => {
  expect(() => report(['low ~ lwt', 'smoke ~ lwt'], birthwt, MLE)).toThrow('different outcomes');
});

test('a fit that cannot be relied on says so first, and once', () => {
  const blocks = report(['low ~ lwt', 'low ~ age'], birthwt, { draws: 20 });
  expect(blocks[1]).toMatchObject({ kind: 'verdict', tone: 'bad', text: expect.stringMatching(/^Model 1: /) });
  const causes = texts(blocks, 'verdict').filter((text) => text.includes(blocks[1].text.slice(9)));
  expect(causes.filter((text) => text.startsWith('Model 1'))).toHaveLength(1);
});

test('it holds no rows of data', () => {
  const x = Array.from({ length: 200 }, (_, i) => (i % 4) + (i === 17 ? 0.4321 : 0));
  const data = toTable({ id: x.map((_, i) => `patient-${i}`), x, y: x.map((_, i) => i % 3 === 0) });
  const analysis = analyse('y ~ x', data, MLE);
  const [curve] = analysis.models[0].curves;
  expect(curve.observed).toBeNull();
  // The row with a value of its own has no point.
  expect(curve.shares.map((one) => one.x)).toEqual([0, 1, 2, 3]);
  expect(JSON.stringify(analysis)).not.toMatch(/patient|1\.4321/);
  expect(reportHtml(report('y ~ x', data, MLE))).not.toMatch(/patient|<script|(src|href)=/);
});

test('a model without predictors, and a multilevel one, get the parts that suit them', () => {
  expect(figuresOf(report('low ~ 1', birthwt, MLE))).not.toContain('curve');
  const blocks = report('use ~ urban + (1 + urban | district)', contraception, MLE);
  expect(figuresOf(blocks).filter((id) => id === 'group-effects')).toHaveLength(2);
  expect(linesOf(blocks, 'variation')).toHaveLength(3);
});

test('the methods count the rows that a filter could not decide, and say how a variance was tested', () => {
  const rows = Array.from({ length: 90 }, (_, k) => ({
    y: +(k % 7 < 1 + (k % 6)),
    g: k % 6,
    x: k % 30 === 9 ? null : k % 11,
    z: k < 4 ? null : k,
  }));
  const methods = methodsOf(report(['y ~ x', 'y ~ x + (1 | g)'], rows, { ...MLE, where: 'z < 80' }));
  expect(methods).toContain('undecided in 4 rows, which were left out too. Of the rest, 3 rows lacked a value');
  expect(methods).toContain('an even mixture of two chi-square');
});

test("several models under a design are not given one model's degrees of freedom", () => {
  const blocks = report(['low ~ lwt', 'low ~ lwt + smoke'], birthwt, { cluster: 'age' });
  expect(pickBlocks(blocks, 'about')[0].facts.find(({ label }) => label === 'Design').text).toBe('24 clusters of age');
});
