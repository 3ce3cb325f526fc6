import { alignDecimals, cellText, intervalBars, type ReportTable, type TableColumn } from '@expit/report';
import { layoutInterval } from './bars.ts';
import {
  BOLD,
  DIM,
  type Line,
  padEnd,
  padStart,
  paragraph,
  type Style,
  spaces,
  textWidth,
  widest,
  wrap,
} from './text.ts';
import { visible } from './visible.ts';

const GAP = 2;
const NARROWEST_TEXT = 20;
const NARROWEST_NAME = 14;
const [SHORTEST_BAR, LONGEST_BAR] = [9, 31];

interface SizedColumn extends TableColumn {
  readonly texts: readonly string[];
  width: number;
}

function measure({ columns, rows }: ReportTable): SizedColumn[] {
  return columns.map((column, j) => {
    const shown = rows.map(({ cells }) => visible(cellText(cells[j])));
    const texts = column.kind === 'number' ? alignDecimals(shown) : shown;
    // A title over numbers breaks into its words, which leaves room for the bars.
    const title = visible(column.title);
    const titleWidth = column.kind === 'number' ? Math.min(widest(title.split(' ')), NARROWEST_TEXT) : textWidth(title);
    return { ...column, texts, width: Math.max(widest(texts), titleWidth, 1) };
  });
}

const totalWidth = (columns: readonly SizedColumn[]): number =>
  columns.reduce((sum, { width }) => sum + width + GAP, -GAP);

/** Makes room by dropping optional columns, and then by wrapping text. */
function squeeze(columns: SizedColumn[], width: number): void {
  const narrowText = (least: number): void => {
    const texts = columns.filter(({ kind }) => kind === 'text');
    for (const column of texts) column.width = Math.min(column.width, width);
    while (totalWidth(columns) > width && texts.some((column) => column.width > least)) {
      texts.reduce((a, b) => (b.width > a.width ? b : a)).width--;
    }
  };
  narrowText(2 * NARROWEST_TEXT);
  while (totalWidth(columns) > width && columns.some(({ optional }) => optional)) {
    columns.splice(
      columns.findLastIndex(({ optional }) => optional),
      1,
    );
  }
  narrowText(Math.min(NARROWEST_TEXT, width >> 2));
  // A few more lines of a long name read better than a second panel.
  const [first] = columns;
  const excess = totalWidth(columns) - width;
  if (excess > 0 && first.kind === 'text' && first.width - excess >= NARROWEST_NAME) first.width -= excess;
}

/** Columns that still do not fit go in further panels, each led by the first column. */
function splitPanels([first, ...others]: readonly SizedColumn[], width: number): SizedColumn[][] {
  const panels = [[first]];
  for (const column of others) {
    const last = panels[panels.length - 1];
    if (last.length === 1 || totalWidth([...last, column]) <= width) last.push(column);
    else panels.push([first, column]);
  }
  return panels;
}

function rowLines(columns: readonly SizedColumn[], cells: readonly string[][], style?: Style): Line[] {
  const height = Math.max(...cells.map((lines) => lines.length));
  return Array.from({ length: height }, (_, i) => {
    const texts = columns.map(({ kind, width }, j) => (kind === 'text' ? padEnd : padStart)(cells[j][i] ?? '', width));
    return [{ ...style, text: texts.join(spaces(GAP)) }];
  });
}

function headerLines(columns: readonly SizedColumn[]): Line[] {
  const titles = columns.map(({ title, width }) => wrap(title, width));
  const height = Math.max(...titles.map((lines) => lines.length));
  const lowered = titles.map((lines) => [...new Array<string>(height - lines.length).fill(''), ...lines]);
  return rowLines(columns, lowered, BOLD);
}

/** A table within `width` columns, with a bar for each interval where there is room. */
export function layoutTable(table: ReportTable, width: number): Line[] {
  const columns = measure(table);
  squeeze(columns, width);
  const barWidth = Math.min(LONGEST_BAR, width - totalWidth(columns) - GAP);
  const bars = barWidth >= SHORTEST_BAR ? intervalBars(table) : [];
  let spare = width - totalWidth(columns) - (bars.some(Boolean) ? barWidth + GAP : 0);
  const shortfalls = columns.map((column) => Math.max(0, textWidth(visible(column.title)) - column.width));
  for (const shortfall of shortfalls) spare -= shortfall;
  if (spare >= 0) for (const [j, column] of columns.entries()) column.width += shortfalls[j];
  const panels = splitPanels(columns, width).map((panel) => [
    ...headerLines(panel),
    ...table.rows.flatMap((_, i): Line[] => {
      const [first, ...rest] = rowLines(
        panel,
        panel.map((column) => wrap(column.texts[i], column.width)),
      );
      const bar = bars[i];
      return [bar ? [...first, { text: spaces(GAP) }, ...layoutInterval(bar, barWidth)] : first, ...rest];
    }),
  ]);
  const caption = table.caption ? paragraph(table.caption, width, DIM) : [];
  return [...caption, ...panels.flatMap((lines, i) => (i > 0 ? [[], ...lines] : lines))];
}
