import * as z from 'zod';
import { checkModel } from '../../fit/check-model.ts';
import { rowCounts } from '../../fit/row-counts.ts';
import type { Fit } from '../../fit/types.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { parseOptions, summaryOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { ungroupedWarnings } from '../predict/average.ts';
import { extrapolationWarnings } from '../predict/extrapolation.ts';
import { completeScenario, scenarioTable } from '../predict/grid.ts';
import { scenarioOption } from '../predict/options.ts';
import { mergeRows, subgroups } from '../predict/population.ts';
import { partnersOf } from '../predict/structure.ts';
import { about, chooseCoverage } from '../predict/uncertainty.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import { referenceOption } from '../ratios/curves.ts';
import { type Reading, readPredictors } from './choose-contrasts.ts';
import { readCoefficients } from './coefficients.ts';
import { scenarioContrast } from './contrasts.ts';
import { findDisputes } from './disputes.ts';
import { groupSpread } from './group-spread.ts';
import { measures } from './measures.ts';
import {
  isApproximate,
  type Measured,
  type MeasuringJob,
  measuredDifference,
  measureOver,
  toEffect,
} from './measuring.ts';
import { effectWarnings, sharedEffectWarnings } from './notices.ts';
import { divideTraining, observedRows, typicalRows } from './rows.ts';
import type { Effect, Effects, GroupDifference, Variation } from './types.ts';
import { type InGroup, measureByPartners, measureInGroups } from './variations.ts';

export const effectsOptions = z.strictObject({
  at: z
    .enum(['average', 'mean'])
    .default('average')
    .describe('Average the effects over the rows, or take them at the means and commonest levels'),
  from: scenarioOption.optional().describe('Values to give every row first; the rest stay as observed'),
  to: scenarioOption.optional().describe('Values to compare with those, in place of an effect for each predictor'),
  measure: z.enum(measures).default('difference').describe('How to compare two average probabilities'),
  within: z
    .string()
    .optional()
    .describe('A column whose subgroups each get effects, with the differences between them'),
  reference: referenceOption,
  ...summaryOptions.shape,
});

export type EffectsOptions = z.input<typeof effectsOptions>;

/** Sorts what was worked out for subgroups by the contrast that it is of. */
function byContrast(inGroups: readonly InGroup[]): (measured: Measured) => InGroup[] {
  const found = new Map<Measured['contrast'], InGroup[]>();
  for (const one of inGroups) found.set(one.contrast, [...(found.get(one.contrast) ?? []), one]);
  return ({ contrast }) => found.get(contrast) ?? [];
}

/** With `within`, subgroups' effects take the place of those over all rows. Otherwise they go beside them. */
function assemble(
  job: MeasuringJob,
  readings: readonly Reading[],
  inGroups: readonly InGroup[],
  isWithin: boolean,
): Pick<Effects, 'effects' | 'differences' | 'variations'> {
  const groupsOf = byContrast(inGroups);
  const grouped = (one: InGroup): Effect & { group: string } => ({ ...toEffect(job, one), group: one.group });
  const shown = (one: Measured): Effect[] => (isWithin ? groupsOf(one).map(grouped) : [toEffect(job, one)]);
  const against = ([first, ...others]: InGroup[]): GroupDifference[] =>
    others.map((other) => ({ ...grouped({ ...other, ...measuredDifference(other, first) }), versus: first.group }));
  const variationOf = ({ name, main, along, turns }: Reading): Variation => ({
    term: main[0].contrast.label.term,
    along: along.flatMap(shown),
    turns,
    interactsWith: partnersOf(job.model.encoding, name),
    conditional: (isWithin ? [] : [...main, ...along])
      .flatMap(groupsOf)
      .map((one) => ({ ...grouped(one), by: one.by })),
  });
  const main = readings.flatMap((reading) => reading.main);
  return {
    effects: main.flatMap(shown),
    differences: isWithin ? main.map(groupsOf).flatMap(against) : [],
    variations: readings.map(variationOf).filter(({ along, interactsWith }) => along.length + interactsWith.length > 0),
  };
}

export function* effectsPlan(fit: Fit, options: EffectsOptions = {}): Plan<Effects> {
  checkModel(fit);
  const {
    at,
    from: _from,
    to: _to,
    reference: _reference,
    measure,
    within,
    ...asked
  } = parseOptions(effectsOptions, options);
  // Read as given: the parsed copies leave out a predictor named __proto__.
  const { from, to, reference } = options;
  if (within !== undefined && at === 'mean')
    throw new ExpitError('invalid-option', "With within, effects are averaged over each group's rows. Leave out at.");
  const coverage = chooseCoverage(fit, asked);
  const job = { model: fit, predictive: predictiveOf(fit), parts: 1, measure, coverage };
  const observed = observedRows(fit);
  const division = within === undefined ? null : divideTraining(fit, within);
  const rows = mergeRows(at === 'average' ? observed : typicalRows(fit, observed));

  const chosen = from || to ? scenarioContrast(fit, from, to) : null;
  const readings: Reading[] = chosen
    ? [{ name: chosen.label.term, main: yield* measureOver(job, rows, [chosen]), along: [], turns: false, flaw: null }]
    : yield* readPredictors(job, fit, rows, observed, division?.name);
  const overall = readings.flatMap(({ main, along }) => [...main, ...along]);
  let inGroups: InGroup[] = [];
  if (division) {
    const contrasts = overall.map(({ contrast }) => contrast);
    inGroups = yield* measureInGroups(job, division.name, subgroups(observed, division), contrasts);
  } else if (at === 'average') inGroups = yield* measureByPartners(job, rows, readings);
  const found = assemble(job, readings, inGroups, division !== null);

  const scenarios = chosen ? [from, to].map((scenario) => completeScenario(fit, scenario)) : [];
  const compared = chosen ? (chosen.ends ?? []).flat().map(({ name }) => name) : readings.map(({ name }) => name);
  const warnings = [
    ...effectWarnings(found.effects, readings),
    ...extrapolationWarnings(fit, scenarioTable(fit, scenarios), false),
    ...(division
      ? [...ungroupedWarnings(division), ...sharedEffectWarnings(fit.encoding, compared, division.name)]
      : []),
  ];
  const coefficients = yield* readCoefficients(fit, asked, reference);
  return {
    ...about(fit, warnings),
    ...rowCounts(fit),
    ...coverage,
    at,
    typical: completeScenario(fit),
    measure,
    scenarios: chosen && { from: from ?? {}, to: to ?? {} },
    within: division?.name ?? null,
    ...found,
    approximate: (division ? inGroups : [...overall, ...inGroups]).some(isApproximate),
    groupSpread: groupSpread(fit, coverage.level),
    ...coefficients,
    disputes: chosen || division ? [] : findDisputes(fit, { ...found, ...coefficients, measure }),
  };
}

/**
 * What each predictor means on the probability scale: the object that `expit effects --json` prints. A numeric
 * predictor gets its average slope and the comparison for one step, and any other its differences from the reference.
 * @example
 * effects(both).effects[0]; // { term: 'dist100', contrast: 'dY/dX', estimate: -0.2, comparison: { step: 1, ... }, ... }
 * effects(both, { from: { arsenic: 1 }, to: { arsenic: 2 }, measure: 'risk-ratio' });
 * effects(both, { within: 'assoc' }).differences;
 */
export function effects(fit: Fit, options?: EffectsOptions): Effects {
  return runPlan(effectsPlan(fit, options));
}
