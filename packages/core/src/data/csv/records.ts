import Papa from 'papaparse';

export interface Records {
  readonly rows: string[][];
  /** The start of a row that the text does not finish. */
  readonly rest: string;
  /** The index of the first row with a misplaced or unclosed quote, or -1. */
  readonly badQuoteRow: number;
}

/** The rows in text whose lines end in `\n`. Unless `isLast`, an unfinished final row is left for later. */
export function splitRecords(text: string, delimiter: string, isLast: boolean): Records {
  // Papa Parse sees a quote only at the very start of a field, but people type `a, "b, c"`.
  const tight =
    delimiter !== ' ' && text.includes(' "')
      ? text.replace(new RegExp(`(^|[\\n${delimiter}]) *("[^"]*"?)|((?<=")"[^"]*"?)`, 'g'), '$1$2$3')
      : text;
  // Its core parser is the one entry that takes text piece by piece, synchronously, on every runtime.
  const { data, errors, meta } = new Papa.Parser({ delimiter, newline: '\n' }).parse(tight, 0, !isLast);
  const badQuoteRow: number = errors[0]?.row ?? -1;
  return { rows: data, rest: tight.slice(meta.cursor), badQuoteRow: badQuoteRow < data.length ? badQuoteRow : -1 };
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** How many lines a row takes up: more than one if a quoted field has a line break. */
export function lineSpan(cells: readonly string[]): number {
  let span = 1;
  for (const cell of cells) span += countLineEnds(cell);
  return span;
}
