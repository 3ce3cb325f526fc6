// Penalised profile limits and tests (Heinze and Schemper 2002). A profile is the highest of all the ridges, so wherever
// one is followed to, the search for other peaks is made again there.
import type { WorkingModel } from '../../model/working-model.ts';
import { dot } from '../../numeric/matrix.ts';
import { firthObjective, type Peak, searchPeaks } from './firth.ts';
import { type Maximum, profileLimit } from './profile.ts';
import { maximiseWithin, type Restriction } from './restricted.ts';

const MAX_RIDGES = 12;
/** The decrement at which a test's climb ends. What the next step promises is added, so a small part of this is lost. */
const TOLERANCE = 1e-4;

/** The greatest value of `contrast` times a position whose objective is within `critical`^2 / 2 of the maximum. */
export function firthLimit(
  model: WorkingModel,
  maximum: Maximum,
  contrast: Float64Array,
  critical: number,
): number | null {
  const objective = firthObjective(model);
  const floor = maximum.value - (critical * critical) / 2;
  const follow = (start: Peak): Float64Array | null => profileLimit(objective, maximum, contrast, critical, start);
  const ends = [maximum, ...(maximum.others ?? []).filter(({ value }) => value > floor)].map(follow);
  if (!ends[0]) return null;
  let end = ends.reduce(
    (far: Float64Array, other) => (other && dot(contrast, other) > dot(contrast, far) ? other : far),
    ends[0],
  );
  for (let ridges = 0; ridges < MAX_RIDGES; ridges++) {
    const limit = dot(contrast, end);
    const [highest] = searchPeaks(model, [{ contrast, value: limit }], { position: end, value: floor });
    if (highest.position === end) return limit;
    const further = follow(highest);
    if (!further) return null;
    if (!(dot(contrast, further) > limit)) return limit;
    end = further;
  }
  return dot(contrast, end);
}

/** The greatest penalised log-likelihood within the restrictions, under the whole model's penalty. */
export function restrictedFirth(
  model: WorkingModel,
  maximum: Maximum,
  restrictions: readonly Restriction[],
): number | null {
  const objective = firthObjective(model);
  const climbFrom = (position: Float64Array, factor = maximum.factor): Peak | null =>
    maximiseWithin(objective, restrictions, { position, factor }, TOLERANCE);
  const [first] = [maximum, ...(maximum.others ?? [])]
    .flatMap(
      ({ position, factor }) => climbFrom(position, factor) ?? climbFrom(new Float64Array(position.length)) ?? [],
    )
    .sort((a, b) => b.value - a.value);
  if (!first) return null;
  const [highest] = searchPeaks(model, restrictions, first);
  return (highest === first ? first : (climbFrom(highest.position) ?? highest)).value;
}
