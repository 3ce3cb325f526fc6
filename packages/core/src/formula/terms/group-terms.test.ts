import { describe, expect, test } from 'vitest';
import { failure } from '../../../test/helpers.ts';
import { readCsv } from '../../data/csv/read-csv.ts';
import { toTable } from '../../data/to-table.ts';
import { collapse } from '../../model/observations.ts';
import { withLimits } from '../../runtime/limits.ts';
import { prepareModel } from '../prepare.ts';
import { encodeRows } from './encode-rows.ts';
import { encodingSchema } from './encoding-schema.ts';
import { groupRows } from './group-terms.ts';

const data = toTable({
  y: [0, 1, 0, 1, 1, 0, 1, 0],
  x: [1, 2, 3, 4, 5, 6, 7, 9],
  f: ['u', 'v', 'u', 'v', 'v', 'u', 'u', 'v'],
  a: [10, 10, 10, 10, 2, 2, 2, 2],
  b: ['p', 'p', 'q', 'q', 'p', 'p', 'r', 'r'],
  id: [1, 2, 3, 4, 5, 6, 7, 8],
  same: [1, 1, 1, 1, 1, 1, 1, 1],
});
const written = ({ groups }) => groups.map(({ group, columns }) => `${columns.map(({ name }) => name)} | ${group}`);

test.each([
  ['(1 | a)', ['(Intercept) | a']],
  ['(x | factor(a))', ['(Intercept),x | a']],
  ['(0 + f | b)', ['f[u],f[v] | b']],
  ['(x + f || a)', ['(Intercept) | a', 'x | a', 'f[v] | a']],
  ['(1 | a/b) + (1 | a) + (1 | b:a)', ['(Intercept) | a', '(Intercept) | a:b']],
  ['(1 | a) + (log(x) - 1 | b)', ['(Intercept) | a', 'log(x) | b']],
])('%s expands, and codes its own rows alike after a trip through JSON', (terms, expected) => {
  const { encoding, frame, table, formula } = prepareModel(`y ~ x + ${terms}`, data);
  expect(formula).toBe(`y ~ x + ${terms}`);
  expect(written(encoding)).toEqual(expected);
  expect(encoding.columns.map(({ name }) => name)).toEqual(['(Intercept)', 'x']);
  const restored = encodingSchema.parse(JSON.parse(JSON.stringify(encoding)));
  expect(restored).toEqual(encoding);
  for (const rows of [data, table]) expect(encodeRows(restored, rows).frame).toEqual(frame);
});

test('only the combinations that occur are groups, in the order of their levels', () => {
  const { encoding, frame } = prepareModel('y ~ (1 + x | a:b)', data);
  expect(encoding.groups[0].levels).toEqual(['2:p', '2:r', '10:p', '10:q']);
  const { indices, values } = groupRows(encoding.groups[0], frame);
  expect([...indices]).toEqual([2, 2, 3, 3, 0, 0, 1, 1]);
  expect(values.map((column) => column[7])).toEqual([1, 9]);
  expect(encoding.predictors.map(({ name }) => name)).toEqual(['x']);
});

test('labels that join to the same text stay apart', () => {
  const table = toTable({ y: [0, 1, 0, 1], a: ['u:v', 'u:v', 'u', 'u'], b: ['w', 'w', 'v:w', 'v:w'] });
  const { encoding, frame } = prepareModel('y ~ (1 | a:b)', table);
  expect([...frame.variables[0]]).toEqual([1, 1, 0, 0]);
  expect(encodeRows(encoding, table).frame).toEqual(frame);
});

test('long identifiers keep every digit', () => {
  const id = (last) => `123456789012345678${last}`;
  const csv = (lasts) => readCsv(`y,g\n${lasts.map((last, row) => `${row % 2},${id(last)}`).join('\n')}`);
  const { encoding } = prepareModel('y ~ (1 | g)', csv([1, 1, 2, 2]));
  expect(encoding.groups[0].levels).toEqual([id(1), id(2)]);
  const { frame, newGroups } = encodeRows(encoding, csv([2, 3]));
  expect([[...frame.variables[0]], newGroups]).toEqual([[1, 2], [[id(3)]]]);
});

test('a dot leaves out the grouping, rows without a group are dropped, and rows collapse within groups', () => {
  const table = toTable({ y: [0, 0, 0, 1, 1], x: [1, 1, 1, 2, 2], g: ['a', 'a', 'b', 'b', null] });
  const prepared = prepareModel('y ~ . + (1 | g)', table);
  expect([prepared.encoding.columns.length, prepared.dropped]).toEqual([2, 1]);
  expect([...collapse(prepared).weights]).toEqual([2, 1, 1]);
  expect(prepared.warnings.map(({ code }) => code)).toEqual(['few-groups']);
});

describe('new data', () => {
  const { encoding } = prepareModel('y ~ (1 | a/b)', data);
  const code = (rows, readsGroups) => {
    const { frame, newGroups } = encodeRows(encoding, toTable(rows), readsGroups);
    return [frame.variables.map((indices) => [...indices]), newGroups];
  };

  test('numbers each unseen group once', () => {
    const [indices, labels] = code({ a: [10, 7, 2, 7, 8], b: ['q', 'p', 'q', 'p', null] });
    expect(indices[0]).toEqual([1, 2, 0, 2]);
    expect(indices[1]).toEqual([3, 4, 5, 4]);
    expect(labels).toEqual([['7'], ['7:p', '2:q']]);
  });

  test('takes an absent column for one new level', () => {
    const [indices, labels] = code({ a: ['2', '10', '2'] });
    expect(indices[0]).toEqual([0, 1, 0]);
    expect(indices[1]).toEqual([4, 5, 4]);
    expect(labels).toEqual([[], [null, null]]);
    expect(code({ a: [2, null] }, false)[0].flat()).toEqual([2, 2, 4, 4]);
  });
});

test.each([
  ['(1 | same)', 'only one group'],
  ['(1 | id)', 'a level for each of the 8 rows'],
  ['(1 + I(a > 5) | a)', 'constant within each group of a'],
  ['(1 | a) + (x | a)', '(Intercept) varies by a in two'],
  ['(1 | a/same)', 'the same groups'],
  ['(0 | a)', 'Nothing varies'],
  ['(1 | 1)', 'Name the column'],
  ['(. | a)', 'A . cannot'],
  ['(1 | y)', 'is the outcome'],
  ['(1 + (1 | b) | a)', 'another group term'],
  ['x - (1 | a)', 'added to the formula'],
])('%s is refused', (terms, cause) => {
  expect(failure(() => prepareModel(`y ~ ${terms}`, data)).message).toContain(cause);
});

test('counts may have a group for each row, and too many groups are refused', () => {
  const prepare = () => prepareModel('cbind(x, a) ~ (1 | id)', data);
  expect(prepare().encoding.groups[0].levels).toHaveLength(8);
  expect(failure(() => withLimits({ groupLevels: 7 }, prepare)).message).toContain('Too many groups');
});
