import type { Model } from '../../fit/types.ts';
import { DrawMatrix } from '../../numeric/kernel/draw-matrix.ts';
import { closing, LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { Random } from '../../numeric/random.ts';

/** The rough multiply-adds of one row. */
export function rowWork(model: Model): number {
  const count = model.method === 'bayes' ? model.draws[0].length : model.estimates.length;
  return 300 + count * (model.encoding.variables.length + LINK_WORK);
}

const NORMAL_DRAWS = 4000;

export function drawCountOf(model: Model, most?: number): number {
  return model.method === 'bayes' ? Math.min(model.draws[0].length, most ?? Infinity) : (most ?? NORMAL_DRAWS);
}

/** `count` evenly spaced draws of a posterior, or draws from the normal approximation of a classical fit. */
export function someDraws(model: Model, count: number, seed: number): readonly Float64Array[] {
  if (model.method === 'bayes') {
    const step = model.draws[0].length / count;
    if (step === 1) return model.draws;
    return model.draws.map((all) => Float64Array.from({ length: count }, (_, i) => all[Math.floor(i * step)]));
  }
  const normals = model.estimates.map((_, j) => new Random(seed, 0, j).fillNormal(new Float64Array(count)));
  return closing(new DrawMatrix(normals), (matrix) =>
    model.estimates.map((estimate, j) => matrix.linear([model.covarianceRoot[j]], [estimate ?? 0])[0].slice()),
  );
}
