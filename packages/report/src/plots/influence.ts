import type { Loo } from '@expit/core';
import { whole } from '../numbers.ts';
import { influenceNames } from '../results/rows.ts';
import { counted } from '../words.ts';
import { axis, valuesTable } from './parts.ts';
import type { Plot, PointsMark } from './plot.ts';

/** Past this many rows, this many of the most influential are shown, and as many again of the others. */
const MOST_POINTS = 2000;

const meanings = {
  pLoo: 'p_loo is the log score that a row loses when the fit has not seen it.',
  cook: "Cook's distance is how far the estimates move without a row.",
};

/**
 * Each row's influence on the fit. Rows whose Pareto k is too high are marked.
 * @example
 * influencePlot(loo(both));
 */
export function influencePlot({ formula, rows, influence, influential, pointwise }: Loo): Plot {
  const name = influenceNames[influence.measure];
  const values = Float64Array.from(influence.values, (value) => value ?? Number.NEGATIVE_INFINITY);
  const cut = values.toSorted().at(-MOST_POINTS) ?? Number.NEGATIVE_INFINITY;
  const stride = rows.length > 2 * MOST_POINTS ? Math.ceil(rows.length / MOST_POINTS) : 1;
  const flagged = new Set(influential.map(({ row }) => row));
  const isShown = (i: number): boolean => values[i] > cut || i % stride === 0 || flagged.has(rows[i]);
  const shown = [...rows.keys()].filter((i) => influence.values[i] !== null && isShown(i));
  const points = (isFlagged: boolean): Pick<PointsMark, 'kind' | 'x' | 'y' | 'rows'> => {
    const indices = shown.filter((i) => flagged.has(rows[i]) === isFlagged);
    const x = indices.map((i) => rows[i]);
    return { kind: 'points', x, rows: x, y: indices.map((i) => values[i]) };
  };
  const decisive = influence.values.filter((value) => value === null).length;
  const notes = [
    meanings[influence.measure],
    stride > 1 && `The highest ${whole(MOST_POINTS)} are shown, and one in ${stride} of the others.`,
    decisive > 0 && `Not shown: ${counted(decisive, 'row')} without which a coefficient has no estimate.`,
  ];
  const heights = shown.map((i) => values[i]);
  return {
    title: `Influence on ${formula}`,
    note: notes.filter(Boolean).join(' '),
    x: axis('Data row', rows),
    y: axis(name, [0], heights),
    marks: [
      { ...points(false), series: 0, ...(rows.length > 100 && { dense: true }) },
      ...(flagged.size > 0 ? [{ ...points(true), series: 'alert', label: 'High Pareto k' } as const] : []),
    ],
    table: valuesTable(
      ['Data row', shown.map((i) => rows[i])],
      [name, heights],
      ['elpd', shown.map((i) => pointwise[i])],
    ),
  };
}
