import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixtureBytes } from '../../../test/fixtures.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { readData } from './read-data.ts';

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 0x7f, 0x80, 0xff, ...strToU8('",;\n\r{[')));
const place = fc.noBias(fc.nat());
const damage = fc.record({
  edits: fc.array(fc.tuple(place, byte), { maxLength: 4 }),
  cut: fc.option(place, { freq: 2 }),
});

function damaged(original, { edits, cut }) {
  const bytes = original.slice();
  for (const [at, value] of edits) bytes[at % bytes.length] = value;
  return cut === null ? bytes : bytes.slice(0, cut % bytes.length);
}

async function expectTableOrOwnError(bytes) {
  const result = await readData(bytes).catch((error) => error);
  if (result instanceof Error) expect(result).toBeInstanceOf(ExpitError);
  for (const column of result.columns ?? []) expect(column.codes ?? column.values).toHaveLength(result.rowCount);
}

const files = [
  'stata/format110.dta',
  'stata/types114-big.dta',
  'stata/types117-little.dta',
  'stata/types119-big.dta',
  'stata/birthwt-stata14.dta',
  'birthwt-snappy.parquet',
  'birthwt-zstd.parquet',
  'birthwt-gzip.parquet',
  'types.parquet',
  'awkward/case-control.parquet',
  'awkward/base.csv.gz',
  'awkward/wtable.txt',
  'spss-sas/types.sav',
  'spss-sas/zlib.zsav',
  'spss-sas/types.xpt',
  'spss-sas/short.xpt',
];

test.each([
  ...files.map((name) => [name, fixtureBytes(`files/${name}`)]),
  ['CSV', strToU8('Title\n\n"y";x;g\r\n1;2,5;"a;""b"""\n0;;é\n1;3;NA\n')],
  ['JSON', strToU8('{"data": [{"y": 1, "x": 2.5, "g": "a"}, {"y": 0, "x": [1], "g": null}]}')],
])(
  'a damaged %s gives a table or our own error',
  async (_, bytes) => {
    const property = fc.asyncProperty(damage, (change) => expectTableOrOwnError(damaged(bytes, change)));
    await fc.assert(property, { seed: 4, numRuns: 300 });
  },
  30_000,
);

test('a damaged workbook gives a table or our own error', async () => {
  const bytes = fixtureBytes('files/birthwt.xlsx');
  const parts = unzipSync(bytes);
  const property = fc.asyncProperty(damage, fc.constantFrom(...Object.keys(parts)), async (change, name) => {
    await expectTableOrOwnError(damaged(bytes, change));
    await expectTableOrOwnError(zipSync({ ...parts, [name]: damaged(parts[name], change) }, { level: 0 }));
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
}, 30_000);

test.each([
  [
    'birthwt-snappy.parquet',
    [
      [60, 0xff],
      [61, 0xff],
      [1726, 0xff],
      [2508, 0x80],
      [2509, 0x80],
      [2510, 0x80],
      [2511, 0x80],
    ],
  ],
  [
    'birthwt-zstd.parquet',
    [
      [1251, 0x2a],
      [1613, 0x80],
      [1614, 0x80],
      [1615, 0x80],
      [2648, 0x80],
    ],
  ],
  [
    'birthwt-gzip.parquet',
    [
      [227, 0xfe],
      [228, 0xfe],
      [229, 0xfe],
    ],
  ],
])(
  '%s with an endless run or a page header that lacks a length neither hangs nor fills the heap',
  async (name, edits) => {
    await expectTableOrOwnError(damaged(fixtureBytes(`files/${name}`), { edits, cut: null }));
  },
);
