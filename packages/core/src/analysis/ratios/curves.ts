// The curves of a formula: a spline, a polynomial, or several functions of one number such as `x + I(x^2)`. No one
// coefficient of a curve means anything, so it is read at some round values, against a reference.

import { findColumn } from '../../data/find-column.ts';
import type { Table } from '../../data/table.ts';
import type { Fit } from '../../fit/types.ts';
import { basisOf } from '../../formula/bases/bases.ts';
import { parseStored } from '../../formula/expression/bind.ts';
import { createScope, fittedContext } from '../../formula/expression/evaluate.ts';
import { quantiles, restrict } from '../../formula/expression/summaries.ts';
import { evaluateNumbers, type Scope } from '../../formula/expression/values.ts';
import { deparse, quoteName } from '../../formula/syntax/deparse.ts';
import type { Encoding, VariableEncoding } from '../../formula/terms/encoding.ts';
import { frameStates } from '../../formula/terms/term.ts';
import { extent } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { roundQuantiles } from '../effects/landmarks.ts';
import { type Scenario, scenarioOption } from '../predict/options.ts';
import { toShares } from '../predict/population.ts';
import { columnsOf } from '../predict/structure.ts';
import { trialsByRow } from '../predict/typical.ts';

const QUANTILES = [0.05, 0.25, 0.5, 0.75, 0.95];

export const referenceOption = scenarioOption
  .optional()
  .describe("The value that a curve's odds ratios are against, by default one near the median");

export interface Curve {
  /** The predictor that it runs along. For a basis of several, as in `ns(a / b, 3)`, that expression. */
  readonly name: string;
  /** The same, as a formula would have it. */
  readonly term: string;
  /** Its functions, as indices into `Frame.variables`. */
  readonly variables: readonly number[];
  /** The reference, and then the values compared with it in rising order. */
  readonly points: readonly number[];
  /** Each function at the points. */
  readonly values: readonly Float64Array[];
  /** What a straight line would be straight in, and its value in each training row. */
  readonly line: { readonly expression: string; readonly values: Float64Array };
}

/** The variables of each curve. */
export function curveVariables(encoding: Encoding): number[][] {
  const used = new Set(encoding.columns.flatMap(({ parts }) => parts.map(({ variable }) => variable)));
  const isNumber = (name: string): boolean =>
    encoding.predictors.some((one) => one.name === name && one.kind === 'numeric');
  const byAxis = new Map<string | VariableEncoding, number[]>();
  for (const [variable, state] of frameStates(encoding).entries()) {
    if (state.levels || !used.has(variable)) continue;
    const names = columnsOf(state.expression);
    const axis = names.length === 1 && isNumber(names[0]) ? names[0] : state;
    byAxis.set(axis, [...(byAxis.get(axis) ?? []), variable]);
  }
  return [...byAxis.values()].filter(({ length }) => length > 1);
}

function scopeOn({ encoding }: Fit, table: Table): Scope {
  return createScope(fittedContext(table, encoding.constants));
}

/** The reference, by default the round value nearest the median, and round quantiles to compare with it. */
function choosePoints(fit: Fit, name: string, values: Float64Array, given: unknown): number[] {
  const trials = trialsByRow(fit.training);
  const sample = restrict({ values, counts: trials, total: fit.trials }, Number.isFinite);
  const [min, max] = extent(sample.values);
  if (given !== undefined && !(Number(given) >= min && Number(given) <= max)) {
    const message = `The reference for ${name} must be a number within the data, from ${min} to ${max}.`;
    throw new ExpitError('invalid-option', message, { column: name });
  }
  const table: Table = { rowCount: values.length, columns: [{ name, kind: 'numeric', values }] };
  const round = roundQuantiles({ table, shares: toShares(trials) }, { name, min, max }, QUANTILES);
  const points = round.length > 2 ? round : [...new Set([min, ...round, max])];
  const [median] = round.length === QUANTILES.length ? [round[2]] : quantiles(sample, [0.5]);
  const nearest = points.reduce((a, b) => (Math.abs(b - median) < Math.abs(a - median) ? b : a));
  const reference = given === undefined ? nearest : Number(given);
  // A point beside a reference that was given would only show a ratio of nearly 1.
  const gap = given === undefined ? 0 : (points[points.length - 1] - points[0]) / 25;
  return [reference, ...points.filter((point) => Math.abs(point - reference) > gap)];
}

function readCurve(fit: Fit, variables: readonly number[], references: Scenario): Curve {
  const states = frameStates(fit.encoding);
  const nodes = [...new Set(variables.map((variable) => states[variable]))].map((one) => parseStored(one.expression));
  const { table } = fit.training;
  const scope = scopeOn(fit, table);
  const basis = nodes.length === 1 ? basisOf(nodes[0], scope) : null;
  const [predictor, ...others] = columnsOf(deparse(nodes[0]));
  const column = findColumn(table, predictor);
  const line = basis?.x ?? parseStored(quoteName(predictor));
  const common = { variables, line: { expression: deparse(line), values: evaluateNumbers(line, scope) } };
  const pointsOf = (name: string, values: Float64Array): number[] =>
    choosePoints(fit, name, values, Object.hasOwn(references, name) ? references[name] : undefined);
  if (others.length > 0 || column.kind !== 'numeric') {
    const name = common.line.expression;
    const points = pointsOf(name, common.line.values);
    const term = name.startsWith('I(') ? name : `I(${name})`;
    return { ...common, name, term, points, values: basis?.values(Float64Array.from(points)) ?? [] };
  }
  const points = pointsOf(predictor, column.values);
  const at = scopeOn(fit, {
    rowCount: points.length,
    columns: [{ name: predictor, kind: 'numeric', values: Float64Array.from(points) }],
  });
  const values = nodes.flatMap((node) => {
    const own = basisOf(node, at);
    return own ? own.values(evaluateNumbers(own.x, at)) : [evaluateNumbers(node, at)];
  });
  return { ...common, name: predictor, term: quoteName(predictor), points, values };
}

/** A fit's curves. `references` may give the value that each is read against. */
export function curvesOf(fit: Fit, references: Scenario = {}): Curve[] {
  const curves = curveVariables(fit.encoding).map((variables) => readCurve(fit, variables, references));
  const names = curves.map(({ name }) => name);
  const stray = Object.keys(references).find((name) => !names.includes(name));
  if (stray === undefined) return curves;
  const known = names.length > 0 ? `the model's curves are along ${listed(names)}` : 'the model has no curve';
  const remedy = 'For a factor, write factor(x, ref = "level") in the formula.';
  throw new ExpitError('invalid-option', `A reference is given for "${stray}", but ${known}. ${remedy}`);
}
