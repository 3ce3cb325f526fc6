import {
  BorderStyle,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import type { TableCell as Cell, Facts, ReportTable } from '../../document.ts';
import { widest } from '../../layout/axes.ts';
import { FONT_SIZE, textWidth } from '../../layout/font.ts';
import { printable } from '../escape.ts';
import { cellParts } from '../parts.ts';
import { TEXT_WIDTH, TWIPS_PER_PIXEL } from './page.ts';

const RULE = { style: BorderStyle.SINGLE, size: 6, color: '1D232B' };
const margins = { top: 25, bottom: 25, left: 80, right: 80 };
const INDENT = 200;
/** In half-points: the size of a figure's text, and the smallest that a wide table is shrunk to. */
const [USUAL_SIZE, SMALLEST_SIZE] = [1.5 * FONT_SIZE, 10];
/** A column of text is not broken narrower than this. */
const NARROWEST_TEXT = 1500;
/** A table of up to this many rows stays on one page. */
const MOST_KEPT_ROWS = 20;

/** Text that follows a number would otherwise run into it. */
const insetOf = (columns: ReportTable['columns'], j: number): number =>
  columns[j].kind === 'text' && columns[j - 1]?.kind === 'number' ? INDENT : 0;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const widthOf = (texts: readonly string[], isBold = false): number =>
  widest(texts, (text) => textWidth(text, FONT_SIZE, isBold)) * TWIPS_PER_PIXEL + margins.left + margins.right + 40;

/** Numbers are never broken. Texts and titles are where they must be, and then the type shrinks. */
function fitColumns({ columns, rows }: ReportTable): { widths: number[]; size: number } {
  const needs = columns.map(({ title, kind }, j) => {
    const cells = rows.map(({ cells }) => cellParts(cells[j]));
    const body = widthOf(cells.map(({ text }) => text)) + (cells.some(({ isIndented }) => isIndented) ? INDENT : 0);
    const least = Math.max(kind === 'text' ? Math.min(body, NARROWEST_TEXT) : body, widthOf(title.split(' '), true));
    return { least: least + insetOf(columns, j), spare: Math.max(body, widthOf([title], true)) - least };
  });
  const [least, spare] = [sum(needs.map((one) => one.least)), sum(needs.map((one) => one.spare))];
  const shrink = Math.min(1, TEXT_WIDTH / least);
  const share = spare > 0 ? Math.min(1, Math.max(0, TEXT_WIDTH - least) / spare) : 0;
  const stretch = TEXT_WIDTH / (least + share * spare);
  return {
    widths: needs.map((one) => Math.floor((one.least + share * one.spare) * stretch)),
    size: Math.max(SMALLEST_SIZE, Math.floor(USUAL_SIZE * shrink)),
  };
}

const grid = (columnWidths: number[], rows: TableRow[]): Table =>
  new Table({
    rows,
    columnWidths,
    margins,
    width: { size: sum(columnWidths), type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
  });

/** With a rule above and below the titles, which repeat on each page, and one at the foot. */
export function wordTable(table: ReportTable): Table {
  const { columns, rows } = table;
  const { widths, size } = fitColumns(table);
  function row(cells: readonly Cell[], index: number): TableRow {
    const [isHead, isLast] = [index === 0, index === rows.length];
    const children = cells.map((cell, j) => {
      const { text, isIndented } = cellParts(cell);
      const paragraph = new Paragraph({
        style: 'Cell',
        alignment: columns[j].kind === 'number' ? 'right' : 'left',
        indent: { left: insetOf(columns, j) + (isIndented ? INDENT : 0) },
        keepNext: isHead || (!isLast && rows.length <= MOST_KEPT_ROWS),
        children: [new TextRun({ text, size, bold: isHead })],
      });
      return new TableCell({
        children: [paragraph],
        width: { size: widths[j], type: WidthType.DXA },
        verticalAlign: isHead ? 'bottom' : 'top',
        borders: { ...(isHead && { top: RULE }), ...((isHead || isLast) && { bottom: RULE }) },
      });
    });
    return new TableRow({ children, tableHeader: isHead || undefined, cantSplit: true });
  }
  return grid(widths, [columns.map(({ title }) => title), ...rows.map(({ cells }) => cells)].map(row));
}

export function wordFacts({ facts }: Facts): Table {
  const left = Math.round(Math.min(1.1 * widthOf(facts.map(({ label }) => label)), TEXT_WIDTH / 3));
  const widths = [left, TEXT_WIDTH - left];
  const cell = (text: string, j: number, style: string): TableCell =>
    new TableCell({
      children: [new Paragraph({ text: printable(text), style })],
      width: { size: widths[j], type: WidthType.DXA },
    });
  return grid(
    widths,
    facts.map(
      ({ label, text, isCode }) =>
        new TableRow({ children: [cell(label, 0, 'Label'), cell(text, 1, isCode ? 'Code' : 'Cell')] }),
    ),
  );
}
