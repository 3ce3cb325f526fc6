import type { Fit, GroupedFits, Summary, Table } from '@expit/core';
import type { RunOptions } from '@expit/core/pool';
import { pool } from '../work/pool.ts';
import { summaries } from '../work/remembered.ts';
import { optionsOf, type Settings } from './settings.ts';

export interface SingleResult {
  readonly settings: Settings;
  readonly fit: Fit;
  readonly summary: Summary;
}

export interface GroupedResult {
  readonly settings: Settings;
  readonly groups: GroupedFits;
}

export type Result = SingleResult | GroupedResult;

export async function fitSettings(table: Table, settings: Settings, run: RunOptions): Promise<Result> {
  const formula = settings.formula.trim();
  const { by, ...options } = optionsOf(settings);
  if (by) return { settings, groups: await pool.run('fitGroups', [formula, table, { ...options, by }], run) };
  const { fit, summary } = await pool.pipe('fit', [formula, table, options], 'withSummary', run);
  summaries.set(fit, summary);
  return { settings, fit, summary };
}
