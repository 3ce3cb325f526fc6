import { type DesignColumn, fillColumn, hasIntercept } from '../formula/terms/design.ts';
import { levelBlocks } from '../formula/terms/level-blocks.ts';
import type { Link } from '../numeric/kernel/links.ts';
import type { LevelBlock } from '../numeric/kernel/panel-matrix.ts';
import { entry, identity, type Matrix, times } from '../numeric/matrix.ts';
import { sum } from '../numeric/statistics.ts';
import { ExpitError } from '../runtime/errors.ts';
import { checkLimit, limits } from '../runtime/limits.ts';
import { chargeWork } from '../runtime/monitor.ts';
import { type ColumnOperation, examineColumns } from './aliasing.ts';
import { Likelihood } from './likelihood.ts';
import type { Observations } from './observations.ts';

/** Each round of repairs wins about seven digits. */
const MAX_REPAIR_ROUNDS = 8;

/**
 * A model made ready for arithmetic. The likelihood's matrix is the design matrix times `basis`, which takes the
 * offset out of columns such as timestamps and pulls nearly collinear ones apart. Estimators work with positions in
 * that basis, and `basis` times a position gives the coefficients.
 */
export interface WorkingModel {
  readonly columns: readonly DesignColumn[];
  readonly observations: Observations;
  readonly likelihood: Likelihood;
  /** Upper triangular, with ones on the diagonal. */
  readonly basis: Matrix;
  /** False for a column that is aliased with earlier ones. */
  readonly free: readonly boolean[];
  /** The Cholesky factor of the likelihood's weighted cross-product, or of an estimate of it, over the free columns. */
  readonly crossFactor: Matrix;
  /** Of the design columns, over trials. */
  readonly means: Float64Array;
  readonly sds: Float64Array;
  /** The weighted root sum of squares of each design column. */
  readonly lengths: Float64Array;
  close(): void;
}

interface Measures extends Pick<WorkingModel, 'means' | 'sds'> {
  /** Sums of squares about the mean, and about zero. */
  readonly spreads: Float64Array;
  readonly squaredLengths: Float64Array;
  readonly shifts: ColumnOperation[];
}

/** Adds the weighted sums of a block's columns, and of their squares. */
function measureBlock(
  { columnOfRow, values }: LevelBlock,
  weights: Float64Array,
  sums: Float64Array,
  squares: Float64Array,
): void {
  for (let row = 0; row < columnOfRow.length; row++) {
    if (columnOfRow[row] < 0) continue;
    sums[columnOfRow[row]] += weights[row] * values[row];
    squares[columnOfRow[row]] += weights[row] * values[row] * values[row];
  }
}

/** Loads the design matrix, and measures its columns as they pass. */
function loadAndMeasure(
  likelihood: Likelihood,
  columns: readonly DesignColumn[],
  { frame, weights }: Observations,
  blocks: readonly LevelBlock[],
): Measures {
  const [centres, sums, squares] = [0, 0, 0].map(() => new Float64Array(columns.length));
  const shifts: ColumnOperation[] = [];
  for (const block of blocks) measureBlock(block, weights, sums, squares);
  likelihood.load((start, chunk, count) => {
    const chunkWeights = likelihood.arrays.weights.subarray(start, start + count);
    const firstTrials = start === 0 ? sum(chunkWeights) : 0;
    for (const [k, j] of likelihood.denseColumns.entries()) {
      const values = chunk[k];
      fillColumn(columns[j], frame, start, values);
      if (start === 0) {
        // Any point near the data will do as a centre. Dummies and most other columns need none, and stay sparse.
        const [deviations, deviationSquares] = likelihood.sumDeviations(values, chunkWeights, values[0]);
        centres[j] = values[0] + deviations / firstTrials;
        const spread = (deviationSquares - (deviations * deviations) / firstTrials) / firstTrials;
        const isFarOut = j > 0 && hasIntercept(columns) && centres[j] * centres[j] > 4 * spread;
        if (isFarOut) shifts.push({ target: j, source: 0, factor: -centres[j] });
      }
      const [deviations, deviationSquares] = likelihood.sumDeviations(values, chunkWeights, centres[j]);
      sums[j] += deviations;
      squares[j] += deviationSquares;
    }
    operate(likelihood, chunk, shifts);
  });
  const trials = sum(weights);
  const means = centres.map((centre, j) => centre + sums[j] / trials);
  const spreads = squares.map((square, j) => Math.max(0, square - (sums[j] * sums[j]) / trials));
  return {
    shifts,
    spreads,
    means,
    sds: spreads.map((spread) => Math.sqrt(spread / Math.max(1, trials - 1))),
    squaredLengths: spreads.map((spread, j) => spread + trials * means[j] * means[j]),
  };
}

function operate(likelihood: Likelihood, chunk: readonly Float64Array[], operations: readonly ColumnOperation[]): void {
  const valuesOf = new Map(likelihood.denseColumns.map((j, k) => [j, chunk[k]]));
  for (const { target, source, factor } of operations) {
    likelihood.addScaled(valuesOf.get(target) as Float64Array, valuesOf.get(source) as Float64Array, factor);
  }
}

/** The blocks that stay as level indices: one that a repair mixes with other columns cannot. */
function untouchedBlocks(blocks: readonly LevelBlock[], repairs: readonly ColumnOperation[]): readonly LevelBlock[] {
  const touched = new Set(repairs.flatMap(({ target, source }) => [target, source]));
  return blocks.filter(({ columns }) => !columns.some((j) => touched.has(j)));
}

function basisOf(size: number, operations: readonly ColumnOperation[]): Matrix {
  const basis = identity(size);
  for (const { target, source, factor } of operations) {
    for (let row = 0; row <= source; row++) basis.values[row * size + target] += factor * entry(basis, row, source);
  }
  return basis;
}

/** However small the data, a fit costs about this many multiply-adds. */
export const FIT_WORK = 1e6;

/** Columns that are independent in some rows are so in all, so a sample settles it unless it has missed outliers. */
function examine(
  likelihood: Likelihood,
  squaredLengths: Float64Array,
  spreads: Float64Array,
): ReturnType<typeof examineColumns> {
  const { sampleStride, arrays } = likelihood;
  if (sampleStride > 1) {
    const sample = likelihood.crossProduct(arrays.weights, sampleStride);
    const found = examineColumns(sample, squaredLengths);
    if (spreads.every((spread, j) => found.free[j] && entry(sample, j, j) > spread / 4)) return found;
  }
  return examineColumns(likelihood.crossProduct(arrays.weights), squaredLengths);
}

export function openModel(columns: readonly DesignColumn[], observations: Observations, link: Link): WorkingModel {
  const { frame } = observations;
  const cells = frame.rowCount * columns.length;
  checkLimit(cells, limits.designCells, 'distinct rows times coefficients', 'Use fewer rows or predictors.');
  chargeWork(FIT_WORK);
  let blocks: readonly LevelBlock[] = levelBlocks(columns, frame);
  let likelihood = new Likelihood(observations, columns.length, link, blocks);
  const {
    shifts: operations,
    means,
    sds,
    spreads,
    squaredLengths,
  } = loadAndMeasure(likelihood, columns, observations, blocks);
  const extreme = columns.find(
    (_, j) => !(squaredLengths[j] < 1e250) || (means[j] !== 0 && squaredLengths[j] < 1e-250),
  );
  if (extreme) {
    const message = `The values of ${extreme.name} are too large or too small to compute with. Change its units.`;
    throw new ExpitError('invalid-predictor', message, { column: extreme.term });
  }
  for (let round = 0; ; round++) {
    const { factor: crossFactor, free, repairs } = examine(likelihood, squaredLengths, spreads);
    if (repairs.length === 0 || round === MAX_REPAIR_ROUNDS) {
      const basis = basisOf(columns.length, operations);
      const lengths = squaredLengths.map(Math.sqrt);
      return {
        columns,
        observations,
        likelihood,
        basis,
        free,
        crossFactor,
        means,
        sds,
        lengths,
        close: () => likelihood.close(),
      };
    }
    for (const repair of repairs) operations.push(repair);
    blocks = untouchedBlocks(blocks, repairs);
    likelihood.close();
    likelihood = new Likelihood(observations, columns.length, link, blocks);
    likelihood.load((start, chunk) => {
      for (const [k, j] of likelihood.denseColumns.entries()) fillColumn(columns[j], frame, start, chunk[k]);
      operate(likelihood, chunk, operations);
    });
  }
}

/** The columns that a change of the coefficients moves by more than rounding error. */
export function movedColumns({ lengths }: WorkingModel, change: Float64Array): number[] {
  const sizes = change.map((value, j) => Math.abs(value) * lengths[j]);
  const largest = Math.max(...sizes);
  return [...sizes.keys()].filter((j) => sizes[j] > 1e-7 * largest);
}

/** Each aliased column, and the earlier ones that it is a combination of. */
export function aliases(model: WorkingModel): { column: number; partners: number[] }[] {
  return [...model.free.keys()]
    .filter((column) => !model.free[column])
    .map((column) => {
      const combination = model.means.map((_, row) => entry(model.basis, row, column));
      return { column, partners: movedColumns(model, combination).filter((partner) => partner !== column) };
    });
}

/** The coefficients at a position, with null for an aliased column. */
export const estimatesAt = ({ basis, free }: WorkingModel, position: Float64Array): (number | null)[] =>
  Array.from(times(basis, position), (estimate, j) => (free[j] ? estimate : null));
