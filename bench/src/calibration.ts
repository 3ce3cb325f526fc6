// Simulation-based calibration (Talts, Betancourt, Simpson, Vehtari and Gelman 2018). Coefficients drawn from the
// prior, with outcomes drawn from them, must have uniform ranks among the posterior's draws.
import { type FitOptions, fit } from '@expit/core';
import { type Columns, Synthetic } from './synthetic.ts';
import { startTable } from './timing.ts';

export interface Regime {
  readonly predictors: (source: Synthetic) => Columns;
  /** The priors' location and scale for the intercept, and their scale for the slopes. */
  readonly intercept?: readonly [number, number];
  readonly slopeScale?: number;
}

const plain = (rows: number, width: number, correlation?: number): Regime => ({
  predictors: (source) => source.predictors(rows, width, correlation),
});

/** The regimes named for a switch are of sizes at which the default takes sometimes one sampler and sometimes the next. */
export const regimes: Readonly<Record<string, Regime>> = {
  small: plain(15, 2),
  separated: { ...plain(12, 2), slopeScale: 5 },
  'at the switch to NUTS': { ...plain(40, 3), slopeScale: 30 },
  'rare events': { ...plain(2000, 3), intercept: [-5.5, 0.5], slopeScale: 0.5 },
  correlated: plain(300, 4, 0.99),
  'under the switch to subsampling': plain(250, 2),
  'at the switch to subsampling': plain(900, 2),
  'over the switch to subsampling': plain(3000, 2),
  tall: plain(50_000, 6),
  'tall with a rare level': {
    predictors: (source) => ({
      ...source.predictors(20_000, 2),
      x3: Array.from({ length: 20_000 }, (_, row) => +(row < 6)),
    }),
    slopeScale: 2,
  },
};

export interface Calibration {
  /** How often each sampler made the draws. */
  readonly samplers: Readonly<Record<string, number>>;
  /** Over all coefficients, the largest component of Neyman's smooth test. Each is standard normal under uniformity. */
  readonly worst: number;
}

/** Each regime has up to 28 components, so a correct sampler passes this 99.8% of the time. */
export const CALIBRATION_LIMIT = 4;

/** Neyman (1937): Legendre polynomials of the ranks, which respond to bias, spread, skew and tails in turn. */
export function smoothComponents(shares: readonly number[]): number[] {
  const legendre = [
    (u: number) => u,
    (u: number) => (3 * u ** 2 - 1) / 2,
    (u: number) => (5 * u ** 3 - 3 * u) / 2,
    (u: number) => (35 * u ** 4 - 30 * u ** 2 + 3) / 8,
  ];
  return legendre.map(
    (polynomial, k) =>
      shares.reduce((sum, share) => sum + polynomial(2 * share - 1), 0) * Math.sqrt((2 * k + 3) / shares.length),
  );
}

export function calibrate(
  regime: Regime,
  dataSets: number,
  seed: number,
  options: Pick<FitOptions, 'draws' | 'sampler'> = {},
): Calibration {
  const { intercept: [location, scale] = [0, 1], slopeScale = 1 } = regime;
  const source = new Synthetic(seed);
  const predictors = regime.predictors(source);
  const priors = { prior: `normal(0, ${slopeScale})`, priorIntercept: `normal(${location}, ${scale})`, center: false };
  const samplers: Record<string, number> = {};
  const shares = Array.from({ length: dataSets }, (_, dataSet) => {
    const truth = [
      location + scale * source.normal(),
      ...Object.keys(predictors).map(() => slopeScale * source.normal()),
    ];
    const model = fit(
      'y ~ .',
      { ...predictors, y: source.outcomes(predictors, truth) },
      { ...options, ...priors, seed: dataSet },
    );
    samplers[model.sampling.sampler] = (samplers[model.sampling.sampler] ?? 0) + 1;
    return model.draws.map(
      (draws, j) => (draws.filter((draw) => draw < truth[j]).length + source.uniform()) / (draws.length + 1),
    );
  });
  const components = shares[0].flatMap((_, j) => smoothComponents(shares.map((row) => row[j])));
  return { samplers, worst: Math.max(...components.map(Math.abs)) };
}

export function benchCalibration(seed: number): void {
  const printRow = startTable('Calibration, 1,000 data sets each', ['Regime', 'Samplers used', 'Largest z', 'Result']);
  for (const [name, regime] of Object.entries(regimes)) {
    const { samplers, worst } = calibrate(regime, 1000, seed);
    const used = Object.entries(samplers).map(([sampler, count]) => `${sampler} ${count}`);
    printRow(name, used.sort().join(', '), worst.toFixed(1), worst < CALIBRATION_LIMIT ? 'passes' : 'FAILS');
    if (!(worst < CALIBRATION_LIMIT)) process.exitCode = 1;
  }
}
