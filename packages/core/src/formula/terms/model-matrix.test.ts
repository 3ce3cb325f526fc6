import { describe, expect, test } from 'vitest';
import { designMatrix } from '../../../test/design-matrix.ts';
import { fixtureText } from '../../../test/fixtures.ts';
import { readCsv } from '../../data/csv/read-csv.ts';
import { takeRows } from '../../data/table.ts';
import { toTable } from '../../data/to-table.ts';
import { prepareModel } from '../prepare.ts';
import { encodeRows } from './encode-rows.ts';
import { encodingSchema } from './encoding-schema.ts';

const { data, cases } = JSON.parse(fixtureText('reference/formulas.json'));

const probe = (values) => [...values].reduce((sum, value, row) => sum + value * Math.sin(row + 1), 0);
const asRWrites = (name) =>
  name.replace(/\[(true|false)\]/g, (_, level) => level.toUpperCase()).replace(/\[(.*?)\](?=:|$)/g, '$1');

describe.each(cases)('$formula', ({ formula, file, n, names, products, offset }) => {
  const table = file ? readCsv(fixtureText(`data/${file}`)) : toTable(data);

  test("gives R's model matrix", () => {
    const { encoding, frame, dropped } = prepareModel(formula, table);
    expect([frame.rowCount, dropped]).toEqual([n, table.rowCount - n]);
    expect(encoding.columns.map(({ name }) => asRWrites(name))).toEqual(names);
    const found = [...Object.values(designMatrix(encoding, frame)), frame.offset ?? []].map(probe);
    for (const [j, expected] of [...products, offset].entries()) {
      expect(Math.abs(found[j] - expected), names[j]).toBeLessThan(1e-9 * (1 + Math.abs(expected)));
    }
  });

  test('codes all rows, and one row alone, the same after a trip through JSON', () => {
    const { encoding, frame, table: used } = prepareModel(formula, table);
    const restored = encodingSchema.parse(JSON.parse(JSON.stringify(encoding)));
    expect(restored).toEqual(encoding);
    const matrix = designMatrix(encoding, frame);
    expect(designMatrix(restored, encodeRows(restored, table).frame)).toEqual(matrix);
    const alone = designMatrix(restored, encodeRows(restored, takeRows(used, Int32Array.of(4))).frame);
    expect(Object.values(alone).flat()).toEqual(Object.values(matrix).map((column) => column[4]));
  });
});
