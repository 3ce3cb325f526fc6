import { checkLimit, limits } from '../runtime/limits.ts';

/** Refuses a table that would be too large, before it is made. */
export function checkTableSize(rows: number, columns: number, basis = ''): void {
  checkLimit(rows, limits.rows, `rows${basis}`, 'Use a sample of the rows, or count identical rows and use weights.');
  checkLimit(columns, limits.tableColumns, 'columns', 'Keep only the columns that the model needs.');
  checkLimit(rows * columns, limits.tableCells, `cells${basis}`, 'Keep only the columns that the model needs.');
}

/** Each different text takes far more memory than a cell. */
export function checkTableTexts(count: number): void {
  checkLimit(count, limits.tableTexts, 'different texts in the table', 'Leave out identifiers and free text.');
}

/** Refuses a file that is too large, as it is or once unpacked. */
export function checkFileSize(bytes: number, limit: number = limits.fileBytes, what = 'bytes in the file'): void {
  checkLimit(bytes, limit, what, 'Save only the rows and columns that the model needs, as CSV.');
}
