import { predictDifference } from '@expit/core';
import { curvePlot, type Mark, type Plot } from '@expit/report';
import { toProblem, useJob, type WhatIf } from '@expit/view';
import { useMemo, useState } from 'react';
import { layoutChart } from '../../layout/plot/plot.ts';
import type { Line } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { chosenGroups, chosenOptions, subjectOf } from '../choices.ts';
import { localCommand, modelCommand } from '../commands.ts';
import { edit, type Field, fieldOf, layoutField } from '../dialogs/field.ts';
import type { Session } from '../session.ts';
import { layoutFailure } from '../shell/lines.ts';
import { around, binding, farLeftRight, leftRight, titled, upDown, type View } from '../view.ts';
import { layoutOutcome } from './probability.ts';
import { layoutNoModel } from './results.ts';
import { layoutSliders } from './sliders.ts';

const SHORTEST_CHART = 9;

/** The curve without its legend, and with a rule at the present value. */
function layoutCurve(plot: Plot, at: number, width: number, height: number): Line[] {
  const marks: Mark[] = [
    { kind: 'rule', axis: 'x', at, series: 1 },
    ...plot.marks.map((mark) => ({ ...mark, label: undefined })),
  ];
  return layoutChart({ ...plot, y: { ...plot.y, label: '' }, marks }, { width, height });
}

export function usePredictTab(session: Session, isShown: boolean, whatIf: WhatIf): View {
  const { pool, current } = session;
  const { predictors } = whatIf;
  const subject = subjectOf(session);
  const inGroups = subject?.current.fit.multilevel ? chosenGroups(subject) : {};
  const values = { ...inGroups, ...whatIf.values };
  const pinned = whatIf.pinned && { ...inGroups, ...whatIf.pinned };
  const { groups } = chosenOptions(session, 'scenario');
  const [row, setRow] = useState(0);
  const [field, setField] = useState<Field | null>(null);
  const chosen = Math.min(row, predictors.length - 1);
  const predictor = predictors.at(chosen);
  const fit = isShown ? current?.fit : undefined;
  // Two rows take about a millisecond, and here they never queue behind a long job.
  const outcome = useMemo(() => {
    try {
      return fit && predictDifference(fit, pinned ?? values, values, { groups });
    } catch (error) {
      return toProblem(error);
    }
  }, [fit, whatIf.pinned, whatIf.values, session.choices.scenario]);
  const { [predictor?.name ?? '']: value, ...at } = values;
  const curveOptions = {
    predictor: predictor?.name,
    at,
    groups: groups ?? 'own',
    curves: 0,
    maxObserved: 0,
    points: 51,
  } as const;
  const curve = useJob(
    fit && predictor ? async (monitor) => curvePlot(await pool.run('fittedCurve', [fit, curveOptions], monitor)) : null,
    [current, JSON.stringify(curveOptions)],
    { finish: true },
  );
  if (!current) return { menu: titled('Predict'), draw: (width) => layoutNoModel(session, width), bindings: [] };

  const number = field?.text.trim() ? Number(field.text) : Number.NaN;
  const draw = (width: number, height: number): Line[] => {
    if (!outcome) return [];
    const result =
      'code' in outcome
        ? layoutFailure(outcome, width)
        : layoutOutcome(outcome, pinned !== null, current.fit.warnings, width);
    const advice = field?.text && !Number.isFinite(number) ? [{ text: '  Type a number, as 1.5' }] : [];
    const typed = field ? [...layoutField(field, 24, 'a number'), ...advice] : undefined;
    const sliders = predictor
      ? [...layoutSliders(whatIf, chosen, width, Math.max(2, height - result.length - 1), typed), []]
      : [];
    const room = height - sliders.length - result.length - 1;
    const plot = curve.inputs?.[0] === current && curve.value?.x.label === predictor?.name ? curve.value : null;
    const place = predictor?.kind === 'levels' ? predictor.values.indexOf(value) : Number(value);
    return [
      ...sliders,
      ...result,
      ...(plot && room >= SHORTEST_CHART ? [[], ...layoutCurve(plot, place, width, room)] : []),
    ];
  };
  const title = Object.entries(inGroups).map(([name, level]) => visible(`in ${name} ${level}`));
  const common = { menu: titled(['What if…', ...title].join(' ')), draw };
  if (field && predictor) {
    const accept = (): void => {
      if (Number.isFinite(number)) whatIf.set(predictor.name, number);
      if (Number.isFinite(number) || !field.text) setField(null);
    };
    const bindings = [binding('Enter', 'set', accept), binding('Esc', 'back', () => setField(null))];
    return { ...common, bindings, type: (key) => setField(edit(field, key)) };
  }
  const step = (steps: number): void => predictor && whatIf.step(predictor, steps);
  return {
    ...common,
    bindings: [
      upDown(
        predictors.length > 1 ? 'predictor' : undefined,
        (by) => setRow(around(chosen + by, predictors.length)),
        'Choose a predictor',
      ),
      leftRight('change', step, 'Change its value'),
      farLeftRight(undefined, (by) => step(5 * by), 'Five steps at a time'),
      binding(
        'p',
        pinned ? 'unpin' : 'pin',
        pinned ? whatIf.unpin : whatIf.pin,
        'Pin this scenario to compare others with, or unpin it',
      ),
      ...(predictor?.kind === 'range' ? [binding('Enter', 'type', () => setField(fieldOf('')), 'Type a value')] : []),
      binding('r', 'reset', whatIf.reset, 'Back to typical values'),
    ],
    choices: current.fit.multilevel ? 'scenario' : undefined,
    commands: () => [
      modelCommand(session, 'fit', [current.draft], { save: 'model.json' }),
      localCommand('predict', ['model.json'], { ...(pinned ? { from: pinned, to: values } : { at: values }), groups }),
    ],
  };
}
