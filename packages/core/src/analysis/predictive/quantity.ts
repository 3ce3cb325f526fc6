import { log, log1p } from '../../numeric/elementary.ts';
import { moved } from '../../numeric/matrix.ts';

/** A function of a model's parameters, in the form that carries its uncertainty. */
export interface Quantity {
  /** `values` is its value under each draw, or else its value and then its gradient, for the delta method. */
  readonly kind: 'draws' | 'gradient';
  readonly values: Float64Array;
  /** Whether the large-data path had a part in it. */
  readonly isApproximate: boolean;
}

function from(left: Quantity, right: Quantity, values: Float64Array): Quantity {
  return { kind: left.kind, values, isApproximate: left.isApproximate || right.isApproximate };
}

export const plus = (left: Quantity, right: Quantity): Quantity =>
  from(left, right, moved(left.values, right.values, 1));

export const minus = (left: Quantity, right: Quantity): Quantity =>
  from(left, right, moved(left.values, right.values, -1));

export const scaled = (quantity: Quantity, factor: number): Quantity => ({
  ...quantity,
  values: moved(new Float64Array(quantity.values.length), quantity.values, factor),
});

export function times(left: Quantity, right: Quantity): Quantity {
  const [a, b] = [left.values, right.values];
  const product = (value: number, i: number): number =>
    left.kind === 'draws' || i === 0 ? value * b[i] : value * b[0] + a[0] * b[i];
  return from(left, right, a.map(product));
}

function transformed(quantity: Quantity, apply: (x: number) => number, slope: (x: number) => number): Quantity {
  const { kind, values } = quantity;
  const chained = (value: number, i: number): number =>
    kind === 'draws' || i === 0 ? apply(value) : slope(values[0]) * value;
  return { ...quantity, values: values.map(chained) };
}

export const logOf = (quantity: Quantity): Quantity => transformed(quantity, log, (x) => 1 / x);

export const logOddsOf = (probability: Quantity): Quantity =>
  transformed(
    probability,
    (p) => log(p) - log1p(-p),
    (p) => 1 / (p * (1 - p)),
  );
