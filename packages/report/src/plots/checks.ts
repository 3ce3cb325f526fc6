import { type Check, ExpitError, type Loo } from '@expit/core';
import { numberColumns, plainTable } from '../document.ts';
import { coverage, formatNumber, shortCell, whole } from '../numbers.ts';
import { calibrationTable, residualSentence, scoredOn } from '../results/check.ts';
import { eventName } from '../results/common.ts';
import { axis, categoryAxis, line, pluck, rule, valuesTable } from './parts.ts';
import type { Mark, Plot, PointsMark } from './plot.ts';

const MOST_POINTS = 4000;

/**
 * The share of events against the predicted probability, in bins.
 * @example
 * calibrationPlot(check(both));
 */
export function calibrationPlot(check: Check): Plot {
  const [at, estimate, lower, upper] = (['predicted', 'observed', 'lower', 'upper'] as const).map((key) =>
    pluck(check.calibration, key),
  );
  const [x, smooth, below, above] = (['predicted', 'observed', 'lower', 'upper'] as const).map((key) =>
    pluck(check.calibrationCurve, key),
  );
  const curve: Mark[] = [{ kind: 'band', x, lower: below, upper: above, series: 1 }, line(x, smooth, 1, 'Smoothed')];
  const [least, most] = axis('', at, lower, upper, x, smooth).domain;
  const domain = [Math.max(least, -0.02), Math.min(most, 1.02)] as const;
  return {
    title: `Calibration of ${check.formula}`,
    note: `Scored ${scoredOn(check)}.`,
    x: { label: `Predicted probability of ${eventName(check)}`, domain },
    y: { label: 'Observed share', domain },
    marks: [
      line(domain, domain, 'muted', 'Perfect calibration'),
      ...(x.length > 0 ? curve : []),
      {
        kind: 'interval',
        along: 'y',
        at,
        estimate,
        lower,
        upper,
        series: 0,
        label: `Bins, with ${coverage(check.level)} intervals`,
      },
    ],
    table: calibrationTable(check),
  };
}

/**
 * The mean residual in bins of the predicted probability, or of the predictor that the check was run against.
 * @example
 * residualsPlot(check(both, { against: 'arsenic' }));
 */
export function residualsPlot(check: Check): Plot {
  const { against } = check;
  const bins = against?.bins ?? check.residuals.map((bin) => ({ ...bin, at: bin.predicted }));
  const x = bins.map(({ at }, k) => (typeof at === 'number' ? at : k));
  const levels = pluck(bins, 'at').filter((at) => typeof at === 'string');
  const [residual, bound] = [pluck(bins, 'residual'), pluck(bins, 'bound')];
  const below = bound.map((value) => -value);
  const points = (isOutside: boolean): Pick<PointsMark, 'kind' | 'x' | 'y'> => {
    const isShown = (_: number, k: number): boolean => bins[k].isOutside === isOutside;
    return { kind: 'points', x: x.filter(isShown), y: residual.filter(isShown) };
  };
  const label = against?.predictor ?? `Predicted probability of ${eventName(check)}`;
  const bounds = `${coverage(check.level)} bounds`;
  const boundMarks: Mark[] =
    levels.length > 0
      ? [{ kind: 'interval', along: 'y', at: x, lower: below, upper: bound, series: 'muted', label: bounds }]
      : [line(x, bound, 'muted', bounds), line(x, below, 'muted')];
  return {
    title: `Binned residuals of ${check.formula}`,
    note: `Scored ${scoredOn(check)}. ${residualSentence(check)}`,
    x: levels.length > 0 ? categoryAxis(label, levels) : axis(label, x),
    y: axis('Observed minus predicted', residual, bound, below),
    marks: [
      rule('y', 0),
      ...boundMarks,
      { ...points(false), series: 0, label: 'Inside' },
      { ...points(true), series: 'alert', label: 'Outside' },
    ],
    table: plainTable(
      'values',
      [
        { title: against?.predictor ?? 'Predicted', kind: levels.length > 0 ? 'text' : 'number' },
        ...numberColumns('Residual', 'Bound', 'Trials'),
      ],
      bins.map((bin) =>
        [bin.at, bin.residual, bin.bound, bin.trials].map((value) =>
          typeof value === 'string' ? value : shortCell(value, 4),
        ),
      ),
    ),
  };
}

/**
 * Each row's Pareto k. Rows over the threshold are always shown.
 * @example
 * paretoPlot(loo(both));
 */
export function paretoPlot({ formula, rows, paretoK, pointwise, threshold }: Loo): Plot {
  if (threshold === null) {
    throw new ExpitError(
      'unsupported',
      'Only importance sampling has a Pareto k. Use the method bayes, without folds or exact.',
    );
  }
  const stride = Math.ceil(rows.length / MOST_POINTS);
  const high = [...rows.keys()].filter((i) => paretoK[i] > threshold);
  const shown = [...rows.keys()].filter((i) => paretoK[i] > threshold || i % stride === 0);
  const y = axis(
    'Pareto k',
    [0, threshold],
    shown.map((i) => paretoK[i]),
  );
  const points = (indices: readonly number[]): Pick<PointsMark, 'kind' | 'x' | 'y' | 'rows'> => {
    const x = indices.map((i) => rows[i]);
    // An infinite k sits on the edge.
    return {
      kind: 'points',
      x,
      rows: x,
      y: indices.map((i) => Math.min(Math.max(paretoK[i], y.domain[0]), y.domain[1])),
    };
  };
  const thinned = stride > 1 ? ` Of the others, one in ${stride} is shown.` : '';
  return {
    title: `Pareto k of ${formula}`,
    note: `Over the threshold: ${whole(high.length)} of ${whole(rows.length)} rows.${thinned}`,
    x: axis('Data row', rows),
    y,
    marks: [
      rule('y', threshold, `Threshold, ${formatNumber(threshold, 2)}`),
      {
        ...points(shown.filter((i) => paretoK[i] <= threshold)),
        series: 0,
        label: 'Good',
        ...(rows.length > 100 && { dense: true }),
      },
      { ...points(high), series: 'alert', label: 'Influential' },
    ],
    table: valuesTable(
      ['Data row', shown.map((i) => rows[i])],
      ['Pareto k', shown.map((i) => paretoK[i])],
      ['elpd', shown.map((i) => pointwise[i])],
    ),
  };
}
