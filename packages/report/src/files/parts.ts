// What the formats share.
import type { Block, Report, ReportTable, TableCell, Tone } from '../document.ts';
import { cellText } from '../tables.ts';
import { printable } from './escape.ts';

/** A tone in words, since paper may have no colour. */
export const toneNames: Readonly<Record<Tone, string>> = { good: 'OK', warning: 'Warning', bad: 'Do not rely on this' };

/** A cell's text. One that starts with a space belongs under the row before. */
export function cellParts(cell: TableCell): { text: string; isIndented: boolean } {
  const text = printable(cellText(cell));
  return { text: text.trim(), isIndented: /^ +\S/.test(text) };
}

/** Tables, each with the notes that follow it. */
export function withNotes(blocks: Report): { table: ReportTable; notes: string[] }[] {
  const tables: { table: ReportTable; notes: string[] }[] = [];
  let isUnderTable = false;
  for (const block of blocks) {
    if (block.kind === 'table') tables.push({ table: block, notes: [] });
    else if (block.kind === 'note' && isUnderTable) tables[tables.length - 1].notes.push(block.text);
    isUnderTable = block.kind === 'table' || (isUnderTable && block.kind === 'note');
  }
  return tables;
}

/** Numbers a report's tables and figures, as a manuscript does. */
export function numbered(report: Report): Report {
  const counts = { table: 0, figure: 0 };
  return report.map((block): Block => {
    if (block.kind === 'table') return { ...block, caption: `Table ${++counts.table}. ${block.caption ?? ''}`.trim() };
    if (block.kind !== 'figure') return block;
    return { ...block, plot: { ...block.plot, title: `Figure ${++counts.figure}. ${block.plot.title}` } };
  });
}

export function titleOf([first]: Report): string {
  if (first?.kind === 'heading') return first.text;
  return (first?.kind === 'table' && first.caption) || 'expit';
}
