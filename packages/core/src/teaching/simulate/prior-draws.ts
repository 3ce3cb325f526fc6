import type { DesignColumn } from '../../formula/terms/design.ts';
import { type Prior, uncentre } from '../../model/prior.ts';
import type { Random } from '../../numeric/random.ts';
import { studentT } from '../../numeric/variates.ts';
import { ExpitError } from '../../runtime/errors.ts';

/** For each coefficient, `count` draws from its prior. */
export function drawPrior(
  prior: Prior,
  columns: readonly DesignColumn[],
  count: number,
  random: Random,
): Float64Array[] {
  const draws = columns.map(() => new Float64Array(count));
  const values = new Float64Array(columns.length);
  for (let draw = 0; draw < count; draw++) {
    for (const [j, one] of prior.distributions.entries()) {
      values[j] =
        one.family === 'flat'
          ? Number.POSITIVE_INFINITY
          : one.location + one.scale * (one.family === 'normal' ? random.normal() : studentT(random, one.df));
      if (Math.abs(values[j]) < 1e150) continue;
      const message = `The prior of ${columns[j].name} is too wide to draw from. Give it a proper one, such as normal(0, 1).`;
      throw new ExpitError('invalid-option', message);
    }
    uncentre(prior, values);
    for (let j = 0; j < values.length; j++) draws[j][draw] = values[j];
  }
  return draws;
}
