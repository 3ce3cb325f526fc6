// The large-data path for sums over rows. Under a draw, a row's linear predictor is its posterior mean, plus a shift
// that all rows share, plus a part of its own. The shift is handled exactly, on a grid. The row's own part is small, so
// the sum is expanded to second order in it, which makes it a quadratic in the coefficients: rows and draws then add to
// the work instead of multiplying it. The result is checked against exact sums at a few draws.
import { gather } from '../../data/table.ts';
import {
  activeColumns,
  type DesignColumn,
  type Frame,
  fillColumn,
  sliceFrame,
  takeFrameRows,
} from '../../formula/terms/design.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { DrawMatrix, ROWS_AT_ONCE } from '../../numeric/kernel/draw-matrix.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { closing, LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { dot, type Matrix, moved } from '../../numeric/matrix.ts';
import { mean, quantile, sum, variance } from '../../numeric/statistics.ts';
import type { Plan } from '../../runtime/plan.ts';
import { DesignPanels, spreadPanels } from './design-panels.ts';
import { deviationsOf, spreadOf } from './draw-spread.ts';
import { fullTotals, type PassJob, type ShiftedSum } from './full-totals.ts';
import type { ModelDraws } from './row-cursor.ts';
import { ShiftGrid } from './shift-grid.ts';
import type { Summand } from './types.ts';

/** Rows whose own part has a greater sd keep the full pass. Each limit is tried if the one before fails the check. */
const WIDEST = [0.4, 0.15];
const PROBES = 8;
/** The greatest root mean square error at the probes, in Monte Carlo errors of a total's mean. */
const ALLOWED_ERROR = 0.25;
const GRID_TOLERANCE = 1e-7;
/** The step of the central differences that give a summand's derivatives. */
const STEP = 1e-3;
/** The most numbers that the blocks' quadratics may hold between them. */
const MOST_CELLS = 1e6;

const CONSTANT: DesignColumn = { name: '', term: '', parts: [] };

/** The draws of a frame's coefficients, split so that `deviations` give only each row's own part. */
interface Split {
  /** A constant, and then the frame's other columns. */
  readonly columns: readonly DesignColumn[];
  readonly means: Float64Array;
  readonly deviations: readonly Float64Array[];
  /** Under each draw, how far the frame's average row lies from its posterior mean. */
  readonly shared: Float64Array;
}

/** A total at one node: value + gradient'd + d'(curvature)d / 2 for deviations d, and its exact values at the probes. */
interface Quadratic {
  readonly value: number;
  readonly gradient: Float64Array;
  readonly curvature: Float64Array;
  readonly probed: Float64Array;
}

interface Expansion {
  readonly link: Link;
  readonly split: Split;
  readonly root: Matrix;
  /** The deviations at each probe. */
  readonly probes: readonly Float64Array[];
  readonly sums: readonly { of: Summand; weights: Float64Array; nodes: readonly number[] }[];
}

function spacedRows(frame: Frame, most: number): Frame {
  const count = Math.min(most, frame.rowCount);
  return takeFrameRows(
    frame,
    new Int32Array(count).map((_, i) => (i * frame.rowCount) / count),
  );
}

/** The sd of the own part that a tenth of the rows keep under, from a few of them. */
function narrowWidth({ columns, deviations }: Split, frame: Frame): number {
  const sample = { ...spacedRows(frame, 101), offset: null };
  const variances = closing(new RowDraws(columns, deviations, sample), (rows) =>
    new Float64Array(sample.rowCount).map((_, row) => rows.moments(rows.at(row)).variance),
  );
  return Math.sqrt(quantile(variances.sort(), 0.1));
}

function splitDraws({ columns, coefficients }: ModelDraws, frame: Frame): Split {
  const drawCount = coefficients[0].length;
  const varying = activeColumns(columns, frame).filter((j) => columns[j].parts.length > 0);
  const intercept = columns[0].parts.length === 0 ? coefficients[0] : new Float64Array(drawCount);
  // Any centre would be right, and one near the average is as quick as the average.
  const sample = spacedRows(frame, 1024);
  const values = new Float64Array(sample.rowCount);
  const deviations = varying.map((j) => deviationsOf(coefficients[j]));
  const centring = new Float64Array(drawCount);
  for (const [k, j] of varying.entries()) {
    fillColumn(columns[j], sample, 0, values);
    moved(centring, deviations[k], -mean(values), centring);
  }
  return {
    columns: [CONSTANT, ...varying.map((j) => columns[j])],
    means: Float64Array.from([intercept, ...varying.map((j) => coefficients[j])], mean),
    deviations: [centring, ...deviations],
    shared: moved(deviationsOf(intercept), centring, -1),
  };
}

function expandBlock(
  { link, split, root, probes, sums }: Expansion,
  frame: Frame,
  start: number,
  widest: number,
): { wide: number[]; quadratics: Quadratic[][] } {
  const names = ['eta', 'weights', 'below', 'middle', 'above', ...probes.map((_, k) => `probe${k}`)];
  return closing(new DesignPanels(split.columns, frame, names), (panels) => {
    const { eta, weights, below, middle, above, offset } = panels.arrays;
    const variances = panels.squaredLengths(root);
    const wide: number[] = [];
    for (let row = 0; row < frame.rowCount; row++) if (!(variances[row] <= widest * widest)) wide.push(row);
    eta.set(panels.multiply(split.means, offset));
    const probedEtas = probes.map((deviations, k) => {
      panels.arrays[`probe${k}`].set(panels.multiply(deviations, eta));
      return panels.arrays[`probe${k}`];
    });
    const quadratics = sums.map(({ of, weights: all, nodes }) => {
      weights.set(all.subarray(start, start + frame.rowCount));
      for (const row of wide) weights[row] = 0;
      return nodes.map((node): Quadratic => {
        const probed = Float64Array.from(probedEtas, (at) =>
          panels.dot(weights, panels.summands(link, of, at, node, middle)),
        );
        for (const [k, out] of [below, middle, above].entries())
          panels.summands(link, of, eta, node + (k - 1) * STEP, out);
        // These leave below - above, and half of the second difference.
        panels.addScaled(below, above, -1);
        panels.addScaled(above, middle, -1);
        panels.addScaled(above, below, 0.5);
        const falls = panels.project(weights, below, new Float64Array(panels.width));
        const bends = panels.crossProduct(panels.multiplyEach(above, weights, above)).values;
        return {
          value: panels.dot(weights, middle),
          gradient: moved(new Float64Array(falls.length), falls, -1 / (2 * STEP)),
          curvature: moved(new Float64Array(bends.length), bends, 2 / (STEP * STEP)),
          probed,
        };
      });
    });
    return { wide: wide.map((row) => start + row), quadratics };
  });
}

function addQuadratics(parts: readonly Quadratic[]): Quadratic {
  const total = (part: 'gradient' | 'curvature' | 'probed'): Float64Array =>
    parts.reduce<Float64Array>((all, one) => moved(all, one[part], 1, all), new Float64Array(parts[0][part].length));
  const value = sum(parts.map((part) => part.value));
  return { value, gradient: total('gradient'), curvature: total('curvature'), probed: total('probed') };
}

/** Each quadratic under each draw. */
function evaluate(deviations: readonly Float64Array[], quadratics: readonly Quadratic[]): Float64Array[] {
  const [size, count] = [deviations.length, deviations[0].length];
  return closing(new DrawMatrix(deviations, { total: count }), (matrix) =>
    quadratics.map(({ value, gradient, curvature }) => {
      const total = matrix.arrays.total.fill(value);
      for (let first = 0; first < size; first += ROWS_AT_ONCE) {
        // Half of d'Cd is each d times its row of the lower triangle, with the diagonal halved.
        const rows = Array.from({ length: Math.min(ROWS_AT_ONCE, size - first) }, (_, k) => {
          const j = first + k;
          const row = curvature.slice(j * size, (j + 1) * size).fill(0, j + 1);
          row[j] /= 2;
          return row;
        });
        const factors = matrix.linear(rows, gradient.subarray(first, first + rows.length));
        for (let k = 0; k < rows.length; k++)
          matrix.addScaled(total, matrix.multiplyEach(factors[k], matrix.column(first + k), factors[k]), 1);
      }
      return total.slice();
    }),
  );
}

/** The draws at which a total is checked. */
function atProbes(values: Float64Array): Float64Array {
  return gather(
    values,
    new Int32Array(PROBES).map((_, k) => ((k + 0.5) * values.length) / PROBES),
  );
}

function isClose(total: Float64Array, error: Float64Array): boolean {
  const monteCarloError = Math.sqrt(variance(total) / total.length);
  return Math.sqrt(dot(error, error) / error.length) <= ALLOWED_ERROR * monteCarloError;
}

/** Whether each total and its difference from the first, or else its products, are close to exact at the probes. */
function passes(totals: readonly Float64Array[], errors: readonly Float64Array[], { factors }: ShiftedSum): boolean {
  const times = (left: Float64Array, right: Float64Array): Float64Array => left.map((value, s) => value * right[s]);
  return totals.every((total, k) =>
    factors
      ? factors.every((factor) => isClose(times(total, factor), times(errors[k], atProbes(factor))))
      : isClose(total, errors[k]) && isClose(moved(total, totals[0], -1), moved(errors[k], errors[0], -1)),
  );
}

/** As `fullTotals`, or null if the expansion would be no quicker, or fails its check. */
export function* expandedTotals(
  job: PassJob,
  frame: Frame,
  sums: readonly ShiftedSum[],
): Plan<Float64Array[][] | null> {
  const { link } = job.draws;
  const split = splitDraws(job.draws, frame);
  const drawCount = split.shared.length;
  const shifts = sums.map((one) => one.shifts?.map((shift) => moved(shift, split.shared, 1)) ?? [split.shared]);
  const grids = shifts.flatMap((all) => ShiftGrid.over(link, all, GRID_TOLERANCE) ?? []);
  const nodeCount = sum(grids.map(({ nodes }) => nodes.length));
  const size = split.columns.length;
  const used = Math.min(size, frame.variables.length + 16);
  const rowWork = nodeCount * (used * used + (PROBES + 3) * LINK_WORK) + size * used;
  const work = frame.rowCount * rowWork + drawCount * size * (size + nodeCount * used);
  const fullWork = frame.rowCount * (job.rowWork + (shifts.flat().length - 1) * LINK_WORK * drawCount);
  if (grids.length < sums.length || 2 * work > fullWork) return null;
  const width = narrowWidth(split, frame);
  const widths = WIDEST.filter((widest) => widest >= width);
  if (widths.length === 0) return null;

  const probed = split.deviations.map(atProbes);
  const expansion: Expansion = {
    link,
    split,
    root: spreadOf(split.deviations).root,
    probes: Array.from({ length: PROBES }, (_, k) => Float64Array.from(probed, (all) => all[k])),
    sums: sums.map(({ of, weights }, i) => ({ of, weights, nodes: grids[i].nodes })),
  };
  const mostBlocks = Math.min(128, Math.ceil(MOST_CELLS / (nodeCount * size * size)));
  for (const widest of widths) {
    const blocks = yield* spreadPanels(
      { stage: 'averaging', rowCount: frame.rowCount, rowWork, mostBlocks },
      (start, end) => expandBlock(expansion, sliceFrame(frame, start, end), start, widest),
    );
    const wide = Int32Array.from(blocks.flatMap((block) => block.wide));
    const narrow = grids.map((grid, i) => {
      const quadratics = grid.nodes.map((_, k) => addQuadratics(blocks.map((block) => block.quadratics[i][k])));
      const atNodes = evaluate(split.deviations, quadratics);
      const errors = atNodes.map((values, k) => moved(atProbes(values), quadratics[k].probed, -1));
      return {
        totals: grid.interpolate(atNodes, shifts[i]),
        errors: grid.interpolate(errors, shifts[i].map(atProbes)),
      };
    });
    if (!narrow.every(({ totals, errors }, i) => passes(totals, errors, sums[i]))) continue;
    if (wide.length === 0) return narrow.map(({ totals }) => totals);
    const wideSums = sums.map((one) => ({ ...one, weights: gather(one.weights, wide) }));
    const rest = yield* fullTotals(job, takeFrameRows(frame, wide), wideSums);
    return narrow.map(({ totals }, i) => totals.map((total, k) => moved(total, rest[i][k], 1)));
  }
  return null;
}
