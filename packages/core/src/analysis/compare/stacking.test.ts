import { test } from 'vitest';
import { referenceDraws } from '../../../test/fixtures.ts';
import { expectNear } from '../../../test/helpers.ts';
import { stackingWeights } from './stacking.ts';

const { pointwiseElpd, weights } = referenceDraws.stacking;

test.each([
  ["R's example", pointwiseElpd, weights],
  [
    'densities that underflow',
    [
      [-800, -802],
      [-802, -800],
    ],
    [0.5, 0.5],
  ],
  [
    'a model that is better on every row',
    [
      [-1, -2],
      [-1.1, -2.1],
    ],
    [1, 0],
  ],
  [
    'identical models',
    [
      [-1, -2],
      [-1, -2],
    ],
    [0.5, 0.5],
  ],
])('stacking weights for %s', (_, elpds, expected) => {
  const actual = stackingWeights(
    elpds.map((row) => Float64Array.from(row)),
    new Float64Array(elpds[0].length).fill(1),
  );
  for (const [k, weight] of expected.entries()) expectNear(actual[k], weight, 1e-3);
});
