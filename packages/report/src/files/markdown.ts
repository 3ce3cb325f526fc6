import type { ReportTable, TableCell } from '../document.ts';
import { printable } from './escape.ts';
import { cellParts } from './parts.ts';

/** CommonMark lets any ASCII punctuation be escaped. These are what it, GitHub and Pandoc read as markup. */
const escapeMarkdown = (text: string): string => printable(text).replace(/[\\`*_[\]<>|&~$^@#]/g, '\\$&');

function cellMarkdown(cell: TableCell): string {
  const { text, isIndented } = cellParts(cell);
  return (isIndented ? '&emsp;' : '') + escapeMarkdown(text);
}

/** A paragraph must not start as a list does. */
const paragraph = (text: string): string => escapeMarkdown(text.trim()).replace(/^(\d*)([-+.)])(?= )/, '$1\\$2');

/** A pipe table, padded so that it also reads as plain text. */
export function tableMarkdown({ caption, columns, rows }: ReportTable, notes: readonly string[]): string {
  const body = [columns.map(({ title }) => title), ...rows.map(({ cells }) => cells)].map((row) =>
    row.map(cellMarkdown),
  );
  const widths = columns.map((_, j) => body.reduce((most, row) => Math.max(most, row[j].length), 3));
  const isNumber = columns.map(({ kind }) => kind === 'number');
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((text, j) => (isNumber[j] ? text.padStart(widths[j]) : text.padEnd(widths[j]))).join(' | ')} |`;
  const rule = widths.map((width, j) => '-'.repeat(width - 1) + (isNumber[j] ? ':' : '-'));
  const table = [body[0], rule, ...body.slice(1)].map(line).join('\n');
  return `${[...(caption ? [paragraph(caption)] : []), table, ...notes.map(paragraph)].join('\n\n')}\n`;
}
