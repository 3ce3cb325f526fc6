// Forest plots: estimates of one or several models, lined up by name, each printed beside its bar.
import type { Effects, Encoding, Estimate, Summary } from '@expit/core';
import { type NumberCell, numberColumns, plainTable, textColumn } from '../document.ts';
import { coverage, estimateCells, fixed, formatNumber, ratioTexts, whole } from '../numbers.ts';
import { scaleName } from '../results/coefficients.ts';
import { estimateColumns, valueText } from '../results/common.ts';
import { ratioCells } from '../results/effects.ts';
import { comparisonOf } from '../results/sentences.ts';
import { joined } from '../words.ts';
import { intervals, ratioAxis, valueAxis } from './intervals.ts';
import { loneSection, outlineOf, type Section, termSections } from './outline.ts';
import { categoryAxis, dodge, pluck, rule } from './parts.ts';
import type { Mark, Plot } from './plot.ts';

/** `cells` are the estimate and its limits as they are printed. */
type Named = Omit<Estimate, 'se'> & {
  readonly name: string;
  readonly term?: string;
  readonly cells: readonly NumberCell[];
};

export interface ForestModel {
  readonly label: string;
  readonly estimates: readonly Named[];
  readonly sections: readonly Section[];
  /** The names of the rows that the others of their section are compared with. */
  readonly references: readonly string[];
}

const INTERCEPT = '(Intercept)';

function readoutText({ estimate, lower, upper, cells }: Named, isRatio: boolean): string {
  if (estimate === null) return 'not estimable';
  const values = [estimate, lower ?? -Infinity, upper ?? Infinity];
  const texts = isRatio
    ? ratioTexts({ estimate, lower, upper })
    : values.map((value, i) => (Number.isFinite(value) ? cells[i].text : fixed(value, 0)));
  return `${texts[0]} (${texts[1]} to ${texts[2]})`;
}

/** The axes, marks and readout of a forest plot. Ratios are read against 1 on a log scale, and the rest against 0. */
export function forest(
  models: readonly ForestModel[],
  { label, isRatio, level }: { readonly label: string; readonly isRatio: boolean; readonly level: string },
): Pick<Plot, 'x' | 'y' | 'marks' | 'readout'> {
  const all = outlineOf(models.flatMap(({ sections }) => sections));
  const rows = all.length > 1 ? all.filter(({ name }) => name !== INTERCEPT) : all;
  const rowOf = new Map(rows.map(({ name }, index) => [name, index]));
  const placed = <Row extends { readonly name: string }>(own: readonly Row[], k: number): (Row & { at: number })[] =>
    own
      .filter(({ name }) => rowOf.has(name))
      .map((one) => ({ ...one, at: Number(rowOf.get(one.name)) + dodge(k, models.length) }));
  const estimates = models.map((model, k) => placed(model.estimates, k));
  // A reference that the models share is shown once, in the middle of its row.
  const references = [...new Set(models.flatMap((model) => model.references))].flatMap((name) => {
    const own = models.flatMap((model, k) => (model.references.includes(name) ? placed([{ name }], k) : []));
    const isShared = !estimates.some((list) => list.some((one) => one.name === name));
    return isShared ? own.slice(0, 1).map(({ at }) => Math.round(at) || 0) : pluck(own, 'at');
  });
  const neutral = isRatio ? 1 : 0;
  const x = isRatio ? ratioAxis(label, estimates.flat()) : valueAxis(label, estimates.flat(), 0);
  const referenceMarks: Mark[] = [{ kind: 'points', x: references.map(() => neutral), y: references, series: 'muted' }];
  return {
    x,
    y: { ...categoryAxis('', rows.length > 0 ? pluck(rows, 'label') : ['No predictors']), roles: pluck(rows, 'role') },
    marks: [
      rule('x', neutral),
      ...estimates.map((own, k) => intervals('x', x, own, k, models.length > 1 ? models[k].label : undefined)),
      ...(references.length > 0 ? referenceMarks : []),
    ],
    readout: {
      title: `${isRatio ? label : 'Estimate'} (${level})`,
      entries: [
        ...estimates.flat().map((one) => ({ at: one.at, text: readoutText(one, isRatio) })),
        ...references.map((at) => ({ at, text: 'reference' })),
      ],
    },
  };
}

/** Without its encoding, a model's coefficients are listed under their own names. */
function coefficientModel(label: string, estimates: readonly Named[], encoding?: Encoding): ForestModel {
  if (!encoding) return { label, estimates, sections: pluck(estimates, 'name').map(loneSection), references: [] };
  const { sections, references } = termSections(encoding);
  const known = new Set([...pluck(estimates, 'name'), ...references]);
  const shown = sections.map(({ heading, rows }) => ({ heading, rows: rows.filter(({ name }) => known.has(name)) }));
  const sectionOf = new Map(shown.flatMap((section) => section.rows.map(({ name }) => [name, section])));
  // The odds ratios along a curve are no coefficients, so the encoding has no rows for them.
  const placed = estimates.map(
    ({ name, term = name }): Section =>
      sectionOf.get(name) ?? {
        heading: term,
        rows: [{ name, label: name.startsWith(`${term}[`) ? name.slice(term.length + 1, -1) : name }],
      },
  );
  return { label, estimates, sections: [...new Set(placed)], references };
}

function effectModel(label: string, { effects }: Effects): ForestModel {
  const estimates = effects.map((one) => {
    const { term } = one;
    const comparison = comparisonOf(one);
    const row = { ...comparison, term, cells: estimateCells(comparison).toSpliced(1, 1) };
    if (one.kind === 'slope') {
      const name = `${term} +${formatNumber(one.comparison?.step ?? 1)}`;
      return { ...row, name, label: name, heading: name };
    }
    const contrast = `${valueText(one.to)} vs ${valueText(one.from)}`;
    return { ...row, name: `${term}: ${contrast}`, label: contrast, heading: term };
  });
  return {
    label,
    estimates,
    sections: estimates.map((row) => ({ heading: row.heading, rows: [row] })),
    references: [],
  };
}

function differencesNote(results: readonly Effects[]): string {
  const hasSteps = results.some(({ effects }) => effects.some(({ kind }) => kind === 'slope'));
  const where = results.every(({ at }) => at === 'average') ? ' They are averaged over the rows.' : '';
  return `${where}${hasSteps ? ' A number is moved by the step beside its name.' : ''}`;
}

function ratiosNote(results: readonly Effects[]): string {
  const hasNumbers = results.some(({ oddsRatios }) => oddsRatios.some(({ name, term }) => name === term));
  const qualified = results.flatMap(({ oddsRatios }) =>
    oddsRatios.flatMap(({ name, applies }) => (applies ? `${name} (${applies})` : [])),
  );
  return [
    hasNumbers ? ' That of a numeric term is per unit.' : '',
    results.some(({ groupings }) => groupings.length > 0) ? ' With group terms they hold within a group.' : '',
    qualified.length > 0 ? ` Some hold only as stated: ${joined([...new Set(qualified)])}.` : '',
  ].join('');
}

type Sample = Pick<Summary, 'level' | 'n'>;

const levelsOf = (models: readonly Sample[]): string =>
  joined([...new Set(models.map(({ level }) => coverage(level)))]);

/** Estimates from different rows can differ for that reason alone. */
function rowsNote(models: readonly Sample[]): string {
  const counts = pluck(models, 'n');
  if (counts.length < 2) return '';
  if (new Set(counts).size === 1) return ` Each model is fitted to ${whole(counts[0])} rows.`;
  return ` The models are fitted to different rows (${joined(counts.map(whole))}), which may itself move the estimates.`;
}

/**
 * The slopes of one or several fits. With the fits' `encodings`, levels go under their predictor, beside the reference.
 * The intercept is shown only when there is nothing else.
 * @example
 * coefficientsPlot([summary(near), summary(both)], ['Near', 'Both'], [near.encoding, both.encoding]);
 */
export function coefficientsPlot(
  summaries: readonly Summary[],
  labels: readonly string[] = pluck(summaries, 'formula'),
  encodings: readonly Encoding[] = [],
): Plot {
  const [first] = summaries;
  const models = summaries.map(({ coefficients }, k) => {
    const estimates = coefficients.map((one) => ({ ...one, cells: estimateCells(one).toSpliced(1, 1) }));
    return coefficientModel(labels[k], estimates, encodings[k]);
  });
  const scales = [...new Set(summaries.map(({ link }) => scaleName(link)))];
  const level = levelsOf(summaries);
  return {
    title: summaries.length > 1 ? 'Coefficients' : first.formula,
    note: `Estimates with ${level} intervals.${rowsNote(summaries)}`,
    ...forest(models, { label: `Coefficient (${scales.join(' or ')})`, isRatio: false, level }),
    table: plainTable(
      'values',
      [textColumn('Model'), textColumn('Coefficient'), ...estimateColumns({ ...first, method: 'mle' })],
      summaries.flatMap(({ coefficients }, k) =>
        coefficients.map((one) => [labels[k], one.name, ...estimateCells(one)]),
      ),
    ),
  };
}

/**
 * The same as odds ratios, or each predictor's differences in probability.
 * @example
 * scaledPlot([effects(near), effects(both)], 'odds');
 */
export function scaledPlot(
  results: readonly Effects[],
  scale: 'odds' | 'probability',
  labels: readonly string[] = pluck(results, 'formula'),
  encodings: readonly Encoding[] = [],
): Plot {
  const isRatio = scale === 'odds';
  const models = results.map((result, k) => {
    const ratios = result.oddsRatios.map((one) => ({ ...one, cells: ratioCells(one) }));
    return isRatio ? coefficientModel(labels[k], ratios, encodings[k]) : effectModel(labels[k], result);
  });
  const level = levelsOf(results);
  return {
    title: results.length > 1 ? (isRatio ? 'Odds ratios' : 'Differences in probability') : results[0].formula,
    note: `Estimates with ${level} intervals.${(isRatio ? ratiosNote : differencesNote)(results)}${rowsNote(results)}`,
    ...forest(models, { label: isRatio ? 'Odds ratio' : 'Difference in probability', isRatio, level }),
    table: plainTable(
      'values',
      [textColumn('Model'), textColumn('Term'), ...numberColumns('Estimate', 'Lower', 'Upper')],
      models.flatMap(({ label, estimates }) => estimates.map(({ name, cells }) => [label, name, ...cells])),
    ),
  };
}
