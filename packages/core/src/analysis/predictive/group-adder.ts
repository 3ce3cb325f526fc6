// Adds rows' group effects to their linear predictors. The groups met last stay in the kernel's memory, so that most
// rows cost one vector loop for each column, and memory does not grow with the groups.
import type { Frame } from '../../formula/terms/design.ts';
import { groupRows } from '../../formula/terms/group-terms.ts';
import type { Workspace } from '../../numeric/kernel/workspace.ts';
import { sum } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { type GroupDraws, TYPICAL_GROUP } from './group-draws.ts';

/** The most draws of effects that are held, unless one group of each term has more. */
const MOST_HELD = 500_000;

/** The numbers that one group of each term takes. */
const sizeOf = ({ terms, used }: GroupDraws): number => used.length * sum(terms.map(({ term }) => term.columns.length));

/** The length of the array that `groupAdder` needs. */
export function heldLength(draws: GroupDraws, { rowCount }: Frame): number {
  return sizeOf(draws) * Math.max(1, Math.min(rowCount, Math.floor(MOST_HELD / sizeOf(draws))));
}

/** Writes the draws of each column of one group's effects. */
function loadGroup({ terms, count, used, normals }: GroupDraws, t: number, index: number, out: Float64Array[]): void {
  const { term, effects, root } = terms[t];
  const width = out.length;
  if (index < term.levels.length) {
    const isRun = used[used.length - 1] - used[0] === used.length - 1;
    for (const [j, column] of out.entries()) {
      const first = (index * width + j) * count;
      if (isRun) column.set(effects.subarray(first + used[0], first + used[0] + used.length));
      else for (let s = 0; s < used.length; s++) column[s] = effects[first + used[s]];
    }
    return;
  }
  for (const column of out) column.fill(0);
  if (!root) return;
  chargeWork(4 * width * width * used.length);
  const standard = new Float64Array(used.length);
  for (let j = 0; j < width; j++) {
    normals.fill([t, index, j], used, standard);
    for (const [k, column] of out.entries()) {
      const entry = root[k * width + j];
      for (let s = 0; s < used.length; s++) column[s] += entry[used[s]] * standard[s];
    }
  }
}

/** Gives a function that adds a row's group effects to linear predictors that live in `space`. */
export function groupAdder(
  draws: GroupDraws,
  frame: Frame,
  space: Workspace<'held'>,
): (row: number, eta: Float64Array) => void {
  const { held } = space.arrays;
  const { length } = draws.used;
  const slots = held.length / sizeOf(draws);
  let taken = 0;
  const take = (): Float64Array => held.subarray(taken * length, ++taken * length);
  const terms = draws.terms.map(({ term }) => ({
    ...groupRows(term, frame),
    loaded: new Map<number, Float64Array[]>(),
  }));
  const effectsOf = (t: number, index: number): Float64Array[] => {
    const { loaded, values } = terms[t];
    let columns = loaded.get(index);
    if (columns) return columns;
    if (loaded.size < slots) columns = values.map(take);
    else {
      const [[oldest, reused]] = loaded;
      loaded.delete(oldest);
      columns = reused;
    }
    loadGroup(draws, t, index, columns);
    loaded.set(index, columns);
    return columns;
  };
  return (row, eta) => {
    for (let t = 0; t < terms.length; t++) {
      const { indices, values } = terms[t];
      if (indices[row] === TYPICAL_GROUP) continue;
      chargeWork(4 * values.length * length);
      const effects = effectsOf(t, indices[row]);
      for (let j = 0; j < values.length; j++) space.addScaled(eta, effects[j], values[j][row]);
    }
  };
}
