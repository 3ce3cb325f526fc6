// Other rows are scored under the model's design, as far as they have its columns.
import type { DesignSource, Table } from '../../data/table.ts';
import { sampleRows } from '../../fit/design/sampled-rows.ts';
import type { Design } from '../../fit/design/types.ts';
import type { Model, Training } from '../../fit/types.ts';
import { bindColumn } from '../../formula/bound-formula.ts';
import { combine } from '../../formula/expression/arithmetic.ts';
import { encodeOutcome, type OutcomeCounts } from '../../formula/outcome/outcome.ts';
import { declareDesign } from '../../formula/sample-design.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';

const PARTS = ['samplingWeights', 'cluster', 'strata'] as const;

function ifPresent(text: string | undefined, table: Table): string | undefined {
  try {
    return text && bindColumn(text, table) && text;
  } catch (error) {
    if (error instanceof ExpitError && error.code === 'unknown-column') return undefined;
    throw error;
  }
}

/** The whole table with the parts of the model's design that it has, and a warning of those that it lacks. */
export function declareHeldOutDesign(model: Model, table: Table): { table: Table; warnings: Warning[] } {
  if (!model.design) return { table: { ...table, design: undefined }, warnings: [] };
  const { options } = model;
  const source: DesignSource = Object.fromEntries(
    [...PARTS, 'weights' as const].map((part) => [part, ifPresent(options[part], table)]),
  );
  const absent = PARTS.flatMap((part) => (source[part] ? [] : (options[part] ?? [])));
  const message = `The rows scored have no ${listed(absent)}, so the scores go without that part of the model's design.`;
  return { table: declareDesign(table, source), warnings: absent.length > 0 ? [{ code: 'no-design', message }] : [] };
}

/** Rows that were taken from `whole`, with their sampling weights applied. */
export function underDesign(model: Model, rows: Training, whole: Table): { rows: Training; design?: Design } {
  const { table } = rows;
  if (!table.design) return { rows };
  const { source } = table.design;
  const trialsIn = ({ yes, no }: OutcomeCounts): Float64Array => combine('+', yes, no);
  const weights = source.weights
    ? combine('/', trialsIn(rows), trialsIn(encodeOutcome({ ...model.outcome, weights: null }, table)))
    : null;
  const sampled = sampleRows({ ...rows, encoding: model.encoding, weights }, whole);
  if (!sampled) return { rows };
  const { clusterCount, stratumSizes } = sampled.design;
  const design = {
    samplingWeights: source.samplingWeights ?? null,
    cluster: source.cluster ?? null,
    strata: source.strata ?? null,
    clusterCount,
    stratumCount: stratumSizes.length,
    df: Math.max(1, clusterCount - stratumSizes.length),
    share: sum(sampled.yes) / sum(trialsIn(sampled)),
  };
  return { rows: { ...rows, ...sampled }, design };
}
