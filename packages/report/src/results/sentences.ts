// A regression compares rows. It does not say what would happen if a predictor were changed, so neither do we.
import type { Effect, Effects, Estimate } from '@expit/core';
import { coverage, formatNumber } from '../numbers.ts';
import { counted, joined } from '../words.ts';
import { eventName, valueText } from './common.ts';
import { wordMeasure } from './wording.ts';

type Variation = Effects['variations'][number];

const MOST_LEVELS = 5;
/** Of more subgroups than these, only the two furthest apart are put into words. */
const MOST_GROUPS = 4;
const MOST_GROUPS_OF_LEVELS = 3;

const NO_COMPARISON: Estimate = { estimate: null, se: null, lower: null, upper: null };

/** What a sentence states of an effect. A slope is a derivative, and is never stated as if it were a comparison. */
export const comparisonOf = (effect: Effect): Estimate =>
  effect.kind === 'slope' ? (effect.comparison ?? NO_COMPARISON) : effect;

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return [...groups.values()];
}

function subjectOf(about: Effects): string {
  const event = eventName(about);
  const isAverage = about.at === 'average';
  if (about.measure === 'difference') return `the probability of ${event} is${isAverage ? ' on average' : ''}`;
  if (about.measure === 'risk-ratio') return `the ${isAverage ? 'average ' : ''}probability of ${event} is`;
  return `the ${isAverage ? 'marginal ' : ''}odds of ${event} are`;
}

const pronounOf = ({ measure }: Effects): string => (measure === 'odds-ratio' ? 'they are' : 'it is');

/** Findings, each with its place and its interval. */
function clauses(parts: readonly (readonly [effect: Effect, place: string])[], about: Effects): string {
  const worded = parts.map(([effect, place], i) => {
    const wording = wordMeasure(about.measure, comparisonOf(effect));
    const interval = i === 0 ? `${coverage(about.level)} interval ` : '';
    return wording ? `${wording.finding}${place} (${interval}${wording.range})` : `unknown${place}`;
  });
  return worded.join('; ');
}

/** The opening of a sentence about one comparison. */
function opening(effect: Effect): string {
  const { term } = effect;
  if (effect.kind === 'slope') return `where ${term} is higher by ${formatNumber(effect.comparison?.step ?? null)}`;
  return `where ${term} is ${valueText(effect.to)} rather than ${valueText(effect.from)}`;
}

/** A predictor's contrasts in one set of rows, less the capital and the full stop. */
function stated(effects: readonly Effect[], about: Effects, isCurve: boolean, subject = subjectOf(about)): string {
  const [first] = effects;
  const { term } = first;
  if (first.kind === 'slope') return `${opening(first)}, ${subject} ${clauses([[first, '']], about)}`;
  const shown = effects.slice(0, isCurve ? undefined : MOST_LEVELS) as (typeof first)[];
  if (isCurve && effects.length > 1) {
    const legs = shown.map((leg) => [leg, ` at ${valueText(leg.to)} compared with ${valueText(leg.from)}`] as const);
    return `along ${term}, ${subject} ${clauses(legs, about)}`;
  }
  const levels = shown.map((one, i) => [one, ` where ${i === 0 ? term : 'it'} is ${valueText(one.to)}`] as const);
  const unsaid = effects.length - shown.length;
  const rest = unsaid > 0 ? `; the table of effects has ${counted(unsaid, 'more level')}` : '';
  return `compared with rows where ${term} is ${valueText(first.from)}, ${subject} ${clauses(levels, about)}${rest}`;
}

const asSentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;
const sizeOf = (effect: Effect): number => comparisonOf(effect).estimate ?? 0;

/** How far apart subgroups' first contrasts lie. */
function spreadOf(groups: readonly (readonly Effect[])[]): number {
  const sizes = groups.map(([first]) => sizeOf(first));
  return Math.max(...sizes) - Math.min(...sizes);
}

/** A predictor's contrasts in the subgroups of `by`. One that `follows` its overall sentence need not repeat it. */
function statedByGroup(
  effects: readonly Effect[],
  by: string,
  about: Effects,
  isCurve: boolean,
  follows = false,
): string[] {
  const all = groupBy(effects, ({ group = '' }) => group);
  const isSingle = all[0].length === 1;
  const ranked = all.toSorted((a, b) => sizeOf(a[0]) - sizeOf(b[0]));
  const isCut = all.length > (isSingle ? MOST_GROUPS : MOST_GROUPS_OF_LEVELS);
  const groups = isCut ? [ranked[0], ranked[ranked.length - 1]] : all;
  const rest = isCut ? [`The table of effects has ${counted(all.length - 2, 'more group')} of ${by}.`] : [];
  if (!isSingle) {
    const each = groups.map((one) => `among rows where ${by} is ${one[0].group}: ${stated(one, about, isCurve)}`);
    return [...each.map(asSentence), ...rest];
  }
  const parts = groups.map(
    ([effect], i) => [effect, ` ${i === 0 ? `among rows where ${by}` : 'where it'} is ${effect.group}`] as const,
  );
  const lead = follows ? pronounOf(about) : `${opening(groups[0][0])}, ${subjectOf(about)}`;
  return [asSentence(`${lead} ${clauses(parts, about)}`), ...rest];
}

/** Whether subgroups' estimates of one contrast point both ways, so that their average would hide them. */
function pointBothWays(effects: readonly Effect[], about: Effects): boolean {
  const none = about.measure === 'difference' ? 0 : 1;
  return groupBy(effects, ({ contrast }) => contrast).some(
    (same) => same.some((one) => sizeOf(one) > none) && same.some((one) => sizeOf(one) < none),
  );
}

function sentencesFor(main: readonly Effect[], variation: Variation | undefined, about: Effects): string[] {
  const { along = [], turns = false, interactsWith = [], conditional = [] } = variation ?? {};
  if ([...main, ...along].every((effect) => comparisonOf(effect).estimate === null))
    return [`There is no estimate for ${main[0].term}.`];
  // One step says little of a curve that turns, and nothing of a number that takes two values.
  const hasOneLeg = new Set(along.map(({ contrast }) => contrast)).size === 1;
  const isTraced = along.length > 0 && (turns || hasOneLeg || comparisonOf(main[0]).estimate === null);
  const state = (effects: readonly Effect[], isCurve: boolean, subject?: string): string[] => {
    if (effects.length === 0) return [];
    if (about.within) return statedByGroup(effects, about.within, about, isCurve);
    return [asSentence(stated(effects, about, isCurve, subject))];
  };
  const lead = isTraced ? state(along, true) : state(main, false);
  const shape = isTraced ? [] : state(along, true, pronounOf(about));

  const spreadBy = (effects: readonly Effect[]): number => spreadOf(groupBy(effects, ({ group = '' }) => group));
  const [widest] = groupBy(conditional, ({ by }) => by).sort((a, b) => spreadBy(b) - spreadBy(a));
  const byGroup = widest?.some((one) => comparisonOf(one).estimate !== null) ? widest : null;
  const unsaid = interactsWith.filter((name) => name !== (about.within ?? byGroup?.[0].by));
  const also = unsaid.length > 0 ? [`The model lets this vary with ${joined(unsaid)}${byGroup ? ' too' : ''}.`] : [];
  if (!byGroup) return [...lead, ...shape, ...also];
  const follows = !pointBothWays(byGroup, about);
  return [...(follows ? lead : []), ...statedByGroup(byGroup, byGroup[0].by, about, turns, follows), ...shape, ...also];
}

/** Which to believe, where a comparison and its coefficient disagree on whether zero is ruled out. */
function disputeSentences(term: string, { disputes, coefficientInterval }: Effects): string[] {
  return [true, false].flatMap((holdsZero) => {
    const names = disputes
      .filter((one) => one.term === term && one.holdsZero === holdsZero)
      .map((one) => one.coefficient);
    if (names.length === 0) return [];
    const finding = `the ${names.length > 1 ? 'interval of each of the coefficients' : 'interval of the coefficient'} ${joined(names)} ${holdsZero ? 'holds' : 'leaves out'} zero`;
    if (coefficientInterval !== 'profile')
      return `But ${finding}. Both are approximations, so the direction is in doubt.`;
    return `But ${finding} and is more accurate, so ${holdsZero ? 'the direction is not settled' : 'there is evidence of a difference'}.`;
  });
}

/**
 * What each predictor means, in plain words: one sentence, and more for one that is in a curve or an interaction.
 * @example
 * effectSentences(effects(both))[1];
 * // 'Where arsenic is higher by 1, the probability of switch = 1 is on average 10.2 percentage points higher (...).'
 */
export function effectSentences(effects: Effects): string[] {
  return groupBy(effects.effects, ({ term }) => term).map((main) => {
    const variation = effects.variations.find(({ term }) => term === main[0].term);
    return [...sentencesFor(main, variation, effects), ...disputeSentences(main[0].term, effects)].join(' ');
  });
}
