import type { CellAt, NumberReader } from './number-reader.ts';

/** What a whole file says about its decimal mark. */
export interface MarkEvidence {
  readonly delimiter: string;
  readonly hasDecimalPoints: boolean;
  readonly hasDecimalCommas: boolean;
}

/** A cell that keeps its column from being used. `reason` ends the sentence that names the cell, and gives the remedy. */
export interface Fault extends CellAt {
  readonly reason: string;
}

/** Only a file that commas do not separate may have decimal commas. */
export function weighMarks(columns: readonly NumberReader[], delimiter: string): MarkEvidence {
  return {
    delimiter,
    hasDecimalPoints: columns.some(({ points }) => points.isDecimal),
    hasDecimalCommas: delimiter !== ',' && columns.some(({ commas }) => commas.isDecimal),
  };
}

const remedy = 'Write the numbers with a decimal point and no thousands separator, and save the file with commas.';

/** The first number of a column whose value depends on a guess about its point or comma. */
export function markFault({ points, commas }: NumberReader, file: MarkEvidence): Fault | undefined {
  const { delimiter, hasDecimalPoints, hasDecimalCommas } = file;
  if (points.first && commas.first) {
    const rarer = commas.count <= points.count ? commas.first : points.first;
    return { ...rarer, reason: `but the column has numbers with points and numbers with commas. ${remedy}` };
  }
  if (commas.first && !(hasDecimalCommas && !hasDecimalPoints) && !(delimiter === ';' && commas.isDecimal)) {
    return { ...commas.first, reason: `where the comma could mark decimals, thousands or a list. ${remedy}` };
  }
  if (points.first && !points.isDecimal && (hasDecimalCommas || (delimiter === ';' && !hasDecimalPoints))) {
    return { ...points.first, reason: `where the point could mark decimals or thousands. ${remedy}` };
  }
  return undefined;
}
