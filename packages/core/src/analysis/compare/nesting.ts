import type { Fit } from '../../fit/types.ts';
import type { DesignColumn } from '../../formula/terms/design.ts';
import type { GroupTerm } from '../../formula/terms/encoding.ts';
import { collapse } from '../../model/observations.ts';
import { openModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { sum } from '../../numeric/statistics.ts';

const groupingOf = ({ factors }: GroupTerm): string =>
  JSON.stringify(factors.map(({ expression }) => expression).sort());

/** Whether one group term's columns all vary, and are correlated, in another. */
const isWithin = (inner: GroupTerm, outer: GroupTerm): boolean =>
  groupingOf(inner) === groupingOf(outer) &&
  inner.columns.every(({ name }) => outer.columns.some((column) => column.name === name));

/** How many standard deviations a model's group terms have. */
export const sdCount = ({ encoding }: Fit): number => sum(encoding.groups.map(({ columns }) => columns.length));

/**
 * Whether every fit of `inner` is also one of `outer`. It is decided from the columns' values and not their names, so
 * `x` is nested in `poly(x, 2)` and in `factor(x)`.
 */
export function isNested(inner: Fit, outer: Fit): boolean {
  if (inner.options.link !== outer.options.link) return false;
  if (!inner.encoding.groups.every((term) => outer.encoding.groups.some((other) => isWithin(term, other))))
    return false;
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
