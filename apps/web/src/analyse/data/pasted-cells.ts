import { typedNumber } from '../../ui/typed-number.ts';

const SAMPLE_LENGTH = 20_000;

const isJson = (text: string): boolean => /^\s*[[{]/.test(text);

function firstRows(text: string): { separator: string; rows: string[][] } {
  // What is in quotes may hold anything, and is a word.
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, (cell) => cell.replace(/[\s,;]/g, '_'))
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
  const separator = ['\t', ';', ','].find((one) => lines[0]?.includes(one)) ?? '\t';
  return { separator, rows: lines.map((line) => line.split(separator).map((cell) => cell.trim())) };
}

/** A first row is data if it has a number, or a word that comes again further down its column. */
export function startsWithNames(text: string): boolean {
  const [first = [], ...below] = firstRows(text).rows;
  const isValue = (cell: string, j: number): boolean =>
    cell !== '' && (!Number.isNaN(typedNumber(cell)) || below.some((row) => row[j] === cell));
  return isJson(text) || !first.some(isValue);
}

/** The cells under a row of names such as R gives: V1, V2 and so on. */
export function withNames(text: string): string {
  const { separator, rows } = firstRows(text);
  return `${(rows[0] ?? []).map((_, j) => `V${j + 1}`).join(separator)}\n${text}`;
}
