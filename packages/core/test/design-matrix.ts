import { fillColumn } from '../src/formula/terms/design.ts';

/** The design matrix of a frame, as an array of numbers for each column's name. */
export function designMatrix(encoding, frame) {
  return Object.fromEntries(
    encoding.columns.map((column) => {
      const values = new Float64Array(frame.rowCount);
      fillColumn(column, frame, 0, values);
      return [column.name, Array.from(values, (value) => value + 0)];
    }),
  );
}
