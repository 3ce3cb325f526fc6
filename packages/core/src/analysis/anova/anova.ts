// Type II tests (Nelder 1977): each term against the model of all the terms that do not
// contain it. So neither the order of the terms nor the coding of a factor changes a test.
import * as z from 'zod';
import { type FitOptions, fitOptions } from '../../fit/options.ts';
import { type RowCounts, rowCounts } from '../../fit/row-counts.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import type { Encoding } from '../../formula/terms/encoding.ts';
import { frameWidth } from '../../formula/terms/term.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { type About, about } from '../predict/uncertainty.ts';
import { type ColumnTest, type Hypothesis, type TestKind, testColumns, testKindOf } from './test-columns.ts';

export interface TermTest extends ColumnTest {
  readonly term: string;
  /** The interactions that contain it, which its test leaves out of both models. */
  readonly without: readonly string[];
}

/** Group terms stay in every model, and are not tested. */
export interface Anova extends About, RowCounts {
  readonly test: TestKind;
  readonly tests: readonly TermTest[];

  /** Under a design, the denominator degrees of freedom of F. */
  readonly df?: number;
}

/** Each term's hypothesis, in the model's order. */
function termHypotheses({ columns, variables }: Encoding): (Hypothesis & Pick<TermTest, 'term' | 'without'>)[] {
  const ownerOf = variables.flatMap((variable, index) => Array<number>(frameWidth(variable)).fill(index));
  const terms = new Map<string, { owners: number[]; tested: number[] }>();
  for (const [j, { term, parts }] of columns.entries()) {
    if (parts.length === 0) continue;
    const known = terms.get(term) ?? { owners: parts.map(({ variable }) => ownerOf[variable]), tested: [] };
    known.tested.push(j);
    terms.set(term, known);
  }
  return Array.from(terms, ([term, { owners, tested }]) => {
    const containing = [...terms].filter(
      ([, other]) => other.owners.length > owners.length && owners.every((owner) => other.owners.includes(owner)),
    );
    return {
      term,
      tested,
      leftOut: containing.flatMap(([, other]) => other.tested),
      without: containing.map(([name]) => name),
    };
  });
}

function untestedWarnings(tests: readonly TermTest[], hasDesign: boolean): Warning[] {
  const untested = tests.filter(({ df, p }) => df > 0 && p === null).map(({ term }) => term);
  if (untested.length === 0) return [];
  const cause = hasDesign
    ? 'the design cannot tell so many coefficients apart, as when there are too few clusters. Merge levels, or use simpler terms'
    : 'a smaller model did not converge. Rescale or remove extreme predictors';
  return [{ code: 'untested', message: `There is no test of ${listed(untested)}: ${cause}.` }];
}

export function* anovaPlan(fit: Fit): Plan<Anova> {
  trainingOf(fit, 'a test of terms');
  if (fit.method === 'bayes') {
    const remedy = 'Fit with the method mle or firth, or compare the models with and without a term.';
    throw new ExpitError('unsupported', `A posterior has no tests of terms. ${remedy}`);
  }
  const { encoding, design } = fit;
  const hypotheses = termHypotheses(encoding);
  if (hypotheses.length === 0)
    throw new ExpitError('invalid-formula', 'The formula has no terms to test. Add a predictor.');
  const found = yield* testColumns(fit, hypotheses);
  const tests = hypotheses.map(({ term, without }, k) => ({ term, ...found[k], without }));
  return {
    ...about(fit, untestedWarnings(tests, design !== undefined)),
    ...rowCounts(fit),
    test: testKindOf(fit),
    tests,

    ...(design && { df: design.df }),
  };
}

/**
 * One test for each term of a classical fit: the object that `expit anova --json` prints.
 * @example
 * anova(fit('switch ~ dist100 * arsenic', wells, { method: 'mle' })).tests[2]; // { term: 'dist100:arsenic', df: 1, ... }
 */
export function anova(fit: Fit): Anova {
  return runPlan(anovaPlan(fit));
}

/** The options of a fit that is made only to be tested. */
export const anovaOptions = z.strictObject({
  method: z.enum(['mle', 'firth']).default('mle').describe('How to estimate the coefficients'),
  ...fitOptions.pick({
    link: true,
    integration: true,
    event: true,
    weights: true,
    samplingWeights: true,
    cluster: true,
    strata: true,
    robust: true,
    missing: true,
    where: true,
  }).shape,
});

/** Those options for `fit`, without the profile limits that no test needs. */
export const fitOptionsForAnova = (options: z.input<typeof anovaOptions>): FitOptions => ({
  ...parseOptions(anovaOptions, options),
  interval: 'wald',
});
