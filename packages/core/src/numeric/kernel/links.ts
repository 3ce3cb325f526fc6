// The order of both lists is shared with `kernel/links.ts`.
export const links = ['logit', 'probit', 'cloglog'] as const;
export type Link = (typeof links)[number];

/**
 * What the kernel gives for an outcome and a linear predictor: the outcome's `probability` and `logLikelihood`, the
 * latter's `slope` and minus its second derivative (`curvature`), and the `density` of the latent error, which is
 * the slope of the event's probability.
 */
export const linkQuantities = ['logLikelihood', 'density', 'probability', 'slope', 'curvature'] as const;
export type LinkQuantity = (typeof linkQuantities)[number];
