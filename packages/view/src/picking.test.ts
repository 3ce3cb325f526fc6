import { expect, test } from 'vitest';
import {
  curvesOf,
  formulaParts,
  groupingsOf,
  predictorsOf,
  toggleCurve,
  toggleGrouping,
  toggleTerm,
  withOutcome,
} from './picking.ts';

test('splits only outside brackets and quotes', () => {
  expect(formulaParts('`a~b` ~ I(x + z) + `c + (d` + (g == "+")')).toEqual({
    outcome: '`a~b`',
    terms: ['I(x + z)', '`c + (d`', '(g == "+")'],
  });
});

test('builds a formula from nothing, in either order', () => {
  expect(toggleTerm(withOutcome('', 'y'), 'dose mg')).toBe('y ~ `dose mg`');
  expect(withOutcome(toggleTerm('', 'x'), 'y')).toBe('y ~ x');
});

test('keeps what was typed, and never has a column on both sides', () => {
  expect(toggleTerm('y ~ log(a)*b + c', 'c')).toBe('y ~ log(a)*b');
  expect(toggleTerm('y ~ c', 'c')).toBe('y ~ 1');
  expect(withOutcome('y ~ a + b', 'a')).toBe('a ~ b');
  expect(toggleTerm('y ~ a', 'y')).toBe('~ a + y');
});

const columns = ['y', 'a', 'b', 'c'];

test.each([
  ['y ~ a * b', 'ab'],
  ['y ~ . - c', 'ab'],
  ['y ~ factor(a, ref = "b") + I(c^2)', 'ac'],
  ['cbind(y, c - y) ~ .', 'ab'],
  ['y ~ a + (1 + b | c) + offset(b)', 'a'],
  ['y ~ a + log(', ''],
])('the predictors of %s are %s', (formula, expected) => {
  expect([...predictorsOf(formula, columns)].join('')).toBe(expected);
});

test.each([
  ['y ~ a * b', 'a', 'y ~ b'],
  ['y ~ a * b * c - a:b:c', 'a', 'y ~ b + c + b:c'],
  ['y ~ . - c', 'c', 'y ~ .'],
  ['y ~ . - c', 'a', 'y ~ . - c - a'],
  ['y ~ .^2', 'a', 'y ~ b + c + b:c'],
  ['y ~ factor(a, ref = "x") + b - 1', 'a', 'y ~ b - 1'],
  ['y ~ a + (1 | c)', 'b', 'y ~ a + (1 | c) + b'],
])('in %s, a click on %s gives %s and changes no other tick', (formula, column, expected) => {
  expect(toggleTerm(formula, column, columns)).toBe(expected);
  const [before, after] = [formula, expected].map((one) => predictorsOf(one, columns));
  expect(columns.filter((name) => before.has(name) !== after.has(name))).toEqual([column]);
});

test('a grouping column stops being a predictor, and leaves with all its terms', () => {
  expect(toggleGrouping('y ~ a + c', 'c', columns)).toBe('y ~ a + (1 | c)');
  expect(toggleGrouping('y ~ .', 'c', columns)).toBe('y ~ . - c + (1 | c)');
  expect(groupingsOf('y ~ (a || b/c) + I(a | y)')).toEqual(['b', 'c']);
  expect(toggleGrouping('y ~ a + (1 + a | c) + (1 | b)', 'c', columns)).toBe('y ~ a + (1 | b)');
});

test.for([
  ['y ~ a + b', 'y ~ ns(a, 3) + b'],
  ['y ~ a * b', 'y ~ ns(a, 3) + b + ns(a, 3):b'],
  ['y ~ log(a) + offset(log(b)) - 1', 'y ~ ns(a, 3) + offset(log(b)) - 1'],
  ['y ~ . - b + (1 | g)', 'y ~ ns(a, 3) + (1 | g)'],
  ['y ~ rcs(a, c(1, 2, 3)) + poly(b, 2)', 'y ~ a + poly(b, 2)'],
])('curves or straightens a column wherever %s has it', ([formula, expected]) => {
  expect(toggleCurve(formula, 'a', ['y', 'a', 'b', 'g'])).toBe(expected);
  expect(curvesOf(expected).has('a')).toBe(!curvesOf(formula).has('a'));
});
