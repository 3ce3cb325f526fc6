import type { Effect, Effects, Estimate, SignedEstimate } from '@expit/core';
import {
  type Block,
  facts,
  heading,
  type NumberCell,
  note,
  optionalColumns,
  type Report,
  type ReportTable,
  sentence,
  textColumn,
} from '../document.ts';
import { decimalsFor, estimateCells, fixedCell, formatNumber } from '../numbers.ts';
import { joined } from '../words.ts';
import { intervalNames } from './coefficients.ts';
import {
  estimateColumns,
  eventFact,
  rowInterval,
  rowsFact,
  scenarioText,
  valueText,
  warningVerdicts,
  withInterval,
} from './common.ts';
import { linearitySentences } from './curves.ts';
import { designFacts } from './design.ts';
import { groupSpreadSentences } from './group-spread.ts';
import { largeDataNotes } from './large-data.ts';
import { effectSentences } from './sentences.ts';

const MEASURE_NAMES = {
  difference: 'Differences in probability',
  'risk-ratio': 'Risk ratios',
  'odds-ratio': 'Marginal odds ratios',
} as const;

/** One line of a table of effects. */
interface Line {
  readonly term: string;
  readonly contrast: string;
  readonly group: string;
  readonly value: SignedEstimate;
}

/** A slope has a line for its derivative, unless ratios were asked for, and one for its step. */
function linesOf(effect: Effect, { measure }: Effects, group = effect.group ?? ''): Line[] {
  const { term } = effect;
  if (effect.kind === 'difference')
    return [{ term, group, contrast: `${valueText(effect.to)} vs ${valueText(effect.from)}`, value: effect }];
  const { comparison } = effect;
  return [
    ...(measure === 'difference' ? [{ term, group, contrast: 'slope', value: effect }] : []),
    ...(comparison ? [{ term, group, contrast: `+${formatNumber(comparison.step)}`, value: comparison }] : []),
  ];
}

function linesTable(
  effects: Effects,
  id: string,
  caption: string,
  groupTitle: string | null,
  lines: Line[],
): ReportTable {
  const isBayes = effects.method === 'bayes';
  const isRatio = effects.measure !== 'difference';
  return {
    kind: 'table',
    id,
    caption: caption + (isRatio && isBayes ? ' (posterior medians)' : ''),
    columns: [
      ...['Predictor', 'Contrast', ...(groupTitle === null ? [] : [groupTitle])].map(textColumn),
      ...(isRatio ? estimateColumns(effects, 'Ratio').toSpliced(1, 1) : estimateColumns(effects)),
      ...(isBayes ? optionalColumns(isRatio ? 'P(>1)' : 'P(>0)') : []),
    ],
    rows: lines.map(({ term, contrast, group, value }) => ({
      cells: [
        term,
        contrast,
        ...(groupTitle === null ? [] : [group]),
        ...(isRatio ? ratioCells(value) : estimateCells(value)),
        ...(isBayes ? [fixedCell(value.probabilityPositive, 2)] : []),
      ],
      ...(isRatio ? ratioInterval(value) : rowInterval(value)),
    })),
    reference: 0,
  };
}

/**
 * Each predictor's comparisons on the probability scale, and a number's slope.
 * @example
 * effectsTable(effects(both)).rows[0].cells.map(cellText); // ['dist100', 'slope', '-0.204', '0.023', ...]
 */
export function effectsTable(effects: Effects): ReportTable {
  const overGroups = effects.groupings.length > 0 ? ', averaged over the groups' : '';
  const where = effects.at === 'average' ? 'averaged over the rows' : `at typical values${overGroups}`;
  const legsOf = (term: string): readonly Effect[] => effects.variations.find((one) => one.term === term)?.along ?? [];
  const all = effects.effects.flatMap((one, i, list) => [
    one,
    ...(list[i + 1]?.term === one.term ? [] : legsOf(one.term)),
  ]);
  const lines = all.flatMap((effect) => linesOf(effect, effects));
  return linesTable(effects, 'effects', `${MEASURE_NAMES[effects.measure]}, ${where}`, effects.within, lines);
}

/** The comparisons alone, since the table of effects has shown how a slope differs from its step. */
const comparisonLine = (effect: Effect, effects: Effects, group: string): Line[] =>
  linesOf(effect, effects, group).slice(-1);

function conditionalTable(effects: Effects): ReportTable {
  const conditional = effects.variations.flatMap((variation) => variation.conditional);
  const lines = conditional.flatMap((one) => comparisonLine(one, effects, `${one.by}: ${one.group}`));
  return linesTable(effects, 'conditional-effects', 'The same among some of the rows, for interactions', 'Rows', lines);
}

function differencesTable(effects: Effects): ReportTable {
  const [caption, word] = effects.measure === 'difference' ? ['Differences', 'minus'] : ['Ratios', 'over'];
  const lines = effects.differences.flatMap((one) => linesOf(one, effects, `${one.group} ${word} ${one.versus}`));
  return linesTable(effects, 'group-differences', `${caption} between the groups' effects`, effects.within, lines);
}

type Ratio = Omit<Estimate, 'se'>;

/** A ratio's uncertainty grows with it, so each number is rounded by itself. */
export function ratioCells({ estimate, lower, upper }: Ratio): NumberCell[] {
  const relative = lower && upper ? Math.min(0.5, Math.log(upper / lower) / 4) : 0.5;
  return [estimate, lower, upper].map((value) => fixedCell(value, decimalsFor(value && value * relative)));
}

export const ratioInterval = ({ estimate, lower, upper }: Ratio): ReturnType<typeof rowInterval> =>
  rowInterval({ estimate: logOf(estimate), lower: logOf(lower), upper: logOf(upper) });

const logOf = (value: number | null): number | null => (value && Number.isFinite(value) ? Math.log(value) : null);

/**
 * The slopes as odds ratios, with their bars on a log scale. It has no rows unless the link is logit.
 * @example
 * oddsRatioTable(effects(both)).rows[1].cells.map(cellText); // ['arsenic', '1.586', '1.461', '1.72']
 */
export function oddsRatioTable(effects: Effects): ReportTable {
  const centre = effects.method === 'bayes' ? ' (posterior medians)' : '';
  return {
    kind: 'table',
    id: 'odds-ratios',
    caption: `Odds ratios${effects.groupings.length > 0 ? ' within a group' : ''}${centre}, with ${intervalNames[effects.coefficientInterval]}`,
    columns: [textColumn('Coefficient'), ...estimateColumns(effects, 'Odds ratio').toSpliced(1, 1)],
    rows: effects.oddsRatios.map((ratio) => ({
      cells: [ratio.applies ? `${ratio.name} (${ratio.applies})` : ratio.name, ...ratioCells(ratio)],
      ...ratioInterval(ratio),
    })),
    reference: 0,
  };
}

function boundsTable(effects: Effects): ReportTable {
  const rule = effects.link === 'logit' ? 'Divide-by-4 bounds' : 'Steepest slopes';
  return {
    kind: 'table',
    id: 'bounds',
    caption: `${rule}: the most that the probability differs per unit`,
    columns: [textColumn('Coefficient'), ...estimateColumns(effects)],
    rows: effects.divideBy4.map((bound) => ({ cells: [bound.name, ...estimateCells(bound)] })),
  };
}

/**
 * The sentences, what they compare, and how much any groups differ.
 * @example
 * sentenceBlocks(effects(both)).map(({ kind }) => kind); // ['sentence', 'sentence', 'note']
 */
export function sentenceBlocks(effects: Effects): Block[] {
  const sentences = effectSentences(effects).map((text) => sentence('finding', text));
  const spread = groupSpreadSentences(effects).map((text) => sentence('group-spread', text));
  if (sentences.length === 0) return spread;
  const { typical, groupings } = effects;
  // A predictor may be constant within groups, so what the rows share is a group's effect, and not the group.
  const alike = [
    ...(Object.keys(typical).length > 1 ? ['the other predictors'] : []),
    ...(groupings.length > 0 ? [`the ${groupings.length > 1 ? 'effects' : 'effect'} of ${joined(groupings)}`] : []),
  ];
  const rows = alike.length > 0 ? `rows that are alike in ${alike.join(' and in ')}` : 'rows';
  const place = effects.at === 'mean' ? `, starting from ${scenarioText(effects.typical)}` : '';
  return [
    ...sentences,
    ...(effects.scenarios ? [] : linearitySentences(effects)),
    note('finding-note', `These are comparisons between ${rows}${place}, and need not be causes.`),
    ...spread,
  ];
}

function shapeBlocks({ shape, level }: Effects): Block[] {
  if (!shape) return [];
  const midpoint = `${shape.term} = ${withInterval(shape.midpoint, level)}, where the probability is one half`;
  return [
    facts(
      'shape',
      { label: 'Midpoint', text: midpoint },
      { label: 'Steepness', text: withInterval(shape.steepness, level) },
    ),
  ];
}

/**
 * What each predictor means: in words, as differences in probability, as odds ratios and as bounds.
 * @example
 * effectsReport(effects(both));
 */
export function effectsReport(effects: Effects): Report {
  // The coefficients say nothing of a comparison that was chosen.
  const isChosen = effects.scenarios !== null || effects.within !== null || effects.measure !== 'difference';
  const readings = isChosen ? [] : [oddsRatioTable(effects), boundsTable(effects)];
  const tables = [effectsTable(effects), conditionalTable(effects), differencesTable(effects), ...readings];
  const hasSlope = effects.measure === 'difference' && effects.effects.some(({ kind }) => kind === 'slope');
  const slopeNote = 'A slope is the derivative per unit. A contrast such as +1 moves every row by that much.';
  return [
    heading(effects.formula),
    ...warningVerdicts(effects.warnings),
    facts('about', eventFact(effects), rowsFact(effects), ...designFacts(effects)),
    ...(effects.effects.length > 0
      ? []
      : [sentence('finding', `The model has no ${effects.within ? 'other ' : ''}predictors to compare rows by.`)]),
    ...sentenceBlocks(effects),
    ...tables
      .filter(({ rows }) => rows.length > 0)
      .flatMap((table, i) => (i === 0 && hasSlope ? [table, note('slope-note', slopeNote)] : [table])),
    ...(isChosen ? [] : shapeBlocks(effects)),
    ...largeDataNotes(effects),
  ];
}
