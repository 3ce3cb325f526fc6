// What a fit has, and so which views and commands suit it.
import type { Fit } from '@expit/core';

export const isBayes = ({ method }: Fit): boolean => method === 'bayes';
export const isMultilevel = ({ multilevel }: Fit): boolean => multilevel !== undefined;
export const hasPredictors = ({ encoding }: Fit): boolean => encoding.predictors.some(({ offsetOnly }) => !offsetOnly);
export const hasOddsRatios = (fit: Fit): boolean => hasPredictors(fit) && fit.options.link === 'logit';
