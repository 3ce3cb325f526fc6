import { cos, exp, expm1, log, log1p, log2, log10, pow, sin, tan } from '../../numeric/elementary.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';
import { fixedNumber, matchArguments } from './arguments.ts';
import { combine, combineWith, mapNumbers } from './arithmetic.ts';
import { cut, factor, ifelse, relevel } from './factors.ts';
import { SUMMARIES, scale, summarize } from './summaries.ts';
import { convertToNumbers, evaluateNumbers, logical, lookUp, numeric, type Scope, type Value } from './values.ts';

type Implementation = (call: Call, scope: Scope) => Value;

const onlyArgument = (call: Call): Node => matchArguments(call, ['x'])[0];

function elementwise(transform: (x: number) => number): Implementation {
  return (call, scope) => numeric(mapNumbers(evaluateNumbers(onlyArgument(call), scope), transform));
}

function test(holds: (x: number) => boolean): Implementation {
  return (call, scope) => {
    const value = scope.evaluate(onlyArgument(call));
    const values =
      value.kind === 'categorical'
        ? lookUp(
            value.codes,
            value.levels.map(() => 0),
          )
        : value.values;
    return logical(mapNumbers(values, (x) => +holds(x)));
  };
}

function misplaced(message: string): Implementation {
  return (call) => {
    throw errorAt(call, message);
  };
}

function logarithm(call: Call, scope: Scope): Value {
  const [x, baseOption] = matchArguments(call, ['x', 'base']);
  const values = evaluateNumbers(x, scope);
  if (!baseOption) return numeric(mapNumbers(values, log));
  const base = fixedNumber(baseOption, scope);
  if (!(base > 0) || base === 1) throw errorAt(baseOption, 'The base of a logarithm must be positive, and not 1.');
  if (base === 2 || base === 10) return numeric(mapNumbers(values, base === 2 ? log2 : log10));
  return numeric(combineWith('/', mapNumbers(values, log), log(base)));
}

/** As in R, the nearer of the two candidates wins, and a tie goes to the even one. */
function round(call: Call, scope: Scope): Value {
  const [x, digitsOption] = matchArguments(call, ['x', 'digits']);
  const digits = digitsOption ? Math.round(fixedNumber(digitsOption, scope)) : 0;
  const unit = pow(10, Math.abs(digits));
  const [up, down] = digits < 0 ? [1, unit] : [unit, 1];
  const rounded = mapNumbers(evaluateNumbers(x, scope), (value) => {
    const steps = Math.floor((value * up) / down);
    const below = (steps * down) / up;
    const above = ((steps + 1) * down) / up;
    const lean = value - below - (above - value);
    return lean < 0 || (lean === 0 && steps % 2 === 0) ? below : above;
  });
  return numeric(rounded);
}

function extreme(call: Call, scope: Scope): Value {
  if (call.args.length < 2 || call.labels.some(Boolean)) {
    throw errorAt(call, `${call.callee}() takes two or more unnamed values, as in ${call.callee}(x, 10).`);
  }
  const columns = call.args.map((argument) => evaluateNumbers(argument, scope));
  return numeric(columns.reduce((a, b) => combine(call.callee, a, b)));
}

function asNumeric(call: Call, scope: Scope): Value {
  const x = onlyArgument(call);
  return numeric(convertToNumbers(scope.evaluate(x), x));
}

export const NUMERIC_CONVERSIONS = ['numeric', 'as.numeric', 'as.integer'];
export const FACTOR_CONVERSIONS = ['factor', 'as.factor', 'relevel'];

/** These give several columns, and are read in `bases/`. */
export const BASIS_FUNCTIONS = ['poly', 'ns', 'bs', 'rcs'] as const;

export const FUNCTIONS: ReadonlyMap<string, Implementation> = new Map(
  Object.entries<Implementation>({
    I: (call, scope) => scope.evaluate(onlyArgument(call)),
    log: logarithm,
    log2: elementwise(log2),
    log10: elementwise(log10),
    log1p: elementwise(log1p),
    exp: elementwise(exp),
    expm1: elementwise(expm1),
    sqrt: elementwise(Math.sqrt),
    abs: elementwise(Math.abs),
    sign: elementwise(Math.sign),
    floor: elementwise(Math.floor),
    ceiling: elementwise(Math.ceil),
    trunc: elementwise(Math.trunc),
    round,
    sin: elementwise(sin),
    cos: elementwise(cos),
    tan: elementwise(tan),
    qlogis: elementwise((p) => log(p / (1 - p))),
    plogis: elementwise((x) => 1 / (1 + exp(-x))),
    pmin: extreme,
    pmax: extreme,
    ifelse,
    'is.na': test(Number.isNaN),
    'is.finite': test(Number.isFinite),
    factor,
    'as.factor': factor,
    relevel,
    cut,
    numeric: asNumeric,
    'as.numeric': asNumeric,
    'as.integer': (call, scope) => numeric(mapNumbers(convertToNumbers(asNumeric(call, scope), call), Math.trunc)),
    scale,
    ...Object.fromEntries(Object.keys(SUMMARIES).map((name) => [name, summarize])),
    ...Object.fromEntries(
      BASIS_FUNCTIONS.map((name) => [
        name,
        misplaced(`${name}() gives several columns, so it must be a term of its own: y ~ ${name}(x, 3).`),
      ]),
    ),
    offset: misplaced('offset() must be a term of its own: y ~ x + offset(z).'),
    cbind: misplaced('cbind() is only for an outcome of counts: cbind(yes, no) ~ x.'),
    c: misplaced('c() is only for a list of values, as in x %in% c(1, 2). For counts, write cbind(yes, no).'),
  }),
);

/**
 * The names of the functions that a formula or a filter can call.
 * @example
 * formulaFunctions.filter((name) => name.startsWith('log')); // ['log', 'log2', 'log10', 'log1p']
 */
export const formulaFunctions: readonly string[] = [...FUNCTIONS.keys()];
