// Simulation-based calibration of multilevel posteriors: coefficients, sds, correlations and group effects.
import { fit } from '@expit/core';
import { CALIBRATION_LIMIT, smoothComponents } from './calibration.ts';
import { Synthetic } from './synthetic.ts';
import { startTable } from './timing.ts';

export interface GroupRegime {
  /** The number of groups of each crossed term, and of rows in each group of the first. */
  readonly groups: readonly number[];
  readonly size: number;
  /** The first term has a correlated slope. */
  readonly hasSlope?: boolean;
  /** The sds' prior is exponential with this rate, or else normal about `sdNear`. */
  readonly rate?: number;
  readonly sdNear?: number;
  readonly intercept?: number;
}

export const groupRegimes: Readonly<Record<string, GroupRegime>> = {
  ordinary: { groups: [15], size: 10 },
  'sds near 0': { groups: [15], size: 10, rate: 20 },
  'sds near 4': { groups: [30], size: 6, sdNear: 4 },
  'groups of 2': { groups: [80], size: 2 },
  'groups of 500': { groups: [6], size: 500 },
  'three groups': { groups: [3], size: 20 },
  'rare events': { groups: [20], size: 30, intercept: -5 },
  'crossed terms': { groups: [20, 6], size: 10 },
  'correlated slopes': { groups: [15], size: 14, hasSlope: true },
};

/** With no spread to divide by and no mean to take off, the prior is on the effects as written. */
function standardised(values: readonly number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const sd = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
  return values.map((value) => (value - mean) / sd);
}

/** One data set's true values, each with its posterior draws. */
function simulateAndFit(
  regime: GroupRegime,
  source: Synthetic,
  draws: number,
  seed: number,
): [number, ArrayLike<number>][] {
  const { groups, size, hasSlope, rate = 1, sdNear, intercept = 0 } = regime;
  const drawSd = (): number =>
    sdNear ? Math.abs(sdNear + source.normal() / 2) : -Math.log(1 - source.uniform()) / rate;
  const coefficients = [intercept + source.normal(), source.normal()];
  const sds = groups.map(drawSd);
  const [slopeSd, correlation] = [hasSlope ? drawSd() : 0, 2 * source.uniform() - 1];
  const effects = groups.map((count, t) => Array.from({ length: count }, () => sds[t] * source.normal()));
  const slopes = effects[0].map(
    (effect) => slopeSd * ((correlation * effect) / sds[0] + Math.sqrt(1 - correlation ** 2) * source.normal()),
  );
  const x = standardised(source.predictors(groups[0] * size, 1).x1);
  const [a, b] = [x.map((_, row) => Math.floor(row / size)), x.map((_, row) => row % (groups[1] ?? 1))];
  const eta = x.map(
    (value, row) => (coefficients[1] + slopes[a[row]]) * value + effects[0][a[row]] + (effects[1]?.[b[row]] ?? 0),
  );
  const model = fit(
    `y ~ x + (1 ${hasSlope ? '+ x' : ''} | a) ${groups[1] ? '+ (1 | b)' : ''}`,
    { y: source.outcomes({ eta }, [coefficients[0], 1]), x, a, b },
    {
      prior: 'normal(0, 1)',
      priorIntercept: `normal(${intercept}, 1)`,
      priorSd: sdNear ? `normal(${sdNear}, 0.5)` : `exponential(${rate})`,
      draws,
      seed,
    },
  );
  const terms = model.multilevel?.terms ?? [];
  const total = model.draws[0].length;
  const pairs = coefficients.map((truth, j): [number, ArrayLike<number>] => [truth, model.draws[j]]);
  const sdDraws = (first: Float64Array, second?: Float64Array): Float64Array =>
    first.map((value, s) => Math.hypot(value, second?.[s] ?? 0));
  for (const [t, { root, effects: drawn }] of terms.entries()) {
    pairs.push([sds[t], sdDraws(root[0], root[1])], [effects[t][0], drawn.subarray(0, total)]);
    if (root.length === 1) continue;
    const [first, second] = [sdDraws(root[0], root[1]), sdDraws(root[2], root[3])];
    const correlations = first.map((sd, s) => (root[0][s] * root[2][s] + root[1][s] * root[3][s]) / (sd * second[s]));
    pairs.push([slopeSd, second], [correlation, correlations], [slopes[0], drawn.subarray(total, 2 * total)]);
  }
  return pairs;
}

/** The largest component of Neyman's smooth test, over every quantity. */
export function calibrateGroups(regime: GroupRegime, dataSets: number, seed: number, draws = 100): number {
  const source = new Synthetic(seed);
  const shares = Array.from({ length: dataSets }, (_, dataSet) =>
    simulateAndFit(regime, source, draws, dataSet).map(
      ([truth, drawn]) =>
        (Array.from(drawn).filter((draw) => draw < truth).length + source.uniform()) / (drawn.length + 1),
    ),
  );
  return Math.max(...shares[0].flatMap((_, j) => smoothComponents(shares.map((row) => row[j]))).map(Math.abs));
}

export function benchGroupCalibration(seed: number): void {
  const printRow = startTable('Multilevel calibration, 500 data sets each', ['Regime', 'Largest z', 'Result']);
  for (const [name, regime] of Object.entries(groupRegimes)) {
    const worst = calibrateGroups(regime, 500, seed);
    printRow(name, worst.toFixed(1), worst < CALIBRATION_LIMIT ? 'passes' : 'FAILS');
    if (!(worst < CALIBRATION_LIMIT)) process.exitCode = 1;
  }
}
