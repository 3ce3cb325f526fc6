// The group effects of a maximum likelihood fit, and their uncertainty, as `GroupEstimates` describes it.
import type { GroupEstimates, MultilevelEstimates } from '../../fit/multilevel/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import type { GroupTerm } from '../../formula/terms/encoding.ts';
import { groupRows } from '../../formula/terms/group-terms.ts';
import { SparseCholesky } from '../../numeric/kernel/sparse-cholesky.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { dot } from '../../numeric/matrix.ts';
import { Random } from '../../numeric/random.ts';
import { entryAt } from '../../numeric/sparse-pattern.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { type TermDraws, TYPICAL_GROUP } from './group-draws.ts';

/** One row's place in one term. */
interface Membership {
  readonly term: GroupEstimates;
  readonly index: number;
  /** The term's columns in this row. */
  readonly values: Float64Array;
  /** Where the group's entries of u begin, or null for a new group. */
  readonly first: number | null;
}

const inverses = new WeakMap<MultilevelEstimates, Float64Array>();

/** values' R, for a square R stored by row. */
function timesRoot(values: Float64Array, root: Float64Array): Float64Array {
  const width = values.length;
  return values.map((_, j) => values.reduce((total, value, k) => total + value * root[k * width + j], 0));
}

function effectOf({ index, values }: Membership, effects: Float64Array): number {
  let total = 0;
  for (let j = 0; j < values.length; j++) total += values[j] * effects[index * values.length + j];
  return total;
}

export class EstimatedGroups {
  readonly directionCount: number;
  /** The length of u. */
  readonly size: number;
  readonly #terms: readonly GroupTerm[];
  readonly #estimates: MultilevelEstimates;

  constructor(terms: readonly GroupTerm[], estimates: MultilevelEstimates) {
    this.#terms = terms;
    this.#estimates = estimates;
    this.directionCount = estimates.terms[0].effectChanges.length;
    this.size = estimates.conditional.starts.length - 1;
  }

  /** Gives each row's groups, less the typical ones. */
  #membershipsIn(frame: Frame): (row: number) => Membership[] {
    const rows = this.#terms.map((term) => groupRows(term, frame));
    return (row) =>
      this.#estimates.terms.flatMap((term, t) => {
        const index = rows[t].indices[row];
        if (index === TYPICAL_GROUP) return [];
        const values = new Float64Array(rows[t].values.map((column) => column[row]));
        return [{ term, index, values, first: this.#firstOf(t, index) }];
      });
  }

  /** Each row's offset with its known groups' effects, and the sd of its new groups' effects. */
  atRows(frame: Frame): { offset: Float64Array; newSds: Float64Array } {
    chargeWork(200 * frame.rowCount * this.#terms.length);
    const offset = frame.offset?.slice() ?? new Float64Array(frame.rowCount);
    const variances = new Float64Array(frame.rowCount);
    const membershipsOf = this.#membershipsIn(frame);
    for (let row = 0; row < frame.rowCount; row++) {
      for (const one of membershipsOf(row)) {
        if (one.first !== null) offset[row] += effectOf(one, one.term.effects);
        else for (const part of timesRoot(one.values, one.term.root)) variances[row] += part * part;
      }
    }
    return { offset, newSds: variances.map(Math.sqrt) };
  }

  /**
   * A sum's derivatives along the directions and in u, and then the sd that new groups give it. `slopes` and `widenings`
   * are its derivatives in each row's linear predictor, and in half the variance of that row's new groups.
   */
  gradient(frame: Frame, slopes: Float64Array, widenings: Float64Array): Float64Array {
    const gradient = new Float64Array(this.directionCount + this.size + 1);
    chargeWork(20 * frame.rowCount * this.#terms.length);
    let newVariance = 0;
    for (const [t, term] of this.#estimates.terms.entries()) {
      // Rows are gathered by group first, so that each group is worked on once.
      const { indices, values } = groupRows(this.#terms[t], frame);
      const width = values.length;
      const groups = new Map<number, { sums: Float64Array; products: Float64Array }>();
      for (let row = 0; row < frame.rowCount; row++) {
        const group = groups.get(indices[row]) ?? {
          sums: new Float64Array(width),
          products: new Float64Array(width * width),
        };
        groups.set(indices[row], group);
        for (let j = 0; j < width; j++) {
          group.sums[j] += slopes[row] * values[j][row];
          for (let k = 0; k < width; k++)
            group.products[j * width + k] += widenings[row] * values[j][row] * values[k][row];
        }
      }
      groups.delete(TYPICAL_GROUP);
      for (const [index, { sums, products }] of groups) {
        const first = this.#firstOf(t, index);
        const standard = timesRoot(sums, term.root);
        if (first === null) newVariance += dot(standard, standard);
        else gradient.set(standard, this.directionCount + first);
        for (let d = 0; d < this.directionCount; d++) {
          gradient[d] +=
            first === null
              ? traceOf(products, term.root, term.rootChanges[d], width)
              : dot(sums, term.effectChanges[d].subarray(index * width, (index + 1) * width));
        }
      }
    }
    return gradient.with(-1, Math.sqrt(newVariance));
  }

  /** The variance of a combination of u, given the parameters. */
  conditionalVariance(combination: Float64Array): number {
    const whitened = closing(this.#factor(), (factor) => factor.solveLower(combination.slice()));
    return dot(whitened, whitened);
  }

  /** The same for each row's known groups. Groups that shared a training row have their covariance at hand. */
  rowVariances(frame: Frame): Float64Array {
    const { conditional } = this.#estimates;
    const inverse = inverses.get(this.#estimates) ?? closing(this.#factor(true), (factor) => factor.inverse().slice());
    inverses.set(this.#estimates, inverse);
    const membershipsOf = this.#membershipsIn(frame);
    return new Float64Array(frame.rowCount).map((_, row) => {
      const entries = membershipsOf(row).flatMap(({ term, values, first }) =>
        first === null ? [] : Array.from(timesRoot(values, term.root), (value, j) => ({ at: first + j, value })),
      );
      let variance = 0;
      for (const a of entries) {
        for (const b of entries)
          variance += a.value * b.value * inverse[entryAt(conditional, Math.max(a.at, b.at), Math.min(a.at, b.at))];
      }
      if (!Number.isNaN(variance)) return variance;
      const combination = new Float64Array(this.size);
      for (const { at, value } of entries) combination[at] = value;
      return this.conditionalVariance(combination);
    });
  }

  /** The effects' derivatives along the directions, laid out as draws. */
  directions(): TermDraws[] {
    const count = this.directionCount;
    return this.#estimates.terms.map(({ effects, effectChanges }, t) => ({
      term: this.#terms[t],
      effects: new Float64Array(effects.length * count).map(
        (_, at) => effectChanges[at % count][Math.floor(at / count)],
      ),
      root: null,
    }));
  }

  /** Draws of the effects. `normals` are the draws along each direction. */
  sampled(normals: readonly Float64Array[], seed: number): TermDraws[] {
    const count = normals[0].length;
    chargeWork(count * this.size * (normals.length + 50));
    const terms = this.#estimates.terms.map(({ effects, root }, t) => ({
      term: this.#terms[t],
      effects: new Float32Array(effects.length * count),
      root: Array.from(root, (entry) => new Float64Array(count).fill(entry)),
    }));
    const random = new Random(seed, 4);
    const u = new Float64Array(this.size);
    closing(this.#factor(), (factor) => {
      for (let s = 0; s < count; s++) {
        factor.solveUpper(random.fillNormal(u));
        for (const [t, { effects, effectChanges, root, first, stride }] of this.#estimates.terms.entries()) {
          const width = this.#terms[t].columns.length;
          for (let at = 0; at < effects.length; at++) {
            const own = first + Math.floor(at / width) * stride;
            let value = effects[at];
            for (let k = 0; k < width; k++) value += root[(at % width) * width + k] * u[own + k];
            for (let d = 0; d < normals.length; d++) value += effectChanges[d][at] * normals[d][s];
            terms[t].effects[at * count + s] = value;
          }
        }
      }
    });
    return terms;
  }

  /** Where a group's entries of u begin, or null if it is new. */
  #firstOf(t: number, index: number): number | null {
    const { levels, columns } = this.#terms[t];
    if (index >= levels.length) return null;
    const { terms, conditional } = this.#estimates;
    const first = terms[t].first + index * terms[t].stride;
    // A refit keeps the levels whose rows were all held out. They are left with their prior, and so are new.
    for (let j = 0; j < columns.length; j++) {
      if (conditional.values[conditional.starts[first + j]] !== 1) return first;
      if (terms[t].effects[index * columns.length + j] !== 0) return first;
    }
    return null;
  }

  #factor(needsInverse = false): SparseCholesky {
    const factor = new SparseCholesky(this.#estimates.conditional, needsInverse);
    factor.values.set(this.#estimates.conditional.values);
    return factor;
  }
}

/** The trace of R' P D, which is how half of the sum of z' R R' z moves when R moves by D, for P the sum of z z'. */
function traceOf(products: Float64Array, root: Float64Array, change: Float64Array, width: number): number {
  let total = 0;
  for (let j = 0; j < width; j++)
    total += dot(
      timesRoot(products.subarray(j * width, (j + 1) * width), root),
      change.subarray(j * width, (j + 1) * width),
    );
  return total;
}
