import { describe, expect, test } from 'vitest';
import { designMatrix } from '../../test/design-matrix.ts';
import { readCsv } from '../data/csv/read-csv.ts';
import { takeRows } from '../data/table.ts';
import { toTable } from '../data/to-table.ts';
import { encodeOutcome } from './outcome/outcome.ts';
import { prepareModel } from './prepare.ts';
import { commonRows, filterRows } from './rows.ts';
import { encodeRows } from './terms/encode-rows.ts';

const x = [1, 2, 3, 4, 5, 6, 7, 8];
const y = [0, 0, 1, 0, 1, 0, 1, 1];
const g = [...'ababccab'];
const base = toTable({ y, x, g });
const income = {
  name: 'income',
  kind: 'categorical',
  levels: ['low', 'middle', 'high', 'top'],
  levelValues: [1, 2, 3, 5],
  codes: Int32Array.of(0, 1, 2, 0, 1, 2, 0, 1),
};
const labelled = { rowCount: 8, columns: [...base.columns, income] };

const matrixOf = (formula, table, options) => {
  const { encoding, frame } = prepareModel(formula, table, options);
  return designMatrix(encoding, frame);
};
const coded = (formula, table, rows) => {
  const { encoding } = prepareModel(formula, table);
  return designMatrix(encoding, encodeRows(encoding, toTable(rows)).frame);
};
const failsWith = (code, message, place = {}) =>
  expect.objectContaining({ code, message: expect.stringMatching(message), ...place });

describe('names', () => {
  test('odd names fit and predict', () => {
    const table = readCsv('y,dose mg,2nd,__proto__,größe\n0,1,2,3,4\n1,5,6,7,8\n');
    expect(coded('y ~ .', table, table)).toEqual({
      '(Intercept)': [1, 1],
      '`dose mg`': [1, 5],
      '`2nd`': [2, 6],
      '`__proto__`': [3, 7],
      größe: [4, 8],
    });
    expect(prepareModel('Y~GRO\u0308ßE+__proto__', table).formula).toBe('y ~ größe + `__proto__`');
  });

  test('another letter case must fit only one column', () => {
    const table = toTable({ y, Ab: x, aB: x });
    expect(prepareModel('y ~ Ab', table).formula).toBe('y ~ Ab');
    expect(() => prepareModel('y ~ ab', table)).toThrow(failsWith('ambiguous-column', /"Ab", "aB"/));
  });

  test('duplicates, problems and warnings count only when used', () => {
    const [outcome, numbers] = base.columns;
    const warning = { code: 'note', message: 'A note' };
    const columns = [
      outcome,
      numbers,
      { ...numbers, name: 'twin' },
      { ...numbers, name: 'twin' },
      { ...numbers, name: 'stray', problem: { code: 'invalid-cell', message: 'A stray cell', row: 3 } },
      { ...numbers, name: 'noted', warnings: [warning] },
      { ...numbers, name: '', isRowNames: true },
      { ...numbers, name: 'how many' },
    ];
    const table = { rowCount: 8, columns };
    const plain = prepareModel('y ~ . - twin - stray - noted', table, { weights: 'how many' });
    expect(plain.encoding.columns.map(({ name }) => name)).toEqual(['(Intercept)', 'x']);
    expect(plain.warnings).toEqual([]);
    expect(prepareModel('y ~ noted', table).warnings).toEqual([warning]);
    expect(prepareModel('y ~ x', table, { where: 'noted > 1' }).warnings).toEqual([warning]);
    expect(() => prepareModel('y ~ twin', table)).toThrow(failsWith('ambiguous-column', /2 columns/));
    expect(() => prepareModel('y ~ stray', table)).toThrow(failsWith('invalid-cell', /stray/, { row: 3 }));
  });

  test('removing a term that is not there is pointed out', () => {
    expect(prepareModel('y ~ g - x', base).warnings).toMatchObject([{ code: 'nothing-removed' }]);
  });
});

describe('outcomes', () => {
  test.each([
    [[false, true], 'true'],
    [['no', 'Yes'], 'Yes'],
    [['NO', 'yes'], 'yes'],
    [['alive', 'Dead'], 'Dead'],
    [[1, 2], '2'],
    [[-1, 1], '1'],
  ])('of %j, %s is the event', (values, event) => {
    const table = toTable({ y: y.map((value) => values[value]), x });
    const { outcome, yes, no } = prepareModel('y ~ x', table);
    expect([outcome.event, [...yes], [...no]]).toEqual([event, y, y.map((value) => 1 - value)]);
    expect([...prepareModel('y ~ x', table, { event: String(values[0]) }).no]).toEqual(y);
    expect([...encodeOutcome(outcome, toTable({ y: [values[0]] })).yes]).toEqual([0]);
    expect([...prepareModel('y ~ 1', table, { where: 'x < 3' }).yes]).toEqual([0, 0]);
  });

  test.each([
    [1, 1],
    [0, 0],
    [true, 1],
    [false, 0],
    ['Yes', 1],
    ['no', 0],
  ])('%j alone keeps its meaning', (value, count) => {
    expect([...prepareModel('y ~ 1', toTable({ y: [value, value] })).yes]).toEqual([count, count]);
  });

  test('any other lone value needs the event named', () => {
    const table = toTable({ y: ['dead', 'dead'] });
    expect(() => prepareModel('y ~ 1', table)).toThrow(failsWith('invalid-outcome', /always "dead"/));
    expect([...prepareModel('y ~ 1', table, { event: 'dead' }).yes]).toEqual([1, 1]);
  });

  test('yes is the event whatever its code or spelling', () => {
    const vote = { ...income, name: 'vote', levels: ['Yes', 'No', 'yes'], levelValues: [1, 2, 3] };
    expect([...prepareModel('vote ~ 1', { rowCount: 8, columns: [vote] }).yes]).toEqual([1, 0, 1, 1, 0, 1, 1, 0]);
  });

  test('a held-out file keeps the event, the threshold and its gaps', () => {
    const { outcome } = prepareModel('x > median(x) ~ g', base);
    const { yes, no } = encodeOutcome(outcome, toTable({ X: [4.4, null, 4.6] }));
    expect([[...yes], [...no]]).toEqual([
      [0, Number.NaN, 1],
      [1, Number.NaN, 0],
    ]);
    const plain = prepareModel('y ~ x', base).outcome;
    expect(() => encodeOutcome(plain, toTable({ y: [0, 2] }))).toThrow(failsWith('invalid-outcome', /"2" in row 2/));
  });
});

describe('counts and weights', () => {
  const counts = toTable({ x: [0, 1, 3, 9], s: [10, 15, 2, 0], n: [40, 20, 3, 0] });
  const weighted = { x: [0, 0, 1, 1, 3, 3, 9], y: [1, 0, 1, 0, 1, 0, 1], w: [10, 30, 15, 5, 2, 1, 0] };
  const rows = weighted.w.flatMap((w, i) => Array(w).fill({ x: weighted.x[i], y: weighted.y[i] }));

  test('rows, counts and weights learn the same constants', () => {
    const right = 'scale(x) + poly(x, 2) + I(x - median(x)) + I(x / max(x))';
    const learned = (...args) => prepareModel(...args).encoding.constants.flatMap(({ values }) => values);
    const expected = learned(`y ~ ${right}`, toTable(rows)).map((value) => expect.closeTo(value, 12));
    expect(learned(`cbind(s, n - s) ~ ${right}`, counts)).toEqual(expected);
    expect(learned(`y ~ ${right}`, toTable(weighted), { weights: 'w' })).toEqual(expected);
  });

  test('rows with no trials are left out, and are not missing', () => {
    const { yes, no, dropped, outcome } = prepareModel('cbind(s, n - s) ~ x', counts, { weights: 'x + 1' });
    expect([[...yes], [...no], dropped, outcome.event]).toEqual([[10, 30, 8], [30, 10, 4], 0, 's']);
    expect([...encodeOutcome(outcome, counts).yes]).toEqual([10, 30, 8, 0]);
    expect([...prepareModel('cbind(s, n - s) ~ x', counts, { event: 'n - s' }).yes]).toEqual([30, 5, 1]);
  });

  test('counts are whole and not negative', () => {
    expect(() => prepareModel('y ~ x', base, { weights: 'x / 2' })).toThrow(failsWith('invalid-weights', /survey/));
    expect(() => prepareModel('cbind(n, s - n) ~ x', counts)).toThrow(failsWith('invalid-outcome', /-30 in row 1/));
  });
});

describe('rows', () => {
  const gappy = toTable({ y, x, g, u: [null, ...x.slice(1)], v: [1, null, ...x.slice(2)] });

  test('a plain predictor is not copied', () => {
    expect(prepareModel('y ~ x', base).frame.variables[0]).toBe(base.columns[1].values);
  });

  test('missing rows are counted and filtered rows are not', () => {
    const { dropped, table, encoding } = prepareModel('y ~ scale(u) + g', gappy, { where: 'g != "c"' });
    expect([dropped, [...table.sourceRows]]).toEqual([1, [2, 3, 4, 7, 8]]);
    expect(table.columns.map(({ name }) => name)).toEqual(['y', 'u', 'g']);
    expect(encoding.predictors[1].levels).toEqual(['a', 'b']);
    expect(encoding.constants[0].values[0]).toBeCloseTo(24 / 5, 12);
  });

  test('a threshold that makes values missing is learned once', () => {
    expect(prepareModel('y ~ ifelse(x > mean(x), NA, x)', base).frame.rowCount).toBe(4);
  });

  test('common rows are complete for every formula', () => {
    expect([...commonRows(['y ~ u', 'y ~ v'], gappy, { where: 'x < 5' }).sourceRows]).toEqual([3, 4]);
  });

  test('a filter leaves out rows where it is missing', () => {
    expect([...filterRows(gappy, 'u < 4 | g %in% c("c")').sourceRows]).toEqual([2, 3, 5, 6]);
    expect([...filterRows(labelled, 'income >= 3').sourceRows]).toEqual([3, 6]);
    expect(() => filterRows(base, 'g != "other"')).toThrow(/"a", "b", "c"/);
    expect(() => filterRows(base, 'x + 1')).toThrow(/true or false/);
  });

  test('a value that is not finite names its row, unless the row is dropped anyway', () => {
    const table = { ...toTable({ y: [0, null, 1, 1], x: [2, 0, 3, 0] }), lines: Int32Array.of(2, 3, 5, 6) };
    expect(() => prepareModel('y ~ log(x)', table)).toThrow(failsWith('invalid-cell', /x is 0/, { row: 4, line: 6 }));
    expect(prepareModel('y ~ log(x)', takeRows(table, Int32Array.of(0, 1, 2))).dropped).toBe(1);
    const infinite = { rowCount: 2, columns: [{ name: 'x', kind: 'numeric', values: Float64Array.of(1, -Infinity) }] };
    for (const term of ['x', 'factor(x)', 'scale(x, scale = FALSE)', 'I(x * 0)']) {
      expect(() => prepareModel(`x > 0 ~ ${term}`, infinite)).toThrow(
        failsWith('invalid-cell', /x is infinite in row 2/),
      );
    }
  });

  test('an identifier is refused by name', () => {
    const table = toTable({ y, x, id: x.map((i) => `p${i}`) });
    expect(() => prepareModel('y ~ .', table)).toThrow(failsWith('invalid-predictor', /identifier/, { column: 'id' }));
  });
});

describe('new data', () => {
  test('may come in another type, order or letter case', () => {
    const table = toTable({ y, k: [1, 2, 1, 2, 3, 3, 1, 2], b: y.toReversed(), l: x.map((i) => i > 2) });
    expect(coded('y ~ factor(k, ref = 3) + b + l', table, [{ L: 1, b: true, k: '2' }])).toEqual({
      '(Intercept)': [1],
      'factor(k, ref = 3)[1]': [0],
      'factor(k, ref = 3)[2]': [1],
      b: [1],
      'l[true]': [1],
    });
  });

  test('gives a labelled column by label or by code', () => {
    expect(matrixOf('y ~ numeric(income)', labelled)['numeric(income)']).toEqual([1, 2, 3, 1, 2, 3, 1, 2]);
    expect(coded('y ~ numeric(income)', labelled, { income: ['top'] })['numeric(income)']).toEqual([5]);
    expect(coded('y ~ numeric(income)', labelled, { income: [2.5] })['numeric(income)']).toEqual([2.5]);
    expect(coded('y ~ income', labelled, { income: [3, 1] })['income[high]']).toEqual([1, 0]);
  });

  test('keeps only its complete rows', () => {
    const { encoding } = prepareModel('y ~ x + g', base);
    expect([...encodeRows(encoding, toTable({ x: [null, 2, 3], g: ['d', 'b', null] })).complete]).toEqual([1]);
    expect(encodeRows(encoding, toTable({ x: [1], g: [null] })).frame.rowCount).toBe(0);
  });

  test('names an unseen level and a cell of the wrong kind', () => {
    expect(() => coded('y ~ scale(x) + g', base, [{ x: 1, g: 'd' }])).toThrow(
      failsWith('unseen-level', /g is "d" in row 1.*"a", "b", "c"/, { column: 'g', row: 1 }),
    );
    expect(() => coded('y ~ x', base, [{ x: 'many' }])).toThrow(failsWith('invalid-cell', /"many" in row 1/));
  });

  test('is described by the predictors', () => {
    const table = toTable({ y, x, g, k: [1, 2, 1, 2, 3, 3, 1, 2], t: x });
    expect(
      prepareModel('y ~ I(x > 3) + relevel(g, "c") + factor(k, ref = 2) + offset(t)', table).encoding.predictors,
    ).toEqual([
      { name: 'x', kind: 'numeric', stepsOnly: true },
      { name: 'g', kind: 'categorical', levels: ['c', 'a', 'b'] },
      { name: 'k', kind: 'numeric', factorValues: [2, 1, 3] },
      { name: 't', kind: 'numeric', offsetOnly: true },
    ]);
  });
});
