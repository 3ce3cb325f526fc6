import { expect, test } from 'vitest';
import { completeFormula } from './completion.ts';

/** Each formula that the suggestions give, for a cursor at the bar. */
function completed(marked) {
  const formula = marked.replace('|', '');
  const { start, end, suggestions } = completeFormula(formula, marked.indexOf('|'), ['y', 'Dist100', 'dose mg']);
  return suggestions.map(({ text }) => formula.slice(0, start) + text + formula.slice(end));
}

test.each([
  ['y ~ d|', ['y ~ Dist100', 'y ~ `dose mg`']],
  ['y ~ di|xx + z', ['y ~ Dist100 + z']],
  ['y ~ `dose m| + z', ['y ~ `dose mg` + z']],
  ['y ~ sq|', ['y ~ sqrt(']],
  ['y ~ mg|', ['y ~ `dose mg`']],
  ['y ~ |', ['y ~ y', 'y ~ Dist100', 'y ~ `dose mg`']],
  ['y ~ sq|(z)', ['y ~ sqrt(z)']],
  ['y ~ z + dose m|', ['y ~ z + `dose mg`']],
  ['y ~ dose |', ['y ~ `dose mg`']],
  ['y ~ `dose m| + `a b`', ['y ~ `dose mg` + `a b`']],
  ['y |', []],
  ['y ~ I(g == "d|', []],
  ['y ~ 10|', []],
])('completes %s', (marked, expected) => expect(completed(marked)).toEqual(expected));
