import { type Description, describe, type Table } from '@expit/core';
import { type Example, loadExample } from '@expit/core/examples';
import { quoteName } from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import type { Work } from '@expit/view';
import { pool } from '../work/pool.ts';
import type { Address } from './address.ts';
import type { Result } from './fitting.ts';
import type { Settings } from './settings.ts';

export interface Dataset {
  /** Differs between any two loads. */
  readonly id: number;
  readonly title: string;
  /** As a command would name it. */
  readonly source: string;
  readonly sheet?: string;
  readonly example?: Example;
  readonly table: Table;
  readonly description: Description;
  /** What the form starts with, and the view that is first shown. */
  readonly settings: Settings;
  readonly view: string;
  /** Joins a fit of `settings` that is already under way. */
  readonly firstFit?: Work<Result>;
}

let loads = 0;

export async function openExample({ example: name, settings, view = 'curve' }: Address): Promise<Dataset> {
  const example = await loadExample(name);
  const { title, table, formulas } = example;
  return {
    id: loads++,
    title,
    source: `example:${name}`,
    example,
    table,
    description: describe(table),
    settings: { formula: formulas[formulas.length - 1], ...settings },
    view,
  };
}

export async function openFile(file: File, sheet: string | undefined, options: RunOptions): Promise<Dataset> {
  const { table, description } = await pool.runOwn('read', [file, sheet], options);
  const outcome = description.columns.find(({ levelCount, histogram }) => (levelCount ?? histogram?.length) === 2);
  const formula = outcome ? `${quoteName(outcome.name)} ~ 1` : '';
  const { name } = file;
  return { id: loads++, title: name, source: name, sheet, table, description, settings: { formula }, view: 'data' };
}
