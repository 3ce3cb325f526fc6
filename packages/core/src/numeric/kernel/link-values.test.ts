import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { linkValues } from './link-values.ts';
import { links } from './links.ts';

const reference = JSON.parse(fixtureText('reference/links.json'));

function expectWithin(actual, expected, relative, absolute) {
  for (const [i, value] of expected.entries()) {
    expect(Math.abs(actual[i] - value), `entry ${i}`).toBeLessThanOrEqual(relative * Math.abs(value) + absolute);
  }
}

describe.each(links)('%s', (link) => {
  const { event, other, density } = reference[link];

  test('matches R from the centre to the far tails', () => {
    expectWithin(linkValues(link, 'logLikelihood', reference.eta, 1), event, 1e-14, 1e-15);
    expectWithin(linkValues(link, 'logLikelihood', reference.eta, 0), other, 1e-14, 1e-15);
    expectWithin(linkValues(link, 'probability', reference.eta, 1), event.map(Math.exp), 1e-12, 1e-300);
    expectWithin(linkValues(link, 'probability', reference.eta, 0), other.map(Math.exp), 1e-12, 1e-300);
    expectWithin(linkValues(link, 'density', reference.eta), density, 1e-12, 1e-300);
  });

  test.each([0, 1])('has the derivatives of its log-likelihood for outcome %i', (outcome) => {
    const eta = Array.from({ length: 301 }, (_, i) => (i - 200) / 20);
    const at = (quantity, shift) =>
      linkValues(
        link,
        quantity,
        eta.map((value) => value + shift),
        outcome,
      );
    const derivative = (quantity) => {
      const below = at(quantity, -1e-5);
      return at(quantity, 1e-5).map((value, i) => (value - below[i]) / 2e-5);
    };
    expectWithin(at('slope', 0), derivative('logLikelihood'), 1e-7, 1e-9);
    expectWithin(
      at('curvature', 0).map((value) => -value),
      derivative('slope'),
      1e-7,
      1e-9,
    );
  });
});

test('log-likelihoods do not overflow', () => {
  expect([...linkValues('logit', 'logLikelihood', [37, -800], [0, 1])]).toEqual([-37, -800]);
});
