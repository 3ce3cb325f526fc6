import { type Comparison, ExpitError, type Fit, type LooOptions, limits, type Table } from '@expit/core';
import { respaced } from '@expit/core/internal';
import type { Pool, RunOptions } from '@expit/core/pool';
import { useMemo } from 'react';
import { type Job, useJob } from './use-job.ts';

/** The settings that make a model what it is, however they were spelled. Its intervals only describe it. */
function modelSettings({ options: { level, interval, ...options }, outcome }: Fit): Record<string, unknown> {
  return { ...options, event: outcome.event, where: options.where && respaced(options.where) };
}

/** Each setting of a fit in a word or two, by its option's name. */
function settingLabels(fit: Fit): Record<string, string> {
  const labels = Object.entries(modelSettings(fit))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, ['method', 'link', 'prior'].includes(name) ? `${value}` : `${name} ${value}`]);
  return Object.fromEntries(labels);
}

const identity = (fit: Fit): string => JSON.stringify([fit.formula, Object.entries(settingLabels(fit)).sort()]);

/**
 * The models fitted so far, with one more. A repeat takes its twin's place, and past the limit the oldest goes.
 * @example
 * setModels((models) => addModel(models, fit));
 */
export function addModel(models: readonly Fit[], fit: Fit): readonly Fit[] {
  const twin = models.findIndex((other) => identity(other) === identity(fit));
  return twin >= 0 ? models.with(twin, fit) : [...models, fit].slice(-limits.comparedModels);
}

/**
 * A name for each model: its formula, and the settings that tell it from others with that formula.
 * @example
 * modelNames([logit, probit, both]); // ['y ~ x (logit)', 'y ~ x (probit)', 'y ~ x + z']
 */
export function modelNames(models: readonly Fit[]): string[] {
  return models.map((fit) => {
    const twins = models.filter(({ formula }) => formula === fit.formula);
    const labels = Object.entries(settingLabels(fit))
      .filter(([name, label]) => twins.some((other) => settingLabels(other)[name] !== label))
      .map(([, label]) => label);
    return labels.length > 0 ? `${fit.formula} (${labels.join(', ')})` : fit.formula;
  });
}

function question(fit: Fit): string {
  const { event, weights, samplingWeights, where } = modelSettings(fit);
  return JSON.stringify([fit.outcome.expression, event, weights, samplingWeights, where]);
}

/**
 * The models that answer the same question as `current`: the same outcome, event, weights and filter.
 * @example
 * comparableModels(models, both).length; // 2
 */
export const comparableModels = (models: readonly Fit[], current: Fit): Fit[] =>
  models.filter((fit) => question(fit) === question(current));

/**
 * Models to show side by side. Where they dropped different rows, they are refitted to those that all have.
 * @example
 * await onCommonRows(pool, [near, both], wells); // [near, both], as they are
 */
export async function onCommonRows(
  pool: Pick<Pool, 'run'>,
  fits: readonly Fit[],
  table: Table,
  run?: RunOptions,
): Promise<readonly Fit[]> {
  const isAlike = fits.length === 1 || fits.every(({ dropped }) => dropped === 0);
  return isAlike ? fits : pool.run('refitOnCommonRows', [fits, table], run);
}

type NamedFits = Readonly<Record<string, Fit>>;

interface Ranking {
  readonly comparison: Comparison;
  /** Why each model that could not be scored was not. */
  readonly refusals: ReadonlyMap<Fit, string>;
}

/** Ranks the models, or if that fails, those that can be ranked. */
export async function rankModels(
  pool: Pick<Pool, 'run'>,
  fits: NamedFits,
  table: Table,
  run: RunOptions,
  options?: LooOptions,
): Promise<Ranking> {
  const rank = (entries: readonly (readonly [string, Fit])[]): Promise<Comparison | ExpitError> =>
    pool.run('compareOnCommonRows', [Object.fromEntries(entries), table, options], run).catch((error) => {
      if (error instanceof ExpitError && error.code !== 'cancelled') return error;
      throw error;
    });
  const entries = Object.entries(fits);
  const refusals = new Map<Fit, string>();
  let comparison = await rank(entries);
  if (comparison instanceof ExpitError) {
    // Each is tried beside one that passed. A posterior goes first, since beside it all are cross-validated.
    const passed: typeof entries = [];
    for (const entry of entries.toSorted(
      ([, a], [, b]) => Number(b.method === 'bayes') - Number(a.method === 'bayes'),
    )) {
      const trial = await rank([...passed.slice(0, 1), entry]);
      if (trial instanceof ExpitError) refusals.set(entry[1], trial.message);
      else passed.push(entry);
    }
    if (passed.length > 0) comparison = await rank(passed);
  }
  if (comparison instanceof ExpitError) throw comparison;
  return { comparison, refusals };
}

export interface ModelComparison extends Job<Comparison> {
  /** The models that are ranked, by their names in the comparison. */
  readonly compared: NamedFits;
  /** Those that answer another question than the current model, or could not be scored. */
  readonly leftOut: readonly Fit[];
  /** Why a model is left out, as a sentence. */
  readonly reasonFor: (fit: Fit) => string;
}

const OTHER_QUESTION = 'Its outcome, event, weights or filter differ.';

/**
 * Ranks the models that are comparable with `current`, on their common rows of `table`. It works only while `isShown`.
 * @example
 * const { value, compared, leftOut } = useComparison(pool, table, models, both, tab === 'compare');
 */
export function useComparison(
  pool: Pick<Pool, 'run'>,
  table: Table | null,
  models: readonly Fit[],
  current: Fit | null,
  isShown = true,
  options: LooOptions = {},
): ModelComparison {
  // The first comparable model stands for the rest, so that choosing among them ranks nothing again.
  const first = current && comparableModels(models, current)[0];
  const rivals = useMemo(() => {
    const fits = first ? comparableModels(models, first) : [];
    return Object.fromEntries(modelNames(fits).map((name, index) => [name, fits[index]]));
  }, [models, first]);
  const job = useJob(isShown && table && first ? (run) => rankModels(pool, rivals, table, run, options) : null, [
    rivals,
    table,
    JSON.stringify(options),
  ]);
  const refusals = job.isStale ? undefined : job.value?.refusals;
  const ranked = Object.entries(rivals).filter(([, fit]) => !refusals?.has(fit));
  return {
    ...job,
    value: job.value?.comparison ?? null,
    compared: Object.fromEntries(ranked),
    leftOut: models.filter((fit) => !ranked.some(([, one]) => one === fit)),
    reasonFor: (fit) => refusals?.get(fit) ?? OTHER_QUESTION,
  };
}
