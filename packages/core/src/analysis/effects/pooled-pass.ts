// For one draw, a level's average probability is a weighted sum of one smooth function at every row's linear
// predictor. On a short interval a polynomial matches that function, so the interval's rows can hand their weights to
// the polynomial's nodes, as in the black-box multipole method (Fong and Darve 2009). The work is then rows plus
// levels, not rows times levels. The error is under 1e-10, far below that of the draws.
import type { BayesModel } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { cos } from '../../numeric/elementary.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { closing, LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { dot } from '../../numeric/matrix.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { type AdditiveFactor, MAX_SHIFT } from './additive.ts';

const NODES = 8;
const INTERVALS_PER_UNIT = 4;
/** Past this, every level's probability is 0 or 1. */
const REACH = MAX_SHIFT + 40;
const INTERVALS = 2 * REACH * INTERVALS_PER_UNIT + 1;
/** Pooling one row under one draw costs about this many multiply-adds. */
export const POOLING_WORK = 40;

/** Chebyshev nodes between -1/2 and 1/2, each with the coefficients of its Lagrange polynomial. */
function interpolation(): { node: number; coefficients: Float64Array }[] {
  const nodes = Array.from({ length: NODES }, (_, j) => cos((Math.PI * (j + 0.5)) / NODES) / 2);
  return nodes.map((node) => {
    let coefficients = new Float64Array(NODES).fill(1, 0, 1);
    for (const other of nodes.filter((one) => one !== node)) {
      coefficients = coefficients.map((value, k, all) => ((all[k - 1] ?? 0) - other * value) / (node - other));
    }
    return { node, coefficients };
  });
}

/** Adds a row to each draw's sums of powers, taken about the middle of the interval that it falls in. */
function addRow(powers: Float64Array, eta: Float64Array, share: number): void {
  for (let draw = 0; draw < eta.length; draw++) {
    const value = eta[draw];
    const place = ((Math.abs(value) < REACH ? value : Math.sign(value) * REACH) + REACH) * INTERVALS_PER_UNIT;
    const interval = (place + 0.5) | 0;
    const gap = place - interval;
    const square = gap * gap;
    const at = (interval * eta.length + draw) * NODES;
    for (let k = 0, term = share; k < NODES; k += 2, term *= square) {
      powers[at + k] += term;
      powers[at + k + 1] += term * gap;
    }
  }
}

function levelAverages(
  link: Link,
  powers: Float64Array,
  draw: number,
  shifts: number[],
  basis: ReturnType<typeof interpolation>,
): number[] {
  const [points, shares]: number[][] = [[], []];
  for (let interval = 0; interval < INTERVALS; interval++) {
    const at = interval * (powers.length / INTERVALS) + draw * NODES;
    if (powers[at] === 0) continue;
    for (const { node, coefficients } of basis) {
      points.push((interval + node) / INTERVALS_PER_UNIT - REACH);
      shares.push(dot(coefficients, powers.subarray(at, at + NODES)));
    }
  }
  const { length } = points;
  chargeWork(LINK_WORK * length * shifts.length);
  const eta = new Float64Array(length * shifts.length);
  for (const [level, shift] of shifts.entries())
    for (let i = 0; i < length; i++) eta[level * length + i] = points[i] + shift;
  const probabilities = linkValues(link, 'probability', eta);
  const weights = Float64Array.from(shares);
  return shifts.map((_, level) => dot(weights, probabilities.subarray(level * length, (level + 1) * length)));
}

/** For each level of an additive factor, the average probability under each draw. `frame` is at the reference level. */
export function poolLevels(
  model: BayesModel,
  frame: Frame,
  shares: Float64Array,
  { shifts }: AdditiveFactor,
): Float64Array[] {
  const count = model.draws[0].length;
  chargeWork(POOLING_WORK * frame.rowCount * count);
  const powers = new Float64Array(count * INTERVALS * NODES);
  closing(new RowDraws(model.encoding.columns, model.draws, frame), (draws) => {
    for (let row = 0; row < frame.rowCount; row++) addRow(powers, draws.at(row), shares[row]);
  });
  const basis = interpolation();
  const byDraw = Array.from({ length: count }, (_, draw) =>
    levelAverages(
      model.options.link,
      powers,
      draw,
      shifts.map((shift) => shift[draw]),
      basis,
    ),
  );
  return shifts.map((_, level) => Float64Array.from(byDraw, (averages) => averages[level]));
}
