import { expect, test } from 'vitest';
import { exampleNames, loadExample } from './examples.ts';

test('every example loads whole', async () => {
  const loaded = await Promise.all(exampleNames.map(loadExample));
  expect(Object.fromEntries(loaded.map(({ name, table }) => [name, table.rowCount]))).toEqual({
    wells: 3020,
    nes92: 1179,
    birthwt: 189,
    endometrial: 79,
    menarche: 25,
    biopsy: 699,
    contraception: 1934,
    election88: 11_566,
  });
  expect(loaded.flatMap(({ table }) => table.columns).filter(({ problem }) => problem)).toEqual([]);
});

test('an unknown name gets the list of examples', async () => {
  await expect(loadExample('constructor')).rejects.toThrow(/Choose one of wells, nes92/);
});
