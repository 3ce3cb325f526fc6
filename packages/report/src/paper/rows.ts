import type { WholeAnalysis } from '@expit/core';
import { type Block, note, numberColumns, plainTable, sentence, type TableCell, textColumn } from '../document.ts';
import { whole, wholeCell } from '../numbers.ts';
import { counted, joined } from '../words.ts';

/** Which rows were used, and why the others were not. */
export function rowBlocks({ rows, settings, options, models }: WholeAnalysis): Block[] {
  const { total, excluded, undecided, empty, incomplete, missingBy, used } = rows;
  const codes = [options.missing ?? []].flat().map(String);
  const codesNote = codes.length > 0 ? [note('codes', `These codes were read as missing: ${joined(codes, 50)}.`)] : [];
  if (used === total) return [sentence('rows', `All ${counted(total, 'row')} of the data were used.`), ...codesNote];
  const line = (text: string, count: number): TableCell[][] => (count > 0 ? [[text, wholeCell(count)]] : []);
  const lines = [
    ...line('In the data', total),
    ...line(`Left out for not meeting ${settings.where}`, excluded),
    ...line('Left out because a missing value left that condition undecided', undecided),
    ...line('Left out for a count or weight of zero', empty),
    ...line('Left out for a missing value', incomplete),
    ...missingBy.flatMap((one) => line(`  ${one.name}`, incomplete && one.rows)),
    ...line('Used', used),
  ];
  const notes = [
    missingBy.reduce((sum, one) => sum + one.rows, 0) > incomplete && 'A row may miss several values.',
    models.length > 1 && `Every model was fitted to the same ${whole(used)} rows.`,
  ].filter(Boolean);
  return [
    plainTable('rows', [textColumn('Rows'), ...numberColumns('Number')], lines, 'The rows that were used'),
    ...(notes.length > 0 ? [note('rows-note', notes.join(' '))] : []),
    ...codesNote,
  ];
}
