import { pow } from '../../numeric/elementary.ts';
import { commonLength, rowMask } from './values.ts';

const NA = Number.NaN;

// Signs of a comparison as bits, so that one loop serves all six.
const [LESS, EQUAL, GREATER] = [1, 2, 4];
const COMPARISONS = new Map([
  ['<', LESS],
  ['<=', LESS | EQUAL],
  ['==', EQUAL],
  ['!=', LESS | GREATER],
  ['>=', GREATER | EQUAL],
  ['>', GREATER],
]);

/** Fills `out` from two operands, each read through its `rowMask`. */
type Loop = (out: Float64Array, a: Float64Array, aMask: number, b: Float64Array, bMask: number) => void;

// Each operator has its own loop, since one loop with a callback would box every number. Missing values follow R:
// they spread, unless the other side settles an & or an |.
const LOOPS: Readonly<Record<string, Loop>> = {
  '+': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i & aMask] + b[i & bMask];
  },
  '-': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i & aMask] - b[i & bMask];
  },
  '*': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i & aMask] * b[i & bMask];
  },
  '/': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i & aMask] / b[i & bMask];
  },
  '^': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = power(a[i & aMask], b[i & bMask]);
  },
  '%%': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = remainder(a[i & aMask], b[i & bMask]);
  },
  '%/%': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.floor(a[i & aMask] / b[i & bMask]);
  },
  '&': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = both(a[i & aMask], b[i & bMask]);
  },
  '|': (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = either(a[i & aMask], b[i & bMask]);
  },
  pmin: (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.min(a[i & aMask], b[i & bMask]);
  },
  pmax: (out, a, aMask, b, bMask) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.max(a[i & aMask], b[i & bMask]);
  },
};

const power = (a: number, b: number): number => (b === 2 ? a * a : a === 1 ? 1 : pow(a, b));
const remainder = (a: number, b: number): number => a - Math.floor(a / b) * b;
const truth = (x: number): number => Math.sign(Math.abs(x));
const both = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : truth(a) * truth(b));
const either = (a: number, b: number): number => 1 - both(1 - truth(a), 1 - truth(b));

function compare(
  out: Float64Array,
  a: Float64Array,
  aMask: number,
  b: Float64Array,
  bMask: number,
  signs: number,
): void {
  for (let i = 0; i < out.length; i++) {
    const left = a[i & aMask];
    const right = b[i & bMask];
    const sign = +(left < right) * LESS + +(left === right) * EQUAL + +(left > right) * GREATER;
    out[i] = sign === 0 ? NA : +((sign & signs) !== 0);
  }
}

/** Applies an operator row by row. */
export function combine(operator: string, left: Float64Array, right: Float64Array): Float64Array {
  const out = new Float64Array(commonLength(left, right));
  const signs = COMPARISONS.get(operator);
  if (signs) compare(out, left, rowMask(left), right, rowMask(right), signs);
  else LOOPS[operator](out, left, rowMask(left), right, rowMask(right));
  return out;
}

export function combineWith(operator: string, left: Float64Array, right: number): Float64Array {
  return combine(operator, left, Float64Array.of(right));
}

export function mapNumbers(values: Float64Array, transform: (x: number) => number): Float64Array {
  const out = new Float64Array(values.length);
  for (let i = 0; i < out.length; i++) out[i] = transform(values[i]);
  return out;
}

/** `yes` where `test` holds, `no` where it fails, and missing where it is missing. */
export function choose(test: Float64Array, yes: Float64Array, no: Float64Array): Float64Array {
  const out = new Float64Array(commonLength(test, yes, no));
  const [testMask, yesMask, noMask] = [test, yes, no].map(rowMask);
  for (let i = 0; i < out.length; i++) {
    const holds = test[i & testMask];
    out[i] = Number.isNaN(holds) ? NA : holds === 0 ? no[i & noMask] : yes[i & yesMask];
  }
  return out;
}
