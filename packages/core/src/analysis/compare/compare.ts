import { type Data, rowPlace } from '../../data/table.ts';
import { declareData } from '../../fit/declare.ts';
import { fitPlan } from '../../fit/fit.ts';
import { type FitOptions, fitOptions } from '../../fit/options.ts';
import { rowCounts } from '../../fit/row-counts.ts';
import { withImpliedMethod } from '../../fit/settings.ts';
import { trainingOf } from '../../fit/training.ts';
import type { ClassicalModel, Fit } from '../../fit/types.ts';
import { prepareModel } from '../../formula/prepare.ts';
import { commonRows, filterRows } from '../../formula/rows.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions, pickOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { type LooOptions, looOptions } from '../loo/options.ts';
import { type CompareOptions, compareOptions } from './options.ts';
import { rankByAic, rankByElpd } from './rankings.ts';
import type { Comparison, NamedFit } from './types.ts';

/** Fits by name, or a list of them, which are then named by their formulas. */
export type Fits = Readonly<Record<string, Fit>> | readonly Fit[];

function checkCount(count: number): void {
  if (count === 0) throw new ExpitError('invalid-option', 'There are no models to compare.');
  checkLimit(count, limits.comparedModels, 'models to compare', 'Compare fewer at a time.');
}

/** Each fit with its name. Anything else in the place of `fits` is refused. */
export function nameFits(fits: Fits): NamedFit[] {
  if (typeof fits !== 'object' || fits === null || typeof (fits as Record<string, unknown>).formula === 'string') {
    throw new ExpitError(
      'invalid-option',
      'Give the fits together, as in compare({ near, both }) or compare([near, both]).',
    );
  }
  checkCount(Object.keys(fits).length);
  return Object.entries(fits).map(([name, fit]) => {
    if (typeof fit === 'string')
      throw new ExpitError('invalid-option', 'compare takes fits. For formulas, use compareFormulas.');
    trainingOf(fit, 'a comparison');
    return { name: Array.isArray(fits) ? fit.formula : name, fit };
  });
}

function checkSameRows([first, ...others]: readonly NamedFit[]): void {
  const base = first.fit.training;
  for (const { name, fit } of others) {
    const { table, yes, no } = fit.training;
    const hasSameRows =
      yes.length === base.yes.length && yes.every((_, i) => rowPlace(table, i).row === rowPlace(base.table, i).row);
    if (hasSameRows && yes.every((events, i) => events === base.yes[i] && no[i] === base.no[i])) continue;
    const [difference, remedy] = hasSameRows
      ? ['outcomes', 'Give them the same outcome, event and weights.']
      : ['rows', 'Fit both to the rows that they have in common, as compareFormulas does.'];
    const cause = `${first.name} and ${name} were fitted to different ${difference}, so their scores cannot be compared.`;
    throw new ExpitError('incomparable-models', `${cause} ${remedy}`);
  }
}

const isClassical = (named: NamedFit): named is NamedFit & { fit: Fit<ClassicalModel> } => named.fit.method !== 'bayes';

export function* comparePlan(fits: Fits, options: LooOptions = {}): Plan<Comparison> {
  const named = nameFits(fits);
  const { folds, exact, holdOut } = parseOptions(looOptions, options);
  checkSameRows(named);
  const [{ fit: first }] = named;
  const design = named.find(({ fit }) => fit.design)?.fit.design;
  const common = { ...rowCounts(first), event: first.outcome.event, ...(design && { design }) };
  if (!folds && !exact && holdOut === undefined && !design && named.every(isClassical))
    return { ...common, ...rankByAic(named) };
  return { ...common, ...(yield* rankByElpd(named, options)) };
}

/**
 * Ranks fits of the same rows, best first: by leave-one-out elpd, or by AIC if all are classical and none has a design.
 * @example
 * compare({ near, both }).models[1].elpdDiff; // -71.6
 */
export function compare(fits: Fits, options?: LooOptions): Comparison {
  return runPlan(comparePlan(fits, options));
}

export function* fitFormulasPlan(formulas: readonly string[], data: Data, options?: FitOptions): Plan<Fit[]> {
  const settings = parseOptions(fitOptions, withImpliedMethod(options));
  if (!Array.isArray(formulas)) {
    throw new ExpitError('invalid-option', "Give the formulas first, in a list, as in ['y ~ x', 'y ~ x + z'].");
  }
  checkCount(formulas.length);
  const declared = declareData(data, settings);
  const table = settings.where ? filterRows(declared, settings.where) : declared;
  const rows = commonRows(formulas, table, { weights: settings.weights });
  const shared = { ...settings, where: undefined };
  const allColumns = settings.prior
    ? formulas.flatMap((formula) => prepareModel(formula, rows, { weights: settings.weights }).encoding.columns)
    : [];
  const fits: Fit[] = [];
  for (const formula of formulas) fits.push(yield* fitPlan(formula, rows, shared, allColumns));
  return fits.map((fit) => ({ ...fit, dropped: table.rowCount - rows.rowCount }));
}

/**
 * Fits each formula to the rows that all of them can use, so that their estimates can be read side by side.
 * @example
 * fitFormulas(['switch ~ dist100', 'switch ~ dist100 + arsenic'], wells).map(({ n }) => n); // [3020, 3020]
 */
export function fitFormulas(formulas: readonly string[], data: Data, options?: FitOptions): Fit[] {
  return runPlan(fitFormulasPlan(formulas, data, options));
}

export function* compareFormulasPlan(
  formulas: readonly string[],
  data: Data,
  options?: CompareOptions,
): Plan<Comparison> {
  const settings = parseOptions(compareOptions, withImpliedMethod(options));
  // Profile limits would take time, and a comparison does not show them.
  const interval = settings.method === 'bayes' ? undefined : 'wald';
  const fits = yield* fitFormulasPlan(formulas, data, { ...pickOptions(fitOptions, settings), interval });
  return yield* comparePlan(fits, pickOptions(looOptions, settings));
}

/**
 * Fits each formula to the rows that all of them can use, and compares the fits. This is `expit compare`.
 * @example
 * compareFormulas(['switch ~ dist100', 'switch ~ dist100 + arsenic'], wells);
 */
export function compareFormulas(formulas: readonly string[], data: Data, options?: CompareOptions): Comparison {
  return runPlan(compareFormulasPlan(formulas, data, options));
}
