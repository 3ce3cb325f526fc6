// Work that the workbench and the page both do on the pool's threads. It has no React, so a worker can import it.
import { type Description, describe, type Fit, type Summary, summary, type Table } from '@expit/core';
import type { Example } from '@expit/core/examples';
import type { ReadOptions } from '@expit/core/read';

/** The choices made in reading a file, which a command needs in order to read it alike. */
export type Reading = Omit<ReadOptions, 'name' | 'size' | 'onProgress'>;

export interface Dataset {
  /** As a command would name it: a path, or `example:wells`. */
  readonly source: string;
  readonly reading: Reading;
  readonly table: Table;
  readonly description: Description;
  readonly example?: Omit<Example, 'table'>;
}

/**
 * A table that was read from a file, described.
 * @example
 * fileDataset('trial.xlsx', await readData(bytes, { sheet: 2 }), { sheet: 2 });
 */
export const fileDataset = (source: string, table: Table, reading: Reading = {}): Dataset => ({
  source,
  reading,
  table,
  description: describe(table),
});

/**
 * A bundled example, described.
 * @example
 * exampleDataset(await loadExample('wells')).source; // 'example:wells'
 */
export const exampleDataset = ({ table, ...example }: Example): Dataset => ({
  ...fileDataset(`example:${example.name}`, table),
  example,
});

export interface Summarised {
  readonly fit: Fit;
  readonly summary: Summary;
}

/**
 * A fit with its summary, for `pool.pipe`.
 * @example
 * await pool.pipe('fit', [formula, table], 'withSummary');
 */
export const withSummary = (fit: Fit): Summarised => ({ fit, summary: summary(fit) });
