import type { WorkingModel } from '../../model/working-model.ts';
import { diagonalMatrix, moved } from '../../numeric/matrix.ts';
import { Random } from '../../numeric/random.ts';
import { bestDirection, FEASIBILITY, type SignedRows } from './simplex.ts';

/** Rows and directions are scaled to about 1, so a margin under this is rounding error. */
const MARGIN_TOLERANCE = 1e-8;

/** One over each column's typical size. A median, so that an outlier does not shrink the other rows to nothing. */
export function columnScales({ likelihood, lengths }: WorkingModel): Float64Array {
  const count = Math.min(likelihood.rowCount, 101);
  const sample = Array.from({ length: count }, (_, k) => likelihood.row(Math.floor((k * likelihood.rowCount) / count)));
  return lengths.map((length, j) => {
    const sizes = Float64Array.from(sample, (row) => Math.abs(row[j])).filter((size) => size > 0);
    return 1 / (sizes.sort()[sizes.length >> 1] ?? (length || 1));
  });
}

/**
 * A direction that separates as many rows as can be, using only the columns whose scale is not zero.
 * A guess that meets the programme's constraints is taken in place of solving it, which in a wide model is slow.
 */
export function separate(
  { likelihood }: WorkingModel,
  scales: Float64Array,
  guesses: readonly Float64Array[] = [],
): { direction: Float64Array; rows: number } {
  const { rowCount } = likelihood;
  const { signs, slopes: emphasis } = likelihood.arrays;
  const rowScales = likelihood
    .squaredLengths(diagonalMatrix(scales))
    .map((square, i) => (square > 0 ? signs[i] / Math.sqrt(square) : 0));
  const scaled = (vector: Float64Array, factor = 1): Float64Array =>
    vector.map((value, j) => value * scales[j] * factor);
  const rows: SignedRows = {
    row: (index) => scaled(likelihood.row(index), rowScales[index]),
    margins: (direction) => {
      const margins = likelihood.multiply(scaled(direction));
      for (let i = 0; i < margins.length; i++) margins[i] *= rowScales[i];
      return margins;
    },
  };
  for (const guess of guesses) {
    const unscaled = guess.map((value, j) => (scales[j] > 0 ? value / scales[j] : 0));
    const size = Math.max(...unscaled.map(Math.abs));
    const margins = rows.margins(unscaled.map((value) => value / size));
    const count = margins.filter((margin) => margin > MARGIN_TOLERANCE).length;
    if (count > 0 && margins.every((margin) => margin >= -FEASIBILITY))
      return { direction: scaled(unscaled), rows: count };
  }
  const random = new Random(0);
  const isSeparated = new Uint8Array(rowCount);
  let direction: Float64Array = new Float64Array(scales.length);
  let separated = 0;
  // One programme's answer is a corner, which may leave separable rows on the boundary; the next goes after those.
  for (let before = -1; separated > before && separated < rowCount; ) {
    before = separated;
    for (let i = 0; i < rowCount; i++)
      emphasis[i] = isSeparated[i] ? 0 : (1 + random.uniform()) * Math.abs(rowScales[i]);
    const found = bestDirection(rows, scaled(likelihood.project(emphasis, signs, new Float64Array(scales.length))));
    const margins = rows.margins(found);
    for (let i = 0; i < rowCount; i++) {
      if (isSeparated[i] || margins[i] <= MARGIN_TOLERANCE) continue;
      isSeparated[i] = 1;
      separated++;
    }
    if (separated > before) direction = moved(direction, found, 1 + random.uniform());
  }
  return { direction: scaled(direction), rows: separated };
}
