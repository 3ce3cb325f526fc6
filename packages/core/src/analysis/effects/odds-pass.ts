import type { BayesModel } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { closing, LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { sum } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import type { AdditiveFactor } from './additive.ts';

/** A division costs about this many multiply-adds. */
export const LEVEL_WORK = 4;

/** For each level of each additive factor, the average probability under each draw of a logit model, in one pass. */
export function averageByOdds(
  model: BayesModel,
  frame: Frame,
  shares: Float64Array,
  factors: readonly AdditiveFactor[],
): Float64Array[][] {
  const count = model.draws[0].length;
  const stride = count + (count % 2);
  const cells = stride * sum(factors.map(({ shifts }) => shifts.length));
  const extras = { ratios: cells, inverses: cells, totals: cells, odds: stride };
  chargeWork(frame.rowCount * (LEVEL_WORK * cells + LINK_WORK * count));
  return closing(new RowDraws(model.encoding.columns, model.draws, frame, extras), (draws) => {
    const { kernel } = draws;
    const { ratios, inverses, totals, odds } = draws.arrays;
    let next = 0;
    const places = factors.map(({ shifts }) =>
      shifts.map((shift) => {
        ratios.set(shift, next * stride);
        return next++ * stride;
      }),
    );
    kernel.oddsAgainst(ratios.byteOffset, cells);
    draws.reciprocals(ratios, inverses);
    const [ratiosAt, inversesAt, totalsAt, oddsAt] = [ratios, inverses, totals, odds].map(
      ({ byteOffset }) => byteOffset,
    );
    for (let row = 0; row < frame.rowCount; row++) {
      const etaAt = draws.at(row).byteOffset;
      kernel.oddsAgainst(etaAt, stride);
      for (let k = 0; k < factors.length; k++) {
        // Back from the row's own level to the reference, and from there to every level.
        kernel.multiplyEach(etaAt, inversesAt + 8 * places[k][factors[k].levels[row]], stride, oddsAt);
        const first = 8 * places[k][0];
        kernel.addLevelProbabilities(totalsAt + first, ratiosAt + first, places[k].length, oddsAt, stride, shares[row]);
      }
    }
    return places.map((levels) => levels.map((at) => totals.slice(at, at + count)));
  });
}
