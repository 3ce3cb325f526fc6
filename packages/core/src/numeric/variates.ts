import { expm1, log } from './elementary.ts';
import type { Random } from './random.ts';

/** The polar method of Bailey (1994). */
export function studentT(random: Random, df: number): number {
  for (;;) {
    const x = 2 * random.uniform() - 1;
    const y = 2 * random.uniform() - 1;
    const square = x * x + y * y;
    if (square < 1) return x * Math.sqrt((df * expm1((-2 * log(square)) / df)) / square);
  }
}

const FEW_TRIALS = 32;

/** Halves the trials by drawing their median uniform, and counts the last few (Devroye 1986). */
export function binomial(random: Random, trials: number, probability: number): number {
  if (trials <= FEW_TRIALS) {
    let events = 0;
    for (let i = 0; i < trials; i++) events += +(random.uniform() < probability);
    return events;
  }
  const rank = Math.ceil(trials / 2);
  const below = random.gamma(rank);
  const median = below / (below + random.gamma(trials + 1 - rank));
  return median < probability
    ? rank + binomial(random, trials - rank, (probability - median) / (1 - median))
    : binomial(random, rank - 1, probability / median);
}

/** The numbers below `count` in a random order (Fisher and Yates 1938). */
export function shuffled(count: number, random: Random): Int32Array {
  const order = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const pick = random.below(i + 1);
    order[i] = order[pick];
    order[pick] = i;
  }
  return order;
}
