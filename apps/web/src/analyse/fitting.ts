import type { GroupedFits } from '@expit/core';
import type { RunOptions } from '@expit/core/pool';
import { addModel } from '@expit/view';
import type { Summarised } from '@expit/view/jobs';
import type { Analysis } from '../shell/address.ts';
import { pool } from '../work/pool.ts';
import { type OpenData, startingFormula } from './data/dataset.ts';
import { optionsOf, type Settings, settingsKey } from './settings.ts';

export interface SingleResult extends Summarised {
  readonly settings: Settings;
}

export interface GroupedResult {
  readonly settings: Settings;
  readonly groups: GroupedFits;
}

export type Result = SingleResult | GroupedResult;

export const settingsOf = (data: OpenData, analysis: Analysis): Settings => ({
  formula: startingFormula(data),
  ...analysis.settings,
});

/** Fits a model and adds it to those of its data, unless it is one of them already, as after Back. */
export async function fitSettings({ table, results }: OpenData, settings: Settings, run: RunOptions): Promise<Result> {
  const known = results.get().find((one) => settingsKey(one.settings) === settingsKey(settings));
  if (known) return known;
  const formula = settings.formula.trim();
  const { by, ...options } = optionsOf(settings);
  if (by) return { settings, groups: await pool.run('fitGroups', [formula, table, { ...options, by }], run) };
  const result = { settings, ...(await pool.pipe('fit', [formula, table, options], 'withSummary', run)) };
  const earlier = results.get();
  const fits = earlier.map(({ fit }) => fit);
  results.set(addModel(fits, result.fit).map((fit) => earlier[fits.indexOf(fit)] ?? result));
  return result;
}
