import type { Model } from '../../fit/types.ts';
import { LINK_WORK } from '../../numeric/kernel/workspace.ts';

/** The rough multiply-adds of one row. */
export function rowWork(model: Model): number {
  const count = model.method === 'bayes' ? model.draws[0].length : model.estimates.length;
  return 300 + count * (model.encoding.variables.length + LINK_WORK);
}
