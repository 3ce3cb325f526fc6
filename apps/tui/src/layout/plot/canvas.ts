import type { Line, Span, Style } from '../text.ts';

/** A braille character is two dots wide and four high. */
export const [DOTS_ACROSS, DOTS_DOWN] = [2, 4];
/** The bit of each dot, by row and column (Unicode's Braille Patterns block). */
const BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

interface Cell {
  bits: number;
  /** A character over the dots, and one that shows only where there are none. */
  glyph?: Span;
  shade?: Span;
  style?: Style;
  /** The lead of `style` over others. */
  votes: number;
}

const BLANK: Span = { text: ' ' };

const looksAlike = (a: Style, b: Style): boolean =>
  a === b || (a.color === b.color && a.dimColor === b.dimColor && a.bold === b.bold);

/** The column or row that a dot is in. One on a border goes to the earlier cell, whatever the rounding. */
export const cellAt = (dot: number, dotsPerCell: number): number => Math.floor(Math.max(0, dot - 1e-6) / dotsPerCell);

/** A grid of braille dots, with the origin at the top left. Whatever falls outside is clipped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #cells: Cell[][];

  constructor(columns: number, rows: number) {
    this.width = columns * DOTS_ACROSS;
    this.height = rows * DOTS_DOWN;
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: columns }, () => ({ bits: 0, votes: 0 })));
  }

  #find(x: number, y: number): Cell | undefined {
    const isInside = x >= 0 && x <= this.width && y >= 0 && y <= this.height;
    return isInside ? this.#cells[cellAt(y, DOTS_DOWN)][cellAt(x, DOTS_ACROSS)] : undefined;
  }

  /** A cell has one colour: never a dim one over a bright one, and otherwise that of most of its dots. */
  dot(x: number, y: number, style: Style): void {
    const cell = this.#find(x, y);
    if (!cell) return;
    cell.bits |= BITS[cellAt(y, 1) % DOTS_DOWN][cellAt(x, 1) % DOTS_ACROSS];
    if (style.dimColor && cell.style && !cell.style.dimColor) return;
    if (cell.style === style) cell.votes++;
    else if (cell.style?.dimColor || --cell.votes < 0) Object.assign(cell, { style, votes: 0 });
  }

  /** Dots every `step` along a segment. */
  segment(x0: number, y0: number, x1: number, y1: number, style: Style, step = 1): void {
    // Only the part inside is walked, however far away the ends are (Liang and Barsky 1984).
    let [from, to] = [0, 1];
    for (const [start, change, size] of [
      [x0, x1 - x0, this.width],
      [y0, y1 - y0, this.height],
    ]) {
      if (change === 0 && (start < 0 || start > size)) return;
      if (change === 0) continue;
      const crossings = [-start / change, (size - start) / change];
      [from, to] = [Math.max(from, Math.min(...crossings)), Math.min(to, Math.max(...crossings))];
    }
    if (!(from <= to)) return;
    const steps = Math.ceil(((to - from) * Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))) / step) || 1;
    for (let i = 0; i <= steps && Number.isFinite(steps); i++) {
      const along = from + ((to - from) * i) / steps;
      this.dot(x0 + along * (x1 - x0), y0 + along * (y1 - y0), style);
    }
  }

  put(layer: 'glyph' | 'shade', x: number, y: number, span: Span): void {
    const cell = this.#find(x, y);
    if (cell) cell[layer] = span;
  }

  /** Each row, with a span for each run of cells that look alike. */
  lines(): Line[] {
    return this.#cells.map((cells) => {
      const runs: { style: Style; text: string }[] = [];
      for (const cell of cells) {
        const span = cell.glyph ?? (cell.bits ? undefined : (cell.shade ?? BLANK));
        const style = span ?? cell.style ?? BLANK;
        const text = span?.text ?? String.fromCharCode(0x2800 + cell.bits);
        const last = runs.at(-1);
        if (last && looksAlike(last.style, style)) last.text += text;
        else runs.push({ style, text });
      }
      return runs.map(({ style, text }) => ({ ...style, text }));
    });
  }
}
