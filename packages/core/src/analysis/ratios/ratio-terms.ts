// What a model's odds ratios are ratios of. Most are one coefficient. A curve is read as if it were a factor whose
// levels are its points, so its ratios, and those of whatever it interacts with, are combinations of coefficients.
import type { ColumnPart, DesignColumn } from '../../formula/terms/design.ts';
import type { Encoding, VariableEncoding } from '../../formula/terms/encoding.ts';
import { frameStates } from '../../formula/terms/term.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { whereItApplies } from '../effects/applies.ts';
import type { Curve } from './curves.ts';

export interface Ratio {
  /** The coefficient's name. A curve has its two values in the place of a level, as in `age[30 vs 23]`. */
  readonly name: string;
  /** The one coefficient that is the log odds ratio, or else a weight for each. */
  readonly contrast: number | Float64Array;
  /** As `OddsRatio.applies`. */
  readonly applies: string | null;
  /** A curve is its first variable, at the level that indexes its points. */
  readonly parts: readonly ColumnPart[];
}

/** A term, in which all the functions of one curve count as one variable. */
export interface RatioTerm {
  readonly term: string;
  /** The frame variables that it multiplies. A curve is its first. */
  readonly variables: readonly number[];
  /** Its design columns. */
  readonly columns: readonly number[];
  readonly ratios: readonly Ratio[];
}

type CurveOf = ReadonlyMap<number, Curve>;
type Draft = Pick<RatioTerm, 'term' | 'variables'> & { readonly columns: number[] };

export const pointText = (value: number): string => String(+value.toPrecision(10));

/** Whether a term is another, or one of its lower-order terms. */
export const isWithin = (inner: RatioTerm, outer: RatioTerm): boolean =>
  inner.variables.every((variable) => outer.variables.includes(variable));

function gatherTerms(columns: readonly DesignColumn[], states: readonly VariableEncoding[], curveOf: CurveOf): Draft[] {
  const terms = new Map<string, Draft>();
  for (const [j, { parts }] of columns.entries()) {
    if (parts.length === 0) continue;
    const variables = [...new Set(parts.map(({ variable }) => curveOf.get(variable)?.variables[0] ?? variable))];
    const key = variables.toSorted().join();
    const term = variables.map((variable) => curveOf.get(variable)?.term ?? states[variable].expression).join(':');
    if (!terms.has(key)) terms.set(key, { term, variables, columns: [] });
    terms.get(key)?.columns.push(j);
  }
  return [...terms.values()];
}

/** The parts of each ratio of a term: its columns' other parts, at every point of its curves. */
function partsOfRatios(term: Draft, columns: readonly DesignColumn[], curveOf: CurveOf): ColumnPart[][] {
  const distinct = new Map<string, ColumnPart[]>();
  for (const j of term.columns) {
    const parts = term.variables.map((variable) => ({
      variable,
      level: columns[j].parts.find((part) => part.variable === variable)?.level ?? null,
    }));
    distinct.set(parts.map(({ level }) => level).join(), parts);
  }
  return term.variables.reduce(
    (all, variable, k) => {
      const points = curveOf.get(variable)?.points.slice(1);
      if (!points) return all;
      checkLimit(all.length * points.length, 4 * limits.designColumns, `odds ratios of ${term.term}`, 'Simplify it.');
      return all.flatMap((parts) => points.map((_, i) => parts.with(k, { variable, level: i + 1 })));
    },
    [...distinct.values()],
  );
}

/**
 * The difference that a ratio's parts make to the design row, starting from zeros, reference levels and the curves'
 * references. For a product it is a difference of differences. The variables in `given` are set, and not compared.
 */
function contrastOf(
  parts: readonly ColumnPart[],
  given: readonly number[],
  columns: readonly DesignColumn[],
  curveOf: CurveOf,
): Float64Array {
  const valueAt = ({ variable, level }: ColumnPart, setting: number): number => {
    const curve = curveOf.get(variable);
    if (curve) return curve.values[curve.variables.indexOf(variable)][setting];
    return level === null ? setting : Number(level === setting);
  };
  const owner = ({ variable }: ColumnPart): number => curveOf.get(variable)?.variables[0] ?? variable;
  const product = (some: readonly ColumnPart[], setting: number): number =>
    some.reduce((total, part) => total * valueAt(part, setting), 1);
  return Float64Array.from(columns, (column) => {
    const rest = column.parts.filter((part) => !parts.some(({ variable }) => variable === owner(part)));
    return parts.reduce(
      (weight, { variable, level }) => {
        const own = column.parts.filter((part) => owner(part) === variable);
        return weight * (product(own, level ?? 1) - (given.includes(variable) ? 0 : product(own, 0)));
      },
      product(rest, 0),
    );
  });
}

/** Every term but the intercept, with its ratios. */
export function ratioTerms(encoding: Encoding, curves: readonly Curve[]): RatioTerm[] {
  const { columns } = encoding;
  const states = frameStates(encoding);
  const curveOf: CurveOf = new Map(curves.flatMap((curve) => curve.variables.map((variable) => [variable, curve])));
  const terms = gatherTerms(columns, states, curveOf);
  const levelOf = ({ variable, level }: ColumnPart): string[] => {
    const points = curveOf.get(variable)?.points.map(pointText);
    if (level === null) return [];
    return [points ? `${points[level]} vs ${points[0]}` : (states[variable].levels?.[level] ?? '')];
  };
  const nameOf = (part: ColumnPart): string =>
    [
      curveOf.get(part.variable)?.term ?? states[part.variable].expression,
      ...levelOf(part).map((text) => `[${text}]`),
    ].join('');
  const read = terms.map((term) =>
    partsOfRatios(term, columns, curveOf).map((parts) => ({
      name: parts.map(nameOf).join(':'),
      term: term.term,
      parts,
    })),
  );
  const asFactors: Encoding = {
    ...encoding,
    columns: read.flat(),
    variables: [
      ...curves.map(({ term, points }) => ({ expression: term, levels: points.map(pointText) })),
      ...encoding.variables,
    ],
  };
  const curved = terms.filter(({ variables }) => variables.some((variable) => curveOf.has(variable)));
  return terms.map((term, t) => {
    const isPlain = !curved.some((other) => term.variables.every((variable) => other.variables.includes(variable)));
    // A factor that keeps its reference level has a ratio at each level, as in `group / ns(x, 3)`.
    const given = term.variables.filter((_, k) => read[t].some(({ parts }) => parts[k].level === 0));
    const hasOneEach = !isPlain && given.length > 0 && given.length === term.variables.length - 1;
    const ratios = read[t].map((column, k): Ratio => {
      const { name, parts } = column;
      const places = parts
        .filter(({ variable }) => given.includes(variable))
        .map((part) => `${states[part.variable].expression} is ${levelOf(part)}`);
      return {
        name,
        parts,
        contrast: isPlain ? term.columns[k] : contrastOf(parts, given, columns, curveOf),
        applies: hasOneEach ? `where ${places.join(' and ')}` : whereItApplies(asFactors, column),
      };
    });
    return { ...term, ratios };
  });
}
