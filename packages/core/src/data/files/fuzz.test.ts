// Our own readers of binary files, on files that are cut short or whose counts and lengths are absurd.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureBytes } from '../../../test/fixtures.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { readSas } from '../sas/read-sas.ts';
import { readSpss } from '../spss/read-spss.ts';
import { readStata } from '../stata/read-stata.ts';

const place = fc.noBias(fc.nat());
const word = fc.oneof(fc.constantFrom(0, 1, 2, 3, 8, 255, 256, 32_767, 1e6, 1.9e7, 2 ** 31 - 1, -1, -2), fc.integer());
const damage = fc.record({
  words: fc.array(fc.tuple(place, word, fc.boolean()), { minLength: 1, maxLength: 3 }),
  cut: fc.option(place, { freq: 2 }),
});
const mostKilobytes = 200_000;

test.each([
  ['stata/types114-big.dta', readStata],
  ['stata/types118-little.dta', readStata],
  ['awkward/cp1252.dta', readStata],
  ['spss-sas/types.sav', readSpss],
  ['spss-sas/zlib.zsav', readSpss],
  ['spss-sas/types.xpt', readSas],
  ['spss-sas/short.xpt', readSas],
])(
  'an altered %s gives our own error or a table in proportion to it, in bounded memory',
  async (name, read) => {
    const original = fixtureBytes(`files/${name}`);
    const peakBefore = process.resourceUsage().maxRSS;
    const property = fc.asyncProperty(damage, async ({ words, cut }) => {
      const bytes = original.slice();
      const view = new DataView(bytes.buffer);
      for (const [at, value, isLittle] of words) view.setInt32(at % (bytes.length - 3), value, isLittle);
      try {
        const { rowCount, columns } = await read(cut === null ? bytes : bytes.slice(0, cut % bytes.length));
        if (rowCount * columns.length > 10 * bytes.length) return false;
        return columns.every((column) => (column.codes ?? column.values).length === rowCount);
      } catch (error) {
        if (error instanceof ExpitError) return true;
        throw error;
      }
    });
    await fc.assert(property, { seed: 21, numRuns: 600 });
    expect(process.resourceUsage().maxRSS - peakBefore).toBeLessThan(mostKilobytes);
  },
  30_000,
);
