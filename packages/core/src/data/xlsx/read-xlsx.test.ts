import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixtureBytes } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import { readXlsx } from './read-xlsx.ts';

const workbook = fixtureBytes('files/birthwt.xlsx');

function withRow(row) {
  const parts = unzipSync(workbook);
  const path = 'xl/worksheets/sheet3.xml';
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace('</sheetData>', `${row}</sheetData>`)) });
}

test.each([undefined, 'Births', 'births', 3, '3'])('finds the table below a title in sheet %j', async (sheet) => {
  const { rowCount, columns, lines } = await readXlsx(workbook, { sheet });
  expect([rowCount, columns[0].name, lines[0]]).toEqual([189, 'low', 4]);
});

test.each(['Deaths', '', 0, 5, 1.5])('lists the sheets when there is no sheet %j', async (sheet) => {
  await expect(readXlsx(workbook, { sheet })).rejects.toThrow('Choose one of "Old", "Notes", "Births", "Odd & ends"');
});

test('never takes an error or an uncalculated formula for a missing value', async () => {
  expect(contentOf(await readXlsx(workbook, { sheet: 'Odd & ends' }))).toEqual({
    x: [1.5, 2],
    ok: [1, 0],
    error: expect.stringMatching(/Row 2 \(line 3\).*"#DIV\/0!"/),
    formula: expect.stringMatching(/Row 2 .*NOT CALCULATED/),
    when: expect.stringMatching(/"2024-01-05", which is a date/),
  });
});

test('places rows and cells that give no address, and notices a text formula with no result', async () => {
  const cells = '<c/><c/><c><v>1</v></c><c t="str"><f>A1</f></c><c/><c><v>2</v></c>';
  const { rowCount, columns } = await readXlsx(withRow(`<row>${cells}</row>`));
  expect([rowCount, columns.find(({ problem }) => problem).problem.message]).toEqual([
    190,
    expect.stringMatching(/Row 190.*NOT CALC/),
  ]);
});

test('refuses a far cell, but not far formatting', async () => {
  await expect(readXlsx(withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'))).rejects.toThrow(
    /Too many cells/,
  );
  await expect(readXlsx(withRow('<row r="999999999"/>'))).rejects.toThrow(/Too many rows/);
  expect((await readXlsx(withRow('<row r="9000"><c r="XFD9000" s="0"/></row>'))).rowCount).toBe(189);
});

test('refuses a workbook that is too large once unpacked', async () => {
  const bytes = zipSync({ 'xl/workbook.xml': new Uint8Array(1e6) }, { level: 0 });
  new DataView(bytes.buffer).setUint32(Buffer.from(bytes).indexOf('PK\x01\x02') + 24, 6e8, true);
  await expect(readXlsx(bytes)).rejects.toThrow(/Too many bytes in the unpacked workbook/);
});
