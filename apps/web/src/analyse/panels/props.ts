import type { OpenData } from '../data/dataset.ts';
import type { SingleResult } from '../fitting.ts';

export interface PanelProps {
  readonly data: OpenData;
  readonly result: SingleResult;
  /** Every model fitted to this data so far. */
  readonly results: readonly SingleResult[];
}
