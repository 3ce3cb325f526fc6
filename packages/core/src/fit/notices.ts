// The warnings and refusals of a fit.

import type { DesignColumn } from '../formula/terms/design.ts';
import type { Encoding } from '../formula/terms/encoding.ts';
import type { Convergence } from '../inference/diagnostics/convergence.ts';
import type { Separation } from '../inference/optimise/separation.ts';
import { MAX_RHAT, MIN_ESS, type Posterior } from '../inference/posterior/sample.ts';
import { aliases, type WorkingModel } from '../model/working-model.ts';
import { ExpitError, type Warning } from '../runtime/errors.ts';
import { listed } from '../runtime/lists.ts';

type Named = Pick<DesignColumn, 'name'>;

const named = (columns: readonly Named[], indices: readonly number[]): string =>
  listed(indices.map((j) => columns[j].name));

/** A working model, with the variables that give the names of reference levels where they are at hand. */
export type NamedModel = WorkingModel &
  Partial<Pick<Encoding, 'variables'>> & {
    /** The methods that could fit this model to separated rows. By default both can. */
    readonly rescuers?: readonly (keyof typeof RESCUES)[];
  };

const RESCUES = { bayes: 'the method bayes with its default prior', firth: 'the method firth' };

function describeSeparation({ columns, variables }: NamedModel, separation: Separation): string {
  if (columns[separation.columns[0]]?.parts.length === 0)
    return 'Every row has the same outcome, which the (Intercept) alone predicts perfectly';
  const references = separation.references.map((term) => {
    const level = variables?.find(({ expression }) => expression === term)?.levels?.[0];
    return level === undefined ? `${term}'s reference level` : `${term}[${level}] (the reference level)`;
  });
  const causes = [...references, ...separation.columns.map((j) => columns[j].name)];
  const extent = separation.isComplete ? 'in every row (complete separation)' : 'in some rows (partial separation)';
  return `${listed(causes)} ${causes.length > 1 ? 'predict' : 'predicts'} the outcome perfectly ${extent}`;
}

export function separationError(model: NamedModel, separation: Separation, isBayes: boolean): ExpitError {
  const consequence = isBayes ? 'a flat prior gives no posterior' : 'the maximum likelihood estimate does not exist';
  const { rescuers = ['bayes', 'firth'] } = model;
  const remedy =
    rescuers.length > 0
      ? `Use ${rescuers.map((method) => RESCUES[method]).join(', or ')}.`
      : 'Merge rare levels, or leave the term out.';
  const message = `${describeSeparation(model, separation)}, so ${consequence}. ${remedy}`;
  const column = separation.references[0] ?? model.columns[separation.columns[0]].term;
  return new ExpitError('separation', message, { column });
}

export function separationWarning(model: NamedModel, separation: Separation, isBayes: boolean): Warning {
  const setter = isBayes ? 'prior' : 'Firth penalty';
  const own = separation.columns.length > 1 ? 'these coefficients' : 'this coefficient';
  const subject = separation.references.length > 0 ? 'the intercept and of every comparison with such a level' : own;
  const consequence = `The data give only a direction, and the ${setter} sets the size of ${subject}.`;
  return { code: 'separation', message: `${describeSeparation(model, separation)}. ${consequence}` };
}

export function tailWarnings(columns: readonly DesignColumn[], noVariance: readonly number[]): Warning[] {
  if (noVariance.length === 0) return [];
  const message = `The posterior of ${named(columns, noVariance)} keeps the prior's heavy tail, and has no SD and no mean that draws can estimate. The median and the MAD SD stand in their place.`;
  return [{ code: 'no-mean', message }];
}

export function describeAliases(model: WorkingModel): string {
  const { columns } = model;
  const clauses = aliases(model).map(({ column, partners }) =>
    partners.length > 0
      ? `${columns[column].name} is aliased with ${named(columns, partners)}`
      : `${columns[column].name} is always zero`,
  );
  return listed(clauses, '; ');
}

export function aliasWarnings(model: WorkingModel, isBayes: boolean): Warning[] {
  if (model.free.every(Boolean)) return [];
  const consequence = isBayes
    ? 'The data cannot tell such coefficients apart, so the prior does.'
    : 'A column that adds nothing to the earlier ones is left out, and has no estimate.';
  return [{ code: 'aliased', message: `${describeAliases(model)}. ${consequence} Remove the redundant terms.` }];
}

export function samplingWarnings(columns: readonly Named[], { convergence, sampling }: Posterior): Warning[] {
  const warnings: Warning[] = [];
  const warnOf = (code: string, fails: (one: Convergence) => boolean, finding: string, remedy: string): void => {
    const failing = [...convergence.keys()].filter((j) => fails(convergence[j]));
    if (failing.length > 0) warnings.push({ code, message: `${finding} for ${named(columns, failing)}. ${remedy}` });
  };
  const remedy = 'Ask for more draws, or use narrower priors.';
  warnOf(
    'high-rhat',
    ({ rhat }) => !(rhat <= MAX_RHAT),
    `The chains disagree (R-hat over ${MAX_RHAT})`,
    `Do not rely on this fit. ${remedy}`,
  );
  warnOf(
    'low-ess',
    ({ essBulk, essTail }) => !(Math.min(essBulk, essTail) >= MIN_ESS),
    `There are under ${MIN_ESS} effective draws`,
    remedy,
  );
  if (sampling.divergences > 0) {
    const message = `${sampling.divergences} of the sampler's moves diverged, so it may have missed part of the posterior. Use narrower priors.`;
    warnings.push({ code: 'divergences', message });
  }
  if (sampling.sampler === 'laplace') {
    const message =
      'These draws come from the Laplace approximation, which misses any skew. Leave the sampler on auto for exact ones.';
    warnings.push({ code: 'approximate', message });
  }
  return warnings;
}
