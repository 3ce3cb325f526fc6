import { expect, test } from 'vitest';
import { failure } from '../../../test/helpers.ts';
import { readCsv } from '../../data/csv/read-csv.ts';
import { sortLevels } from '../../data/levels.ts';
import { toTable } from '../../data/to-table.ts';
import { prepareModel } from '../prepare.ts';
import { filterRows } from '../rows.ts';
import { encodeRows } from '../terms/encode-rows.ts';

const id = (last) => `710000000000000001${last}`;
const codes = ['250.1', '250.10', '401.9'];
const lines = [1, 2, 3, 1, 2, 3].map((last, row) => `${row % 2},${id(last)},${codes[last - 1]}`);
const table = readCsv(`y,id,code\n${lines.join('\n')}`);

test.each([
  [`id == ${id(2)}`, [2, 5]],
  [`"${id(2)}" != id`, [1, 3, 4, 6]],
  [`id %in% c(${id(1)}, ${id(3)})`, [1, 3, 4, 6]],
  ['code == "250.10"', [2, 5]],
  ['code == 250.1', [1, 2, 4, 5]],
])('%s tells apart what was typed apart', (where, rows) => {
  expect([...filterRows(table, where).sourceRows]).toEqual(rows);
});

test('a long identifier can be the reference, and one that was never seen matches no other', () => {
  const { encoding } = prepareModel(`y ~ factor(id, ref = ${id(2)})`, table);
  expect(encoding.variables[0].levels).toEqual([2, 1, 3].map(id));
  for (const unseen of [id(4), '7100000000000000000']) {
    expect(failure(() => encodeRows(encoding, readCsv(`id\n${unseen}`))).code).toBe('unseen-level');
  }
});

test('a code keeps its group in new data that lacks its twin', () => {
  const { encoding } = prepareModel('y ~ (1 | code)', table);
  expect([...encodeRows(encoding, readCsv('code\n250.10')).frame.variables[0]]).toEqual([1]);
});

test.each([
  [['<40', '40-79', '80-119', '120+']],
  [['0.25 mg', '0.5 mg', '2 mg', '10 mg', 'placebo']],
  [['<=50K', '>50K']],
  [['week', 'Week 2', 'week 2b', 'week 010', 'weekly']],
  [['(0,19]', '(19,39]', '(100,200]']],
])('levels sort as %j', (levels) => {
  expect(sortLevels(levels.toReversed())).toEqual(levels);
});

test('a factor with too many levels is offered a group term, and is not called an identifier', () => {
  const rows = Array.from({ length: 12_000 }, (_, row) => ({ y: row % 2, g: `g${row % 1500}` }));
  const { code, message } = failure(() => prepareModel('y ~ g', toTable(rows)));
  expect([code, message]).toEqual(['limit-exceeded', expect.stringMatching(/levels of g.*1,500.*\(1 \| g\)/)]);
});
