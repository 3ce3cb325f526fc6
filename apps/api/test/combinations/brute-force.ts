// Every model from its definition, by numerical derivatives, grids and importance sampling. It uses none of the library.

export interface Row {
  readonly y: number;
  /** The intercept's 1 comes first, and the treatment second. */
  readonly x: readonly number[];
  readonly offset: number;
  readonly weight: number;
  readonly site: number;
}

export interface Problem {
  readonly rows: readonly Row[];
  readonly link: keyof typeof inverseLinks;
  /** Each site has a normal intercept, and the last parameter is the log of their sd. */
  readonly hasGroups?: boolean;
  readonly isFirth?: boolean;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => a.reduce((total, value, j) => total + value * b[j], 0);

/** By the series of Marsaglia (2004), Evaluating the normal distribution. */
function normalShare(z: number): number {
  if (Math.abs(z) > 7) return z > 0 ? 1 : 0;
  let total = z;
  for (let [term, k] = [z, 3]; Math.abs(term) > 1e-16 * Math.abs(total); k += 2) total += term *= (z * z) / k;
  return 0.5 + (total * Math.exp(-z * z * 0.5)) / Math.sqrt(2 * Math.PI);
}

export const inverseLinks = {
  logit: (eta: number) => 1 / (1 + Math.exp(-eta)),
  probit: normalShare,
  cloglog: (eta: number) => -Math.expm1(-Math.exp(eta)),
};

/** The Park and Miller (1988) generator. */
export function uniforms(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The lower Cholesky factor. */
function root(matrix: number[][]): number[][] {
  const lower = matrix.map((row) => row.map(() => 0));
  for (const [i, row] of matrix.entries()) {
    for (let j = 0; j <= i; j++) {
      const rest = row[j] - dot(lower[i].slice(0, j), lower[j]);
      lower[i][j] = i === j ? Math.sqrt(rest) : rest / lower[j][j];
    }
  }
  return lower;
}

function inverse(matrix: number[][]): number[][] {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (const i of rows.keys()) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    for (const [k, row] of rows.entries()) rows[k] = k === i ? pivot : row.map((value, j) => value - row[i] * pivot[j]);
  }
  return rows.map((row) => row.slice(matrix.length));
}

const STEP = 1e-4;
const moved = (at, j, by) => at.map((value, k) => (k === j ? value + by : value));
const slopes = (f, at) => at.map((_, j) => (f(moved(at, j, STEP)) - f(moved(at, j, -STEP))) / (2 * STEP));
const curvature = (f, at) =>
  at.map((_, j) => slopes((point) => (f(moved(point, j, -STEP)) - f(moved(point, j, STEP))) / (2 * STEP), at));

/** Newton's method, with steps that go uphill and are halved until they gain. */
export function maximise(f: (at: number[]) => number, start: number[]): number[] {
  for (let [at, turn] = [start, 0]; turn < 50; turn++) {
    const gradient = slopes(f, at);
    const step = inverse(curvature(f, at)).map((row) => dot(row, gradient));
    const length = Math.hypot(...step);
    const along = (share) => at.map((value, j) => value + share * step[j]);
    if (length < 1e-3) return along(1);
    let share = Math.sign(dot(step, gradient)) / Math.max(1, length);
    while (f(along(share)) < f(at)) share /= 2;
    at = along(share);
  }
  throw new Error('No maximum was found.');
}

/** The trapezoid rule for a standard normal. */
const NODES = Array.from({ length: 31 }, (_, k) => (k - 15) / 3);
const MASSES = NODES.map((z) => Math.exp((-z * z) / 2) / Math.sqrt(18 * Math.PI));

export const probability = ({ link }: Problem, { x, offset }: Row, at: readonly number[], effect = 0): number =>
  inverseLinks[link](dot(x, at) + offset + effect);

function density(problem: Problem, row: Row, at: readonly number[], effect = 0): number {
  const p = probability(problem, row, at, effect);
  return Math.max(row.y ? p : 1 - p, 1e-12);
}

const overNodes = (problem, row, at) => NODES.map((z) => density(problem, row, at, z * Math.exp(at.at(-1))));

/** A row's density in a site of which nothing is known. */
export const newDensity = (problem: Problem, row: Row, at: readonly number[]): number =>
  problem.hasGroups ? dot(MASSES, overNodes(problem, row, at)) : density(problem, row, at);

export const sitesOf = ({ rows }: Problem): number[] => [...new Set(rows.map(({ site }) => site))];

/** The log-likelihood, and each row's density given the other rows. */
function evaluate(problem: Problem, at: readonly number[]): { total: number; densities: () => number[] } {
  const { rows, hasGroups } = problem;
  if (!hasGroups) {
    const densities = rows.map((row) => density(problem, row, at));
    return { total: sum(rows.map(({ weight }, i) => weight * Math.log(densities[i]))), densities: () => densities };
  }
  // Few rows differ in more than their site.
  const known = new Map<number, number[][]>();
  const own = rows.map((row) => {
    const eta = dot(row.x, at) + row.offset;
    if (!known.has(eta)) known.set(eta, []);
    known.get(eta)[row.y] ??= overNodes(problem, row, at);
    return known.get(eta)[row.y];
  });
  const joint = new Map(sitesOf(problem).map((site) => [site, [...MASSES]]));
  for (const [i, { site }] of rows.entries()) {
    const masses = joint.get(site);
    for (let k = 0; k < masses.length; k++) masses[k] *= own[i][k];
  }
  return {
    total: sum([...joint.values()].map((masses) => Math.log(sum(masses)))),
    densities: () =>
      rows.map(({ site }, i) => sum(joint.get(site)) / sum(joint.get(site).map((mass, k) => mass / own[i][k]))),
  };
}

export const logLikelihood = (problem: Problem, at: readonly number[]): number => evaluate(problem, at).total;

/** The expected information of the coefficients, without groups. */
function information(problem: Problem, at: readonly number[]): number[][] {
  const weights = problem.rows.map((row) => {
    const [below, p, above] = [-STEP, 0, STEP].map((by) => probability(problem, row, at, by));
    return (row.weight * ((above - below) / (2 * STEP)) ** 2) / (p * (1 - p));
  });
  return at.map((_, j) => at.map((_, k) => sum(problem.rows.map(({ x }, i) => weights[i] * x[j] * x[k]))));
}

function firthPenalty({ rows }: Problem, at: readonly number[]): number {
  const matrix = at.map(() => at.map(() => 0));
  for (const { x, offset } of rows) {
    const p = inverseLinks.logit(dot(x, at) + offset);
    for (let j = 0; j < at.length; j++) for (let k = 0; k <= j; k++) matrix[j][k] += p * (1 - p) * x[j] * x[k];
  }
  return sum(root(matrix).map((row, j) => Math.log(row[j])));
}

export const objective = (problem: Problem, at: readonly number[]): number =>
  logLikelihood(problem, at) + (problem.isFirth ? firthPenalty(problem, at) : 0);

export function estimate(problem: Problem, start?: number[]): number[] {
  const from =
    start ??
    (problem.hasGroups ? [...estimate({ ...problem, hasGroups: false }), -0.5] : problem.rows[0].x.map(() => 0));
  return maximise((at) => objective(problem, at), from);
}

/** The standard error of the treatment's coefficient. With `isClustered` it is linearised over sites (Binder 1983). */
export function standardError(problem: Problem, at: number[], isClustered: boolean): number {
  const curved = problem.hasGroups ? curvature((point) => logLikelihood(problem, point), at) : information(problem, at);
  const [, bread] = inverse(curved);
  if (!isClustered) return Math.sqrt(bread[1]);
  const parts = sitesOf(problem).map((site) => {
    const own = { ...problem, rows: problem.rows.filter((row) => row.site === site) };
    return dot(
      bread,
      slopes((point) => logLikelihood(own, point), at),
    );
  });
  return Math.sqrt((dot(parts, parts) * parts.length) / (parts.length - 1));
}

export interface Posterior {
  mean(quantity: (at: number[]) => number): number;
  /** Leave-one-out, by reweighting each row away. */
  readonly elpd: number;
}

/** Importance sampling, under flat priors and an exponential(1) sd, from a widened normal in mirrored pairs. */
export function posterior(problem: Problem, pairs: number): Posterior {
  const logPrior = (at) => (problem.hasGroups ? at.at(-1) - Math.exp(at.at(-1)) : 0);
  const logDensity = (at) => logLikelihood(problem, at) + logPrior(at);
  const mode = maximise(logDensity, estimate(problem));
  const lower = root(inverse(curvature(logDensity, mode)));
  const [uniform, top] = [uniforms(1), logDensity(mode)];
  const draws = Array.from({ length: pairs }).flatMap(() => {
    const z = mode.map(() => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()));
    return [1.4, -1.4].map((spread) => {
      const at = mode.map((value, j) => value + spread * dot(lower[j], z));
      const { total, densities } = evaluate(problem, at);
      return { at, densities: densities(), weight: Math.exp(total + logPrior(at) - top + dot(z, z) / 2) };
    });
  });
  const total = sum(draws.map(({ weight }) => weight));
  const average = (value) => sum(draws.map((draw) => draw.weight * value(draw))) / total;
  return {
    mean: (quantity) => average(({ at }) => quantity(at)),
    elpd: -sum(problem.rows.map((_, i) => Math.log(average(({ densities }) => 1 / densities[i])))),
  };
}
