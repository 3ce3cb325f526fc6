import type { ColumnDescription, Description } from '@expit/core';
import type { Example } from '@expit/core/examples';
import { facts, heading, note, numberColumns, plainTable, type Report, textColumn, verdict } from '../document.ts';
import { formatNumber, whole, wholeCell } from '../numbers.ts';
import { commandLine } from '../reproduce.ts';
import { counted } from '../words.ts';

const MOST_LEVELS = 6;
const LONGEST_LEVEL = 40;

const shortened = (text: string): string =>
  text.length > LONGEST_LEVEL ? `${[...text].slice(0, LONGEST_LEVEL - 1).join('')}…` : text;

/**
 * A column's range or levels in a few words.
 * @example
 * columnValues(describe(wells).columns[1]); // '0.51 to 9.65, mean 1.66'
 */
export function columnValues({ min, max = 0, mean = 0, levels, levelCount = 0 }: ColumnDescription): string {
  if (min !== undefined) return `${formatNumber(min, 4)} to ${formatNumber(max, 4)}, mean ${formatNumber(mean)}`;
  if (!levels?.length) return 'no values';
  const shown = levels.slice(0, MOST_LEVELS).map(({ level, count }) => `${shortened(level)} (${whole(count)})`);
  return shown.join(', ') + (levelCount > MOST_LEVELS ? ` and ${whole(levelCount - MOST_LEVELS)} more` : '');
}

/**
 * Each column's type, missing count, and range or levels, after anything that keeps a column from being used.
 * @example
 * descriptionReport(describe(wells));
 */
export function descriptionReport({ rowCount, columns }: Description): Report {
  const notices = columns.flatMap(({ problem, warnings }) => [...(problem ? [problem] : []), ...warnings]);
  const hasLabels = columns.some(({ label }) => label);
  return [
    heading(`${counted(rowCount, 'row')}, ${counted(columns.length, 'column')}`),
    ...notices.map(({ message }) => verdict('warning', message)),
    plainTable(
      'columns',
      [
        textColumn('Column'),
        textColumn('Type'),
        ...numberColumns('Missing'),
        textColumn('Values'),
        ...(hasLabels ? [textColumn('Label')] : []),
      ],
      columns.map((one) => [
        one.name,
        one.isRowNames ? 'row names' : one.type,
        wholeCell(one.missing),
        columnValues(one) + (one.declaredMissing ? `; ${whole(one.declaredMissing)} declared missing` : ''),
        ...(hasLabels ? [one.label ?? ''] : []),
      ]),
    ),
  ];
}

/**
 * The bundled data sets, with their credits and formulas to try.
 * @example
 * examplesReport([await loadExample('wells')]);
 */
export function examplesReport(examples: readonly Example[]): Report {
  const [{ name, formulas }] = examples;
  return [
    ...examples.map((one) =>
      facts(
        'example',
        { label: 'Data', text: `example:${one.name}` },
        { label: 'About', text: `${one.title} (${counted(one.table.rowCount, 'row')})` },
        { label: 'Credit', text: one.credit },
        ...one.formulas.map((text, i) => ({ label: i === 0 ? 'Try' : '', text })),
      ),
    ),
    note(
      'note',
      `For a start: ${commandLine({ command: 'fit', data: `example:${name}`, formulas: formulas.slice(0, 1) })}`,
    ),
  ];
}
