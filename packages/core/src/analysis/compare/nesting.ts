import type { Fit } from '../../fit/types.ts';
import type { DesignColumn } from '../../formula/terms/design.ts';
import { collapse } from '../../model/observations.ts';
import { openModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';

/**
 * Whether every fit of `inner` is also one of `outer`. It is decided from the columns' values and not their names, so
 * `x` is nested in `poly(x, 2)` and in `factor(x)`.
 */
export function isNested(inner: Fit, outer: Fit): boolean {
  if (inner.options.link !== outer.options.link) return false;
  const [small, large] = [inner.training.frame, outer.training.frame];
  const offsetGap = new Float64Array(large.rowCount).map((_, i) => (small.offset?.[i] ?? 0) - (large.offset?.[i] ?? 0));
  const variables = [...large.variables, ...small.variables, offsetGap];
  const added: DesignColumn[] = [
    ...inner.encoding.columns.map((column) => ({
      ...column,
      parts: column.parts.map(({ variable, level }) => ({ variable: variable + large.variables.length, level })),
    })),
    { name: 'offset', term: 'offset', parts: [{ variable: variables.length - 1, level: null }] },
  ];
  const observations = collapse({ ...outer.training, frame: { ...large, variables } });
  const joint = openModel([...outer.encoding.columns, ...added], observations, outer.options.link);
  return closing(joint, ({ free }) => !free.slice(-added.length).includes(true));
}
