import { findColumn } from '../../data/find-column.ts';
import type { NumericColumn } from '../../data/table.ts';
import type { Fit } from '../../fit/types.ts';
import { parseStored } from '../../formula/expression/bind.ts';
import { namesIn } from '../../formula/syntax/syntax.ts';
import type { PredictorValue } from '../predict/options.ts';
import type { PredictorSummary } from '../predict/typical.ts';

/** The values of a predictor to compare, with the reference first, and what to call each. */
export interface Settings {
  readonly name: string;
  readonly term: string;
  readonly values: readonly PredictorValue[];
  readonly labels: readonly PredictorValue[];
}

export const columnsOf = (expression: string): string[] =>
  namesIn(parseStored(expression)).map(({ node }) => node.name);

/** For a number that enters as one factor of itself alone, as in `cut(age, 3)`: a value in each of its levels. */
function categories({ encoding, training }: Fit, name: string): Settings | null {
  const { variables, offsets } = encoding;
  const [only, ...others] = variables.filter(({ expression }) => columnsOf(expression).includes(name));
  const isAlone = others.length === 0 && !offsets.flatMap(columnsOf).includes(name);
  if (!only?.levels || !isAlone || columnsOf(only.expression).some((other) => other !== name)) return null;
  const index = variables.slice(0, variables.indexOf(only)).reduce((count, { width = 1 }) => count + width, 0);
  const cells = (findColumn(training.table, name) as NumericColumn).values;
  const values = only.levels.map((_, level) => cells[training.frame.variables[index].indexOf(level)]);
  return { name, term: only.expression, values, labels: only.levels };
}

/** What to compare for a predictor that has no slope: its levels, its categories, or else the ends of its range. */
export function settingsOf(fit: Fit, summary: PredictorSummary): Settings {
  const { name } = summary;
  const values = summary.kind === 'levels' ? summary.values : [summary.min, summary.max];
  return (summary.kind === 'range' && categories(fit, name)) || { name, term: name, values, labels: values };
}
