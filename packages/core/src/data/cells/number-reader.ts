/** One cell of a column. `index` is its row, from 0. */
export interface CellAt {
  readonly index: number;
  readonly text: string;
}

/** How a column uses the point, or the comma, inside its numbers. */
export interface MarkUse {
  first?: CellAt;
  count: number;
  /** Whether some cell shows it to be a decimal mark: `1,25` and `0,200` do, and `1,200` does not. */
  isDecimal: boolean;
}

const powersOfTen = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const anyNumber = /^[-+−]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const fullWidthNumber = /^\s*[－＋]?[０-９．]+％?\s*$/;
const [comma, minus, point, zero] = [44, 45, 46, 48];

/** Reads the numbers of one column with either decimal mark, and notes which marks it met. */
export class NumberReader {
  readonly points: MarkUse = { count: 0, isDecimal: false };
  readonly commas: MarkUse = { count: 0, isDecimal: false };
  /** How many numbers had a percent sign, and the first of them. */
  readonly percents: Omit<MarkUse, 'isDecimal'> = { count: 0 };
  /** Whether `String` of the last number would give its text back. */
  isPlain = false;
  /** Whether the last number's text may say more than its value: the code `007`, or `1,200` while its mark is in doubt. */
  isDoubtful = false;
  /** What `scan` found: the digits as a whole number, and the place of any mark. */
  private whole = 0;
  private markAt = -1;
  private stop = 0;

  /** Passes over a sign, digits and one mark other than `delimiter`, and returns where they stop. */
  scan(text: string, from: number, end: number, delimiter = -1): number {
    let whole = 0;
    let markAt = -1;
    let i = from < end && text.charCodeAt(from) === minus ? from + 1 : from;
    for (; i < end; i++) {
      const code = text.charCodeAt(i);
      if (code >= zero && code <= zero + 9) whole = whole * 10 + (code - zero);
      else if (markAt < 0 && (code === point || code === comma) && code !== delimiter) markAt = i;
      else break;
    }
    this.whole = whole;
    this.markAt = markAt;
    this.stop = i;
    return i;
  }

  /** The number in row `index`, or NaN. */
  read(text: string, index: number): number {
    this.scan(text, 0, text.length);
    return this.readScanned(text, index, 0, text.length);
  }

  /** The same for the part of `text` from `from` up to `end`, which was the last to be scanned. */
  readScanned(text: string, index: number, from: number, end: number): number {
    if (from === end) return Number.NaN;
    const { whole, markAt } = this;
    const first = text.charCodeAt(from);
    if (this.stop < end) return first > 64 && first < 128 ? Number.NaN : this.readUnusual(text.slice(from, end), index);
    // Arithmetic spares a branch on the sign, which could not be predicted.
    const start = from + +(first === minus);
    const signed = (1 - 2 * (start - from)) * whole;
    const digits = end - start - (markAt < 0 ? 0 : 1);
    if (digits === 0) return Number.NaN;
    const hasLeadingZero = text.charCodeAt(start) === zero;
    if (markAt < 0) {
      this.isPlain = digits <= 15 && (!hasLeadingZero || end === from + 1);
      this.isDoubtful = !this.isPlain;
      return digits > 15 ? Number(text.slice(from, end)) : signed;
    }
    const before = markAt - start;
    const after = end - markAt - 1;
    const isComma = text.charCodeAt(markAt) === comma;
    const use = isComma ? this.commas : this.points;
    if (use.count++ === 0) use.first = { index, text: text.slice(from, end) };
    if (after !== 3 || before === 0 || before > 3 || hasLeadingZero) use.isDecimal = true;
    // `String` writes 0.0000001 with an exponent.
    const hasPlainStart = hasLeadingZero ? before === 1 && after < 7 : before > 0;
    this.isPlain = !isComma && hasPlainStart && digits <= 15 && text.charCodeAt(end - 1) > zero;
    this.isDoubtful = !use.isDecimal && !this.isPlain;
    if (digits > 15) return Number(isComma ? text.slice(from, end).replace(',', '.') : text.slice(from, end));
    // Both operands are exact, so the quotient is correctly rounded (Clinger 1990).
    return signed / powersOfTen[after];
  }

  /** Padded numbers, exponents, percentages, full-width digits and other signs. */
  private readUnusual(cell: string, index: number): number {
    const text = fullWidthNumber.test(cell) ? cell.normalize('NFKC') : cell;
    const isPercent = text.trimEnd().endsWith('%');
    const trimmed = (isPercent ? text.trimEnd().slice(0, -1) : text).trim();
    if (!anyNumber.test(trimmed)) return Number.NaN;
    if (isPercent && this.percents.count++ === 0) this.percents.first = { index, text: text.trim() };
    const signed = trimmed.replace('−', '-').replace(/^\+/, '');
    const hasExponent = /e/i.test(signed);
    if (hasExponent && /[.,]/.test(signed)) {
      const use = signed.includes(',') ? this.commas : this.points;
      if (use.count++ === 0) use.first = { index, text: trimmed };
      use.isDecimal = true;
    }
    const value = hasExponent ? Number(signed.replace(',', '.')) : this.read(signed, index);
    this.isPlain = false;
    this.isDoubtful &&= !hasExponent;
    return value;
  }
}
