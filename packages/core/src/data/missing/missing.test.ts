import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import * as expit from '../../index.ts';
import { labelledColumn } from '../cells/labelled-column.ts';
import { declareMissing } from './declare-missing.ts';
import { suspectCodes } from './suspect-codes.ts';

const { fit, readCsv, summary } = expit;
const text = (name) => fixtureText(`files/awkward/${name}`);
const mle = { method: 'mle' };

test.each([
  ['-99', { a: [1, null, 9], b: [null, 9, 2] }],
  [-99, { a: [1, null, 9], b: [null, 9, 2] }],
  ['-99, 9', { a: [1, null, null], b: [null, null, 2] }],
  [['A=9', 'b=-99,2'], { a: [1, -99, null], b: [null, 9, null] }],
])('the codes %j are missing', (missing, content) => {
  const table = readCsv('a,b\n1,-99.0\n-99,9\n9,2\n');
  expect(contentOf(declareMissing(table, missing))).toEqual(content);
  expect(contentOf(table).a).toEqual([1, -99, 9]);
});

test('a code may be a word, and what is left of its column is read again', () => {
  const table = declareMissing(readCsv('a,b,g\n1,?,x\n?,?,Unknown\n3,2,y\n4,?,x\n'), '?,unknown');
  expect(contentOf(table)).toEqual({ a: [1, null, 3, 4], b: [null, null, 2, null], g: ['x', null, 'y', 'x'] });
  expect(table.columns.map(({ declaredMissing }) => declaredMissing)).toEqual([1, 3, 1]);
});

test.each([
  ['agee=9', /no column "agee"/],
  ['age=', /empty part/],
  [[{}], /must be text/],
])('refuses %j', (missing, message) => {
  expect(() => declareMissing({ age: [1] }, missing)).toThrow(message);
});

test.each([
  ['m99.csv', '-99'],
  ['m9999.csv', '9999'],
])('in %s the code is named first, and declaring it equals emptying its cells', (name, code) => {
  const table = readCsv(text(name));
  expect(fit('y ~ age', table, mle).warnings[0]).toEqual({
    code: 'suspect-code',
    message: expect.stringContaining(`--missing age=${code}.`),
  });
  const emptied = summary(fit('y ~ age', readCsv(text(name).replaceAll(`,${code},`, ',,')), mle));
  const declared = summary(fit('y ~ age', table, { ...mle, missing: `age=${code}` }));
  expect(declared).toMatchObject({ coefficients: emptied.coefficients, dropped: emptied.dropped, warnings: [] });
  expect(fit('y ~ age', table, { ...mle, where: `age != ${code}` }).warnings).toEqual([]);
});

test('an outcome with a code is told to declare it', () => {
  expect(() => fit('y ~ age', readCsv(text('y99.csv')), mle)).toThrow(/--missing y=-99\.$/);
});

test('every analysis follows the codes, and a saved model remembers them', () => {
  const [table, missing] = [readCsv(text('m99.csv')), ['age=-99', 'town=Basel']];
  const options = { ...mle, missing };
  for (const model of [fit('y ~ age', table, options), fit('y ~ age', declareMissing(table, missing), mle)]) {
    const loaded = expit.loadModel(expit.saveModel(model));
    expect(expit.predict(loaded, { age: [30, -99] }).warnings[0].message).toMatch(/no prediction for row 2/);
    expect(expit.check(loaded, { heldOut: table }).n).toBe(56);
    expect(expit.loo(model).n).toBe(56);
  }
  expect(expit.compareFormulas(['y ~ age', 'y ~ dose'], table, options).dropped).toBe(4);
  const { groups } = expit.fitGroups('y ~ age', table, { method: 'firth', missing, by: 'town' });
  expect(groups.reduce((sum, group) => sum + group.summary.n, 0)).toBe(56);
});

test('a label that means no answer is named when its code is used as a number', () => {
  const labels = new Map(['low', 'middle', 'high', 'Refused'].map((label, i) => [i + 1, label]));
  const income = labelledColumn('income', Float64Array.of(1, 2, 3, 4, 1, 2, 3, 4), labels);
  const y = { name: 'y', kind: 'numeric', values: Float64Array.of(0, 0, 1, 1, 1, 1, 0, 0) };
  const table = { rowCount: 8, columns: [y, income] };
  expect(fit('y ~ numeric(income)', table, mle).warnings[0].message).toMatch(/4 \("Refused"\) in 2 rows.*income=4/);
  expect(fit('y ~ income', table, mle).warnings).toEqual([]);
  for (const missing of ['income=4', 'refused']) {
    expect(fit('y ~ numeric(income)', table, { ...mle, missing })).toMatchObject({ n: 6, warnings: [] });
  }
});

test('a partly labelled column loses its warning with its code', () => {
  const age = labelledColumn('age', Float64Array.of(30, 99, 60), new Map([[99, 'refused']]));
  expect(declareMissing({ rowCount: 3, columns: [age] }, 99).columns).toEqual([
    { name: 'age', kind: 'numeric', values: Float64Array.of(30, Number.NaN, 60), declaredMissing: 1 },
  ]);
});

test.each([
  [
    [1, 2, 1, 7, 9],
    [7, 9],
  ],
  [
    [18, 90, -9, -8, 999],
    [-9, -8, 999],
  ],
  [
    [0.5, 40, 777, 999.9],
    [777, 999.9],
  ],
  [[-3, 4, -999], [-999]],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9], []],
  [[18, 60, 99], []],
  [[-9, -7, -2, 5], []],
  [[0, 99], []],
  [[1, 2, 500], []],
  [[Number.NaN], []],
])('the suspect codes among %j are %j', (values, codes) => {
  expect(suspectCodes(Float64Array.from(values))).toEqual(codes);
});
