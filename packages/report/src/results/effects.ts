import type { Effects, OddsRatio } from '@expit/core';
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
import { decimalsFor, estimateCells, fixedCell } from '../numbers.ts';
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
import { effectSentences } from './sentences.ts';

/**
 * Each predictor's slope or differences on the probability scale.
 * @example
 * effectsTable(effects(both)).rows[0].cells.map(cellText); // ['dist100', 'per unit', '-0.204', '0.023', ...]
 */
export function effectsTable(effects: Effects): ReportTable {
  const isBayes = effects.method === 'bayes';
  return {
    kind: 'table',
    id: 'effects',
    caption: `Differences in probability, ${effects.at === 'average' ? 'averaged over the rows' : 'at typical values'}`,
    columns: [
      ...['Predictor', 'Contrast'].map(textColumn),
      ...estimateColumns(effects),
      ...(isBayes ? optionalColumns('P(>0)') : []),
    ],
    rows: effects.effects.map((effect) => ({
      cells: [
        effect.term,
        effect.kind === 'slope' ? 'per unit' : `${valueText(effect.to)} vs ${valueText(effect.from)}`,
        ...estimateCells(effect),
        ...(isBayes ? [fixedCell(effect.probabilityPositive, 2)] : []),
      ],
      ...rowInterval(effect),
    })),
    reference: 0,
  };
}

/** A ratio's uncertainty grows with it, so each number is rounded by itself. */
export function ratioCells({ estimate, lower, upper }: OddsRatio): NumberCell[] {
  const relative = lower && upper ? Math.min(0.5, Math.log(upper / lower) / 4) : 0.5;
  return [estimate, lower, upper].map((value) => fixedCell(value, decimalsFor(value && value * relative)));
}

export const logOf = (value: number | null): number | null =>
  value && Number.isFinite(value) ? Math.log(value) : null;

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
    caption: `Odds ratios${centre}, with ${intervalNames[effects.coefficientInterval]}`,
    columns: [textColumn('Coefficient'), ...estimateColumns(effects, 'Odds ratio').toSpliced(1, 1)],
    rows: effects.oddsRatios.map((ratio) => ({
      cells: [ratio.name, ...ratioCells(ratio)],
      ...rowInterval({ estimate: logOf(ratio.estimate), lower: logOf(ratio.lower), upper: logOf(ratio.upper) }),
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
 * The sentences, and what they compare.
 * @example
 * sentenceBlocks(effects(both)).map(({ kind }) => kind); // ['sentence', 'sentence', 'note']
 */
export function sentenceBlocks(effects: Effects): Block[] {
  const sentences = effectSentences(effects).map((text) => sentence('finding', text));
  if (sentences.length === 0) return [];
  const rows = sentences.length > 1 ? 'rows that are alike in the other predictors' : 'rows';
  const place = effects.at === 'mean' ? `, starting from ${scenarioText(effects.typical)}` : '';
  return [...sentences, note('finding-note', `These are comparisons between ${rows}${place}, and need not be causes.`)];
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
  const tables = [effectsTable(effects), oddsRatioTable(effects), boundsTable(effects)];
  return [
    heading(effects.formula),
    ...warningVerdicts(effects.warnings),
    facts('about', eventFact(effects), rowsFact(effects)),
    ...(effects.effects.length > 0
      ? sentenceBlocks(effects)
      : [sentence('finding', 'The model has no predictors to compare rows by.')]),
    ...tables.filter(({ rows }) => rows.length > 0),
    ...shapeBlocks(effects),
  ];
}
