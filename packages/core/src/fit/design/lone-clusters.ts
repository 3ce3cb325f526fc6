// A level that lies in one cluster has its coefficient fitted to that cluster alone, whose score is then zero. The
// sandwich sees none of that level's own noise.
import type { Frame } from '../../formula/terms/design.ts';
import { frameStates } from '../../formula/terms/term.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import type { Fit } from '../types.ts';

const SEVERAL = -1;

/** The values that only one cluster has. A number counts as a factor if it has two values. */
function loneValues(values: Frame['variables'][number], isFactor: boolean, clusterOf: Int32Array): number[] {
  const clusters = new Map<number, number>();
  for (let row = 0; row < values.length; row++) {
    const seen = clusters.get(values[row]);
    if (seen === undefined) clusters.set(values[row], clusterOf[row]);
    else if (seen !== SEVERAL && seen !== clusterOf[row]) clusters.set(values[row], SEVERAL);
    if (!isFactor && clusters.size > 2) return [];
  }
  return [...clusters].flatMap(([value, cluster]) => (cluster === SEVERAL ? [] : value));
}

export function loneClusterWarnings({ encoding, training }: Fit): Warning[] {
  const { frame, design } = training;
  const clusterOf = design?.clusterOf;
  if (!clusterOf) return [];
  const places = frameStates(encoding).flatMap(({ expression, levels }, variable) =>
    loneValues(frame.variables[variable], Boolean(levels), clusterOf).map(
      (value) => `${expression} is ${levels?.[value] ?? value}`,
    ),
  );
  if (places.length === 0) return [];
  const cause = `One cluster${places.length > 1 ? ' each' : ''} holds all the rows where ${listed(places)}`;
  const message = `${cause}, so the standard errors of comparisons with those rows can be far too small. Merge levels, or leave the term out.`;
  return [{ code: 'lone-cluster', message }];
}
