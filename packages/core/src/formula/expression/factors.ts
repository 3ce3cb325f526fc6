import { sortLevels } from '../../data/levels.ts';
import { listTexts } from '../../data/similar-text.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';
import { fixedList, fixedNumber, matchArguments } from './arguments.ts';
import { choose } from './arithmetic.ts';
import { matchLevels, numberLevel, recode, selectLevels, toFactor } from './levels.ts';
import { evaluateNumbers, type Factor, lookUp, type Scope, type Value } from './values.ts';

function unknownLevelError(text: string, factor: Factor, subject: Node, at: Node): Error {
  return errorAt(at, `${deparse(subject)} has no level "${text}". Its levels are ${listTexts(factor.levels)}.`);
}

function withReference(factor: Factor, subject: Node, ref: Node | undefined, scope: Scope): Factor {
  // New data is put in the stored order afterwards, and need not hold the reference level.
  if (!ref || !scope.training) return factor;
  const levels = fixedList(ref, scope).map(String);
  if (levels.length !== 1) throw errorAt(ref, 'Give one reference level, as in ref = "white".');
  const [first] = matchLevels({ levels }, factor);
  if (first < 0) throw unknownLevelError(levels[0], factor, subject, ref);
  return selectLevels(factor, [first, ...[...factor.levels.keys()].filter((level) => level !== first)]);
}

/** The factor whose rows of level `i` have the text `texts[mapping[i]]`. Equal texts merge. */
function relabel(codes: Int32Array, mapping: readonly number[], texts: readonly string[]): Factor {
  const levels = [...new Set(texts)];
  const merged = matchLevels({ levels: texts }, { levels });
  return {
    kind: 'categorical',
    codes: recode(
      codes,
      mapping.map((index) => merged[index] ?? -1),
    ),
    levels,
  };
}

function labelTexts(labels: Node, count: number, scope: Scope): string[] {
  const texts = fixedList(labels, scope).map(String);
  if (texts.length !== count) throw errorAt(labels, `There are ${count} levels, so give ${count} labels.`);
  return texts;
}

export function factor(call: Call, scope: Scope): Factor {
  const [x, levels, labels, ref] = matchArguments(call, ['x', 'levels', 'labels', 'ref']);
  let result = toFactor(scope.evaluate(x), x);
  if (labels && !levels) throw errorAt(labels, 'Say which value gets each label, as in levels = c(1, 2).');
  if (levels) {
    const listed = fixedList(levels, scope).map(String);
    if (listed.length === 1) throw errorAt(levels, 'List all the levels, or name the reference with ref = "level".');
    const matches = matchLevels({ levels: listed }, result);
    const positions = new Map(matches.map((level, position) => [level, position]));
    const mapping = result.levels.map((_, level) => positions.get(level) ?? -1);
    // A listed level that is absent, beside a present one that is not listed, is a slip that would drop rows.
    if (scope.training && matches.includes(-1) && mapping.includes(-1)) {
      throw unknownLevelError(listed[matches.indexOf(-1)], result, x, levels);
    }
    const texts = labels
      ? labelTexts(labels, listed.length, scope)
      : listed.map((text, i) => result.levels[matches[i]] ?? text);
    result = relabel(result.codes, mapping, texts);
  }
  return withReference(result, x, ref, scope);
}

export function relevel(call: Call, scope: Scope): Factor {
  const [x, ref] = matchArguments(call, ['x', 'ref'], 2);
  return withReference(toFactor(scope.evaluate(x), x), x, ref, scope);
}

/** Intervals between given breaks. As in R, a value outside them is missing. */
export function cut(call: Call, scope: Scope): Factor {
  const parameters = ['x', 'breaks', 'labels', 'include.lowest', 'right'];
  const [x, breakList, labels, lowest, right] = matchArguments(call, parameters, 2);
  const breaks = fixedList(breakList, scope).map(Number);
  if (breaks.length < 2 || breaks.some((value, i) => i > 0 && !(value > breaks[i - 1]))) {
    throw errorAt(breakList, 'Give the breaks as ascending numbers, as in cut(age, c(0, 30, 60, Inf)).');
  }
  const closesRight = !right || fixedNumber(right, scope) !== 0;
  const last = breaks.length - 2;
  const closedInterval = lowest && fixedNumber(lowest, scope) !== 0 ? (closesRight ? 0 : last) : -1;
  const outerBreak = closedInterval < 0 ? Number.NaN : breaks[closesRight ? 0 : last + 1];
  const values = evaluateNumbers(x, scope);
  const codes = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    let passed = 0;
    while (closesRight ? values[i] > breaks[passed] : values[i] >= breaks[passed]) passed++;
    codes[i] = values[i] === outerBreak ? closedInterval : passed > last + 1 ? -1 : passed - 1;
  }
  const ends = breaks.map((value) => numberLevel(value).replace('Infinity', 'Inf'));
  const intervals = ends.slice(1).map((end, k) => {
    const isClosed = k === closedInterval;
    return `${closesRight && !isClosed ? '(' : '['}${ends[k]},${end}${closesRight || isClosed ? ']' : ')'}`;
  });
  return relabel(codes, [...intervals.keys()], labels ? labelTexts(labels, intervals.length, scope) : intervals);
}

export function ifelse(call: Call, scope: Scope): Value {
  const [test, ...branches] = matchArguments(call, ['test', 'yes', 'no'], 3);
  const holds = evaluateNumbers(test, scope);
  const [yes, no] = branches.map(scope.evaluate);
  if (yes.kind !== 'categorical' && no.kind !== 'categorical') {
    return { kind: yes.kind === no.kind ? yes.kind : 'numeric', values: choose(holds, yes.values, no.values) };
  }
  const factors = [toFactor(yes, branches[0]), toFactor(no, branches[1])];
  const levels = sortLevels([...new Set(factors.flatMap((branch) => branch.levels))]);
  const [yesCodes, noCodes] = factors.map((branch) => lookUp(branch.codes, matchLevels(branch, { levels })));
  const chosen = choose(holds, yesCodes, noCodes);
  const codes = new Int32Array(chosen.length);
  for (let i = 0; i < codes.length; i++) codes[i] = Number.isNaN(chosen[i]) ? -1 : chosen[i];
  return { kind: 'categorical', codes, levels };
}
