// The data sets in the tab: the examples that were opened, and one file of the user's own. None is stored anywhere.
import { loadExample } from '@expit/core/examples';
import { quoteName } from '@expit/core/internal';
import { type Dataset, exampleDataset } from '@expit/view/jobs';
import type { DataKey } from '../../shell/address.ts';
import { Store } from '../../shell/store.ts';
import type { SingleResult } from '../fitting.ts';

/** A data set, with the models fitted to it so far. */
export interface OpenData extends Dataset {
  readonly key: DataKey;
  /** The user's own file, or the cells that were pasted. */
  readonly file?: File;
  readonly results: Store<readonly SingleResult[]>;
  /** Other rows: those on which its models are checked, and those over which they are averaged. */
  readonly heldOut: Store<Dataset | null>;
  readonly population: Store<Dataset | null>;
}

export const PASTED = 'pasted.txt';

export const datasets = new Store<readonly OpenData[]>([]);

export const ownData = (all = datasets.get()): OpenData[] => all.filter(({ file }) => file);

addEventListener('beforeunload', (event) => {
  if (ownData().length > 0) event.preventDefault();
});

const opened = (dataset: Dataset, key: DataKey): OpenData => ({
  ...dataset,
  key,
  results: new Store<readonly SingleResult[]>([]),
  population: new Store<Dataset | null>(null),
  heldOut: new Store<Dataset | null>(null),
});

export async function openExample(name: string): Promise<OpenData> {
  const data = opened(exampleDataset(await loadExample(name)), name);
  if (!datasets.get().some(({ key }) => key === name)) datasets.set([...datasets.get(), data]);
  return datasets.get().find(({ key }) => key === name) ?? data;
}

let readings = 0;

/** Keeps a reading of a file beside the others of that file, such as its sheets. Any other file is let go. */
export function keepOwn(file: File, dataset: Dataset): OpenData {
  const data = { ...opened(dataset, readings++), file };
  datasets.set([...datasets.get().filter((other) => !other.file || other.file === file), data]);
  return data;
}

export function titleOf({ example, source, table }: Dataset): string {
  const name = example?.title ?? (source === PASTED ? 'Pasted data' : source);
  return table.workbook && table.workbook.sheets.length > 1 ? `${name}: ${table.workbook.sheet}` : name;
}

/** An example's fullest model, or else the first column with two values and no predictors. */
export function startingFormula({ example, description }: Dataset): string {
  const outcome = description.columns.find(({ levelCount, histogram }) => (levelCount ?? histogram?.length) === 2);
  return example?.formulas.at(-1) ?? (outcome ? `${quoteName(outcome.name)} ~ 1` : '');
}

const WIDEST_CODES = 60;

/** The columns that could divide rows into subgroups: those with levels, or with a few whole numbers. */
export const subgroupColumns = ({ description }: Dataset): string[] =>
  description.columns
    .filter(
      ({ levelCount, min, max }) =>
        levelCount !== undefined ||
        (Number.isInteger(min) && Number(max) - Number(min) < WIDEST_CODES && Number.isInteger(max)),
    )
    .map(({ name }) => name);
