// With a factor of many levels, the length of the whitened position is a poor bound on a row's shift: it counts every
// level, and the row is in one. Here a shift is split in two. Its level's part is known exactly, and only the rest,
// which lies in the few other columns, is bounded by the inequality of Cauchy and Schwarz.
import type { Likelihood } from '../../model/likelihood.ts';
import { cholesky } from '../../numeric/cholesky.ts';
import { exp } from '../../numeric/elementary.ts';
import type { LevelBlock } from '../../numeric/kernel/panel-matrix.ts';
import { dot, dotFrom, entry, type Matrix, rowOf } from '../../numeric/matrix.ts';
import type { Random } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';
import { WeightedPicker } from '../../numeric/weighted-picker.ts';
import { cube, type End, type Envelope, type RemainderBounds } from './remainder-bounds.ts';

/** The rows of one level that are not kept exact. */
interface Level {
  /** Its column, or -1 for the reference level. */
  readonly column: number;
  readonly rows: readonly number[];
  /** By each row's weight times its bound per cubed shift. */
  readonly picker: WeightedPicker;
  /** The most that a row's shift can differ from the level's, per unit length of the other coefficients. */
  readonly radius: number;
}

/** The mean cubed size of a standard normal. */
const MEAN_CUBE = 1.6;

/** The widest block that is a factor's main effect. */
export function widestFactor({ levelBlocks }: Likelihood): LevelBlock | undefined {
  const factors = levelBlocks.filter(({ values }) => values.every((value) => value === 1));
  return factors.toSorted((a, b) => b.columns.length - a.columns.length)[0];
}

/** The Cholesky factor of the covariance of some coefficients. */
function marginalFactor(root: Matrix, columns: readonly number[]): Matrix {
  const values = Float64Array.from(columns.flatMap((i) => columns.map((j) => dot(rowOf(root, i), rowOf(root, j)))));
  return cholesky({ size: columns.length, values }, (_, pivot) => pivot > 0);
}

/** The shift of the average row per unit of each standardised coefficient, and each row's squared distance from it. */
function measureRows(
  likelihood: Likelihood,
  others: readonly number[],
  factor: Matrix,
): { centre: Float64Array; squares: Float64Array } {
  const { weights } = likelihood.arrays;
  const squares = new Float64Array(likelihood.rowCount);
  const trials = sum(weights);
  const centre = new Float64Array(others.length).map((_, k) => {
    const direction = new Float64Array(likelihood.width);
    for (const [i, column] of others.entries()) direction[column] = entry(factor, i, k);
    const shifts = likelihood.multiply(direction);
    const middle = likelihood.dot(weights, shifts) / trials;
    for (let row = 0; row < squares.length; row++) squares[row] += (shifts[row] - middle) * (shifts[row] - middle);
    return middle;
  });
  return { centre, squares };
}

export class LevelEnvelope implements Envelope {
  readonly typicalRate: number;
  readonly work: number;
  readonly #remainders: RemainderBounds;
  readonly #others: readonly number[];
  readonly #factor: Matrix;
  readonly #centre: Float64Array;
  readonly #standardised: Float64Array;
  readonly #levels: readonly Level[];
  /** For each level in the present move: the sum of its two cubed reaches, the greater reach, and the rates so far. */
  readonly #cubes: Float64Array;
  readonly #reaches: Float64Array;
  readonly #cumulative: Float64Array;

  constructor(likelihood: Likelihood, block: LevelBlock, root: Matrix, remainders: RemainderBounds) {
    const { width, rowCount } = likelihood;
    const inBlock = new Set(block.columns);
    this.#remainders = remainders;
    this.#others = [...Array(width).keys()].filter((j) => !inBlock.has(j));
    this.#factor = marginalFactor(root, this.#others);
    this.#standardised = new Float64Array(this.#others.length);
    const { centre, squares } = measureRows(likelihood, this.#others, this.#factor);
    this.#centre = centre;

    const rowsOf = new Map([-1, ...block.columns].map((column) => [column, [] as number[]]));
    for (let row = 0; row < rowCount; row++)
      if (remainders.rates[row] > 0) rowsOf.get(block.columnOfRow[row])?.push(row);
    this.#levels = [...rowsOf]
      .filter(([, rows]) => rows.length > 0)
      .map(([column, rows]) => ({
        column,
        rows,
        picker: new WeightedPicker(Float64Array.from(rows, (row) => remainders.rates[row])),
        radius: Math.sqrt(rows.reduce((most, row) => Math.max(most, squares[row]), 0)),
      }));
    [this.#cubes, this.#reaches, this.#cumulative] = [0, 0, 0].map(() => new Float64Array(this.#levels.length));

    const typicalLength = Math.sqrt(this.#others.length);
    const typicalReach = ({ rows, radius }: Level): number =>
      MEAN_CUBE * remainders.sds[rows[0]] + radius * typicalLength;
    this.typicalRate = sum(this.#levels.map((level) => 2 * level.picker.total * cube(typicalReach(level))));
    this.work = width * width + 40 * this.#levels.length;
  }

  /** Counts one end of the move into each level's bound. */
  #addEnd(displacement: Float64Array): void {
    const standardised = this.#standardised;
    const { size, values } = this.#factor;
    for (let i = 0; i < size; i++) {
      standardised[i] =
        (displacement[this.#others[i]] - dotFrom(values, i * size, standardised, 0, i)) / values[i * size + i];
    }
    const common = dot(this.#centre, standardised);
    const length = Math.sqrt(dot(standardised, standardised));
    for (let l = 0; l < this.#levels.length; l++) {
      const { column, radius } = this.#levels[l];
      const reach = Math.abs(common + (column < 0 ? 0 : displacement[column])) + radius * length;
      this.#cubes[l] += cube(reach);
      this.#reaches[l] = Math.max(this.#reaches[l], reach);
    }
  }

  #inflation(level: number): number {
    return this.#remainders.growsWithShift ? exp(this.#reaches[level]) : 1;
  }

  cover(from: End, to: End): number {
    this.#cubes.fill(0);
    this.#reaches.fill(0);
    this.#addEnd(from.displacement());
    this.#addEnd(to.displacement());
    let rate = 0;
    for (let l = 0; l < this.#levels.length; l++) {
      rate += this.#inflation(l) * this.#cubes[l] * this.#levels[l].picker.total;
      this.#cumulative[l] = rate;
    }
    return rate;
  }

  pick(random: Random): ReturnType<Envelope['pick']> {
    const cumulative = this.#cumulative;
    let [low, high] = [0, cumulative.length - 1];
    const target = random.uniform() * cumulative[high];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (cumulative[middle] > target) high = middle;
      else low = middle + 1;
    }
    const { rows, picker } = this.#levels[low];
    const row = rows[picker.pick(random)];
    const inflation = this.#inflation(low);
    return { row, inflation, ceiling: inflation * this.#cubes[low] * this.#remainders.rates[row] };
  }
}
