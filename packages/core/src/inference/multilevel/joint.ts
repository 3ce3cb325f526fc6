import type { Factor, FactorTerm } from '../../model/groups/factors.ts';
import { GroupedLikelihood } from '../../model/groups/grouped-likelihood.ts';
import { effectCount, type Layout, layOut, layOutSparse, type SparseLayout } from '../../model/groups/layout.ts';
import { type SdDistribution, variationBlock } from '../../model/groups/variation.ts';
import type { ParameterBlock } from '../../model/parameter-block.ts';
import { centring, type Prior, PriorDensity } from '../../model/prior.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { halfLogDeterminant, inverseRoot } from '../../numeric/cholesky.ts';
import type { RowTerms } from '../../numeric/kernel/group-rows.ts';
import { type Matrix, product, times, transpose } from '../../numeric/matrix.ts';

/** A factorisation may cost as much as this many passes over the rows, or this much in any case. */
const FACTOR_PASSES = 4;
const FACTOR_WORK = 2e6;
/** Two sets of terms, the averages of three quantities, and two to spare. */
const ROW_ARRAYS = 11;

export interface JointTerm extends FactorTerm {
  readonly factor: Factor;
  /** Where its factor's effects start in a position. */
  readonly start: number;
  readonly block: ParameterBlock<Matrix>;
}

/** A term's standard deviations and correlations at one value. */
export interface VariationPoint {
  readonly free: Float64Array;
  readonly root: Matrix;
  readonly precision: Matrix;
  /** The log prior, and the constant of the effects' normal densities. */
  readonly logDensity: number;
}

export function variationAt({ block, factor }: JointTerm, free: Float64Array): VariationPoint {
  const root = block.constrain(free);
  const inverse = inverseRoot(root);
  const precision = product(inverse, transpose(inverse));
  return { free, root, precision, logDensity: block.logPrior(free) - factor.levels * halfLogDeterminant(root) };
}

/**
 * Sets of factors to draw together with the coefficients. Nested and small factors all go in one. Large crossed ones
 * would fill its Cholesky factor, and mix well apart if each takes the coefficients along (Papaspiliopoulos, Roberts
 * and Zanella 2020).
 */
function drawnTogether(factors: readonly Factor[], dense: number, maxWork: number): SparseLayout[] {
  const whole = layOutSparse(factors, dense, factors.length > 1 ? maxWork : Number.POSITIVE_INFINITY);
  if (whole) return [whole];
  const layouts: SparseLayout[] = [];
  for (const [f, leader] of factors.entries()) {
    if (layouts.some((layout) => layout.factors.includes(leader))) continue;
    let layout = layOutSparse([leader], dense, Number.POSITIVE_INFINITY) as SparseLayout;
    for (const factor of factors.slice(f + 1).reverse()) {
      layout = layOutSparse([leader, factor, ...layout.factors.slice(1)], dense, maxWork) ?? layout;
    }
    layouts.push(layout);
  }
  return layouts;
}

/** The posterior density of a position, which is every factor's effects and then the working model's position. */
export class Joint {
  readonly likelihood: GroupedLikelihood;
  readonly whole: Layout;
  readonly layouts: readonly SparseLayout[];
  /** In the order of the formula. */
  readonly terms: readonly JointTerm[];
  readonly effectCount: number;
  readonly size: number;
  readonly #prior: Prior;
  readonly #density: PriorDensity;
  readonly #toPrior: Matrix;
  readonly #fromPrior: Matrix;
  readonly #priorGradient: Float64Array;

  constructor(model: WorkingModel, factors: readonly Factor[], prior: Prior, sdPrior: SdDistribution) {
    const width = model.columns.length;
    this.whole = layOut(factors);
    this.layouts = drawnTogether(factors, width, FACTOR_WORK + FACTOR_PASSES * model.likelihood.passWork);
    this.likelihood = new GroupedLikelihood(model, this.whole, this.layouts, ROW_ARRAYS);
    this.terms = factors
      .flatMap((factor, f) =>
        factor.terms.map((term) => {
          const block = variationBlock(term.width, sdPrior);
          return { ...term, factor, start: this.whole.starts[f], block };
        }),
      )
      .sort((a, b) => a.index - b.index);
    this.effectCount = effectCount(this.whole);
    this.size = this.effectCount + width;
    this.#prior = prior;
    this.#density = new PriorDensity(prior);
    this.#toPrior = product(centring(prior), model.basis);
    this.#fromPrior = transpose(this.#toPrior);
    this.#priorGradient = new Float64Array(width);
  }

  /** Writes each row's linear predictor. */
  predict(position: Float64Array, eta: Float64Array): void {
    this.likelihood.predictFixed(position.subarray(this.effectCount), eta);
    this.likelihood.addEffects(this.whole.slots, position, eta);
  }

  /** The log-likelihood, with each row's terms left in `rows`. */
  evaluate(position: Float64Array, rows: RowTerms, keepsValues: boolean): number {
    this.predict(position, rows.eta);
    return this.likelihood.evaluate(rows, keepsValues);
  }

  /** The log prior of everything, with its gradient by the position written to `gradient`. */
  logPrior(position: Float64Array, variation: readonly VariationPoint[], gradient: Float64Array): number {
    let total = this.#density.evaluate(times(this.#toPrior, position.subarray(this.effectCount)), this.#priorGradient);
    gradient.set(times(this.#fromPrior, this.#priorGradient), this.effectCount);
    for (const term of this.terms) total += effectsPrior(term, variation[term.index], position, gradient);
    return total;
  }

  /** A normal that stands in for the coefficients' prior near `position`: its precision, and that times its mean. */
  priorExpansion(position: Float64Array): { precision: Matrix; pull: Float64Array } {
    const toPrior = this.#toPrior;
    const curvatures = this.#density.curvatures(times(toPrior, position.subarray(this.effectCount)), true);
    const weighted = {
      size: toPrior.size,
      values: toPrior.values.map((v, at) => v * curvatures[Math.floor(at / toPrior.size)]),
    };
    const pulls = curvatures.map((curvature, j) => {
      const distribution = this.#prior.distributions[j];
      return 'location' in distribution ? curvature * distribution.location : 0;
    });
    return { precision: product(this.#fromPrior, weighted), pull: times(this.#fromPrior, pulls) };
  }
}

function effectsPrior(
  term: JointTerm,
  variation: VariationPoint,
  position: Float64Array,
  gradient: Float64Array,
): number {
  const { width, factor } = term;
  const precision = variation.precision.values;
  const end = term.start + factor.levels * factor.width;
  let total = 0;
  for (let at = term.start + term.first; at < end; at += factor.width) {
    for (let j = 0; j < width; j++) {
      let pull = 0;
      for (let k = 0; k < width; k++) pull -= precision[j * width + k] * position[at + k];
      gradient[at + j] = pull;
      total += pull * position[at + j];
    }
  }
  return variation.logDensity + total / 2;
}
