/** Some of a model's parameters. Estimators move the free values, which have no constraints that tie them together. */
export interface ParameterBlock<Constrained> {
  /** The number of free values. */
  readonly size: number;
  /** The parameters in the terms that the model is written in. */
  constrain(free: Float64Array): Constrained;
  /** The log prior density of the free values up to a constant, which is minus infinity where they are not allowed. */
  logPrior(free: Float64Array): number;
}
