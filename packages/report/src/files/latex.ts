import type { ReportTable, TableCell } from '../document.ts';
import { printable } from './escape.ts';
import { cellParts } from './parts.ts';

/** Past this many rows, a table may not fit on a page. */
const MOST_FLOATING_ROWS = 35;
/** A column with longer texts than this is set as paragraphs. */
const MOST_LETTERS = 32;

const COMMANDS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '≤': '$\\leq$',
  '≥': '$\\geq$',
  // At the start of a row, these would be read as part of the line break before it.
  '[': '{[}',
  '*': '{*}',
  // Two would join into a dash.
  '-': '-{}',
};

const escapeLatex = (text: string): string =>
  printable(text).replace(/[\\~^<>|`≤≥[*&%$#_{}]|-(?=-)/g, (found) => COMMANDS[found] ?? `\\${found}`);

function cellLatex(cell: TableCell): string {
  const { text, isIndented } = cellParts(cell);
  const escaped = escapeLatex(text);
  return (isIndented ? '\\quad ' : '') + (typeof cell === 'string' ? escaped : escaped.replace(/^-/, '$$-$$'));
}

/** A table to `\input`, with the rules of the booktabs package. */
export function tableLatex({ caption, columns, rows }: ReportTable, notes: readonly string[]): string {
  const line = (cells: readonly TableCell[]): string => `${cells.map(cellLatex).join(' & ')} \\\\`;
  const isWordy = (j: number): boolean => rows.some(({ cells }) => cellParts(cells[j]).text.length > MOST_LETTERS);
  const kinds = columns
    .map(({ kind }, j) => (kind === 'number' ? 'r' : isWordy(j) ? 'p{0.3\\linewidth}' : 'l'))
    .join('');
  const head = ['\\toprule', line(columns.map(({ title }) => title)), '\\midrule'];
  const body = [...rows.map(({ cells }) => line(cells)), '\\bottomrule'];
  const title = caption ? [`\\caption{${escapeLatex(caption)}}`] : [];
  const small = notes.map((note) => `\\par\\smallskip{\\footnotesize ${escapeLatex(note)}\\par}`);
  const lines =
    rows.length > MOST_FLOATING_ROWS
      ? [
          '% Needs \\usepackage{booktabs, longtable}',
          `\\begin{longtable}{${kinds}}`,
          ...[...title.map((text) => `${text} \\\\`), ...head, '\\endfirsthead', ...head, '\\endhead', ...body],
          '\\end{longtable}',
          ...small,
        ]
      : [
          '% Needs \\usepackage{booktabs}',
          '\\begin{table}[htbp]',
          '\\centering',
          ...[...title, `\\begin{tabular}{${kinds}}`, ...head, ...body, '\\end{tabular}', ...small],
          '\\end{table}',
        ];
  return `${lines.join('\n')}\n`;
}
