// A report is a list of blocks. Front ends draw each kind of block, and never a particular result.
// All text may hold names from a user's file: show it as text, never as markup or terminal codes.
import type { Plot } from './plots/plot.ts';

interface Identified {
  /** What it is in its report, such as `coefficients`. The blocks of one list, such as the verdicts, share an id. */
  readonly id: string;
}

/** A number as it is shown, with its unrounded value for sorting and export. A missing one is null. */
export interface NumberCell {
  readonly value: number | null;
  readonly text: string;
}

export type TableCell = string | NumberCell;

export interface TableColumn {
  readonly title: string;
  /** Numbers line up on their decimal points (see `alignDecimals`), and text on the left. */
  readonly kind: 'text' | 'number';
  /** It may be left out where there is no room. */
  readonly optional?: true;
}

/** An estimate and its limits, for a bar beside the row. A null limit is unbounded. */
export interface RowInterval {
  readonly estimate: number;
  readonly lower: number | null;
  readonly upper: number | null;
}

export interface TableRow {
  readonly cells: readonly TableCell[];
  readonly interval?: RowInterval;
}

export interface ReportTable extends Identified {
  readonly kind: 'table';
  readonly caption?: string;
  readonly columns: readonly TableColumn[];
  readonly rows: readonly TableRow[];
  /** The value that the rows' intervals are read against. They share one linear scale (see `intervalBars`). */
  readonly reference?: number;
  /** Where a cell holds several numbers: the table with a column for each, which CSV takes in its place. */
  readonly values?: ReportTable;
}

/** `bad` means that the result cannot be relied on. Never show a tone by colour alone. */
export type Tone = 'good' | 'warning' | 'bad';

export interface Verdict extends Identified {
  readonly kind: 'verdict';
  readonly tone: Tone;
  readonly text: string;
}

export interface Fact {
  readonly label: string;
  readonly text: string;
  /** It is to be typed, so its spaces matter. */
  readonly isCode?: true;
}

export interface Facts extends Identified {
  readonly kind: 'facts';
  readonly facts: readonly Fact[];
}

/** A `sentence` is a finding in plain words. A `note` is small print on how to read what came before. */
export interface TextBlock extends Identified {
  readonly kind: 'heading' | 'sentence' | 'note';
  readonly text: string;
}

export interface FigureBlock extends Identified {
  readonly kind: 'figure';
  readonly plot: Plot;
}

export type Block = TextBlock | Verdict | Facts | ReportTable | FigureBlock;
export type Report = readonly Block[];

export const heading = (text: string, id = 'title'): TextBlock => ({ kind: 'heading', id, text });
export const verdict = (tone: Tone, text: string): Verdict => ({ kind: 'verdict', id: 'verdict', tone, text });
export const sentence = (id: string, text: string): TextBlock => ({ kind: 'sentence', id, text });
export const note = (id: string, text: string): TextBlock => ({ kind: 'note', id, text });
export const facts = (id: string, ...list: Fact[]): Facts => ({ kind: 'facts', id, facts: list });
export const figure = (id: string, plot: Plot): FigureBlock => ({ kind: 'figure', id, plot });

/**
 * The blocks with these ids, in the order of the ids.
 * @example
 * pickBlocks(checkReport(check(both)), 'verdict', 'scores');
 */
export const pickBlocks = (report: Report, ...ids: string[]): Block[] =>
  ids.flatMap((id) => report.filter((block) => block.id === id));

/**
 * A report without the blocks that have these ids.
 * @example
 * omitBlocks(checkReport(check(both)), 'title', 'calibration');
 */
export const omitBlocks = (report: Report, ...ids: string[]): Block[] => report.filter(({ id }) => !ids.includes(id));

export const textColumn = (title: string): TableColumn => ({ title, kind: 'text' });
export const numberColumns = (...titles: string[]): TableColumn[] => titles.map((title) => ({ title, kind: 'number' }));
export const optionalColumns = (...titles: string[]): TableColumn[] =>
  titles.map((title) => ({ title, kind: 'number', optional: true }));

/** A table whose rows have no intervals. */
export function plainTable(
  id: string,
  columns: readonly TableColumn[],
  rows: readonly (readonly TableCell[])[],
  caption?: string,
): ReportTable {
  return { kind: 'table', id, ...(caption && { caption }), columns, rows: rows.map((cells) => ({ cells })) };
}
