import { ExpitError } from '../../runtime/errors.ts';
import type { Table } from '../table.ts';
import { CsvReader } from './reader.ts';

/**
 * The table in text separated by commas, semicolons, tabs, bars or white space. The delimiter, the header and each column's type
 * are found from the text.
 * @example
 * readCsv('y,x\n1,2.5\n0,NA\n').rowCount; // 2
 */
export function readCsv(text: string): Table {
  if (typeof text !== 'string') {
    throw new ExpitError(
      'invalid-data',
      'readCsv takes text. For bytes or a file, use readData from @expit/core/read.',
    );
  }
  const reader = new CsvReader();
  reader.write(text, 1);
  return reader.finish();
}
