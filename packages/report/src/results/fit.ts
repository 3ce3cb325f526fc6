import type { Effects, Summary } from '@expit/core';
import { facts, heading, type Report, type ReportTable } from '../document.ts';
import { coefficientTable, diagnosticsTable, groupDiagnosticsTables } from './coefficients.ts';
import { effectsTable, oddsRatioTable, sentenceBlocks } from './effects.ts';
import { fitFacts, fitVerdicts } from './fit-facts.ts';
import { groupEffectTables, variationBlocks } from './multilevel.ts';

/**
 * The scales that coefficients can be shown on, with their names.
 * @example
 * coefficientScales.odds; // 'Odds ratios'
 */
export const coefficientScales = { linear: 'Log-odds', odds: 'Odds ratios', probability: 'Probability' } as const;
export type CoefficientScale = keyof typeof coefficientScales;

export interface FitView {
  /** The same fit's effects. They give the sentences, and the scales other than `linear`. */
  readonly effects?: Effects;
  /** Where a fit has nothing on this scale, as a probit fit has no odds ratios, the linear one is shown. */
  readonly scale?: CoefficientScale;
  /** Adds a posterior's medians, Monte Carlo errors and both effective sample sizes. */
  readonly diagnostics?: boolean;
  /** Adds every group's effects, if the model has group terms. */
  readonly groupEffects?: boolean;
}

/**
 * A fit's coefficients on one of the three scales.
 * @example
 * scaledTable(summary(both), { effects: effects(both), scale: 'odds' });
 */
export function scaledTable(summary: Summary, { effects, scale = 'linear' }: FitView): ReportTable {
  const table = effects && scale !== 'linear' && (scale === 'odds' ? oddsRatioTable : effectsTable)(effects);
  return table && table.rows.length > 0 ? table : coefficientTable(summary);
}

/** No one coefficient of a curve means anything, so its odds ratios go under them. */
function curveTables({ effects, scale = 'linear' }: FitView): ReportTable[] {
  if (!effects || scale !== 'linear') return [];
  const oddsRatios = effects.oddsRatios.filter(({ isAlongCurve }) => isAlongCurve);
  if (oddsRatios.length === 0) return [];
  const table = oddsRatioTable({ ...effects, oddsRatios });
  return [
    { ...table, id: 'curve-ratios', caption: table.caption?.replace('Odds ratios', 'Odds ratios along the curves') },
  ];
}

/**
 * A fit: its verdict, what was fitted to what, the coefficients, how groups vary, and a sentence for each predictor.
 * @example
 * fitReport(summary(both), { effects: effects(both) });
 */
export function fitReport(summary: Summary, view: FitView = {}): Report {
  return [
    heading(summary.formula),
    // The effects' warnings include the fit's.
    ...fitVerdicts({ ...summary, warnings: view.effects?.warnings ?? summary.warnings }),
    facts('about', ...fitFacts(summary)),
    scaledTable(summary, view),
    ...curveTables(view),
    ...variationBlocks(summary),
    ...(view.groupEffects ? groupEffectTables(summary) : []),
    ...(view.diagnostics && summary.method === 'bayes'
      ? [diagnosticsTable(summary), ...groupDiagnosticsTables(summary)]
      : []),
    ...(view.effects ? sentenceBlocks(view.effects) : []),
  ];
}
