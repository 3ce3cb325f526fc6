import { type DesignColumn, hasIntercept } from '../formula/terms/design.ts';
import { ExpitError } from '../runtime/errors.ts';
import type { SdDistribution } from './groups/variation.ts';
import type { Distribution, Prior } from './prior.ts';
import type { WorkingModel } from './working-model.ts';

/** The weakly informative scale of Gelman, Jakulin, Pittau and Su (2008), as rstanarm applies it. */
const DEFAULT_SCALE = 2.5;
const FORMS = 'Write normal(location, scale), student_t(df, location, scale), cauchy(location, scale) or flat';

/** A prior as the user wrote it, for the coefficient or term `target`, or else for all slopes. */
export interface WrittenPrior {
  readonly target: string | null;
  readonly distribution: Distribution;
}

function parseDistribution(text: string): Distribution {
  const [, family, list] = /^\s*([\w-]+)\s*(?:\(([^()]*)\)\s*)?$/.exec(text.toLowerCase()) ?? [];
  const numbers = list?.trim() ? list.split(',').map((item) => (item.trim() ? Number(item) : Number.NaN)) : [];
  if (family === 'flat' && numbers.length === 0) return { family };
  if (family === 'cauchy') numbers.unshift(1);
  const isStudent = family === 'cauchy' || family === 'student_t';
  const [df, location, scale] = isStudent ? numbers : [1, ...numbers];
  const isComplete = isStudent ? numbers.length === 3 : family === 'normal' && numbers.length === 2;
  if (!isComplete || !numbers.every(Number.isFinite)) {
    throw new ExpitError('invalid-option', `Cannot read the prior "${text.trim()}". ${FORMS}.`);
  }
  if (!(df > 0 && scale > 1e-100 && scale < 1e100)) {
    const message = `The prior "${text.trim()}" needs a scale, and any degrees of freedom, above zero and of a sane size.`;
    throw new ExpitError('invalid-option', message);
  }
  return isStudent ? { family: 'student_t', df, location, scale } : { family: 'normal', location, scale };
}

/** Reads the prior of group terms' standard deviations. Its default is rstanarm's for one varying intercept. */
export function parseSdPrior(text = 'exponential(1)'): SdDistribution {
  const rate = Number(/^\s*exponential\s*\(([^()]*)\)\s*$/i.exec(text)?.[1]);
  if (rate > 1e-100 && rate < 1e100) return { family: 'exponential', rate };
  const distribution = /^\s*(normal|student_t|cauchy)\s*\(/i.test(text) ? parseDistribution(text) : null;
  if (distribution && distribution.family !== 'flat') return distribution;
  const forms =
    'exponential(rate), or normal(0, scale), student_t(df, 0, scale) or cauchy(0, scale), which are cut at zero';
  throw new ExpitError(
    'invalid-option',
    `Cannot read the prior "${text.trim()}" for standard deviations. Write ${forms}.`,
  );
}

/** Reads priors such as `normal(0, 1)` and `income=student_t(3, 0, 1)`. One text may hold several, between semicolons. */
export function parsePriors(prior: string | readonly string[] = [], priorIntercept?: string): WrittenPrior[] {
  const written = [prior]
    .flat()
    .flatMap((text) => text.split(/(?<=\)|flat)\s*;/))
    .filter((text) => text.trim())
    .map((text) => {
      const equals = text.lastIndexOf('=');
      return {
        target: text.slice(0, Math.max(0, equals)).trim() || null,
        distribution: parseDistribution(text.slice(equals + 1)),
      };
    });
  if (priorIntercept === undefined) return written;
  return [...written, { target: '(Intercept)', distribution: parseDistribution(priorIntercept) }];
}

/** The columns that a prior's target names: one coefficient, or all of a term's. */
export function targetColumns(columns: readonly DesignColumn[], target: string): number[] {
  const matching = (simplify: (name: string) => string): number[] =>
    [...columns.keys()].filter((j) => [columns[j].name, columns[j].term].map(simplify).includes(simplify(target)));
  const exact = matching((name) => name);
  return exact.length > 0 ? exact : matching((name) => name.toLowerCase().replace(/[\s`]/g, ''));
}

/** The default prior for a model's design, overridden where the user wrote one. */
export function choosePrior(
  { columns, means, sds }: Pick<WorkingModel, 'columns' | 'means' | 'sds'>,
  written: readonly WrittenPrior[],
  isCentred: boolean,
  otherColumns: readonly DesignColumn[] = [],
): Prior {
  const forSlopes = written.findLast(({ target }) => target === null)?.distribution;
  const distributions = columns.map(({ parts }, j): Distribution => {
    // A constant column has no spread to scale by, so its size stands in.
    const size = sds[j] > 1e-12 * Math.abs(means[j]) ? sds[j] : Math.abs(means[j]) || 1;
    return (parts.length > 0 && forSlopes) || { family: 'normal', location: 0, scale: DEFAULT_SCALE / size };
  });
  for (const { target, distribution } of written) {
    if (target === null) continue;
    const chosen = targetColumns(columns, target);
    if (chosen.length === 0 && targetColumns(otherColumns, target).length === 0) {
      const names = columns.slice(0, 20).map(({ name }) => name);
      const known = `${names.join(', ')}${columns.length > names.length ? ' and more' : ''}`;
      throw new ExpitError('invalid-option', `A prior is given for "${target}", but the coefficients are ${known}.`);
    }
    for (const j of chosen) distributions[j] = distribution;
  }
  return { distributions, centres: isCentred && hasIntercept(columns) ? [...means] : null };
}
