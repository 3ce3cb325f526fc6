import { declareMissing } from '../data/missing/declare-missing.ts';
import type { Data, Table } from '../data/table.ts';
import { declareDesign } from '../formula/sample-design.ts';
import type { FitOptions } from './options.ts';
import { hasDesign } from './settings.ts';

/** The data with what the options say of it: its codes for missing values, and its design. Do this before taking rows. */
export function declareData(data: Data, options: FitOptions): Table {
  const table = declareMissing(data, options.missing);
  const { samplingWeights, cluster, strata, weights } = options;
  if (hasDesign(options)) return declareDesign(table, { samplingWeights, cluster, strata, weights });
  return table.design ? { ...table, design: undefined } : table;
}
