import { bestCurves, type LogLoss, latentView, logLoss, lossExample } from '@expit/core';
import {
  fixed,
  latentPlot,
  logisticPlot,
  lossPlot,
  omitBlocks,
  type Plot,
  squaredErrorPlot,
  studyPlot,
  studyReport,
} from '@expit/report';
import { toProblem, useJob, type WhatIf } from '@expit/view';
import { useMemo, useState } from 'react';
import { layoutPlot } from '../../layout/plot/plot.ts';
import { layoutReport } from '../../layout/report.ts';
import { BOLD, DIM, type Line, padEnd } from '../../layout/text.ts';
import { localCommand, modelCommand } from '../commands.ts';
import type { Session } from '../session.ts';
import { layoutFailure } from '../shell/lines.ts';
import { around, binding, brackets, leftRight, upDown, type View, within } from '../view.ts';
import { layoutNoModel, layoutPending, retrying, useWanted } from './results.ts';
import { layoutSliders } from './sliders.ts';

type Lesson = Omit<View, 'menu'>;

const LESSONS = ['Curve', 'Log-loss', 'Squared error', 'Latent variable', 'MLE vs Bayes'] as const;
const LOSS_PLOTS: readonly [string, (loss: LogLoss) => Plot][] = [
  ['logistic', ({ curve, points }) => logisticPlot(curve, points)],
  ['loss', lossPlot],
  ['squared-error', squaredErrorPlot],
];

const figure = (label: string, value: number | null): Line => [
  { ...DIM, text: `${label} ` },
  { ...BOLD, text: padEnd(fixed(value, 2), 7) },
];

/** A curve to steer towards some points. It starts well away from the best one. */
function useLossLesson(page: number, isShown: boolean): Lesson {
  const [shape, setShape] = useState({ steepness: 1, midpoint: 1.5 });
  const example = useMemo(() => {
    const points = isShown ? lossExample() : null;
    return points && { points, best: bestCurves(points).mle };
  }, [isShown]);
  const nudge = (name: keyof typeof shape, step: number, size: number, least: number, most: number): void =>
    setShape({
      ...shape,
      [name]: within(Number(((Math.round(shape[name] / size) + step) * size).toFixed(2)), least, most),
    });
  const best = example?.best;
  function draw(width: number, height: number): Line[] {
    if (!example) return [];
    const loss = logLoss(example.points, shape);
    const figures = [
      ...figure('Steepness', shape.steepness),
      ...figure('Midpoint', shape.midpoint),
      ...figure('Log-loss', loss.total),
      ...figure('Least possible', best?.loss ?? null),
    ];
    return [figures, [], ...layoutPlot(LOSS_PLOTS[page][1](loss), { width, height: height - 2 })];
  }
  return {
    draw,
    bindings: [
      upDown('steepness', (step) => nudge('steepness', -step, 0.25, -20, 20), 'Make the curve steeper or flatter'),
      leftRight('midpoint', (step) => nudge('midpoint', step, 0.1, 0, 5), 'Move the curve sideways'),
      binding(
        'b',
        'best',
        () => best && setShape({ steepness: best.steepness, midpoint: best.midpoint ?? 0 }),
        'Jump to the curve of least log-loss',
      ),
    ],
    commands: () => [localCommand(`plot ${LOSS_PLOTS[page][0]}`, [], shape)],
  };
}

/** The current model's latent variable, in the scenario that the Predict tab also uses. */
function useLatentLesson(session: Session, whatIf: WhatIf): Lesson {
  const { current } = session;
  const { predictors, values } = whatIf;
  const [row, setRow] = useState(0);
  if (!current) return { draw: (width) => layoutNoModel(session, width), bindings: [] };
  const chosen = Math.min(row, predictors.length - 1);
  const draw = (width: number, height: number): Line[] => {
    const sliders =
      chosen >= 0 ? [...layoutSliders({ ...whatIf, pinned: null }, chosen, width, Math.max(2, height >> 3)), []] : [];
    try {
      return [
        ...sliders,
        ...layoutPlot(latentPlot(latentView(current.fit, { at: values })), { width, height: height - sliders.length }),
      ];
    } catch (error) {
      return [...sliders, ...layoutFailure(toProblem(error), width)];
    }
  };
  return {
    draw,
    bindings: [
      leftRight(
        'change',
        (step) => chosen >= 0 && whatIf.step(predictors[chosen], step),
        "Change the predictor's value",
      ),
      upDown(
        predictors.length > 1 ? 'predictor' : undefined,
        (step) => setRow(around(chosen + step, predictors.length)),
        'Choose a predictor',
      ),
    ],
    commands: () => [modelCommand(session, 'plot latent', [current.draft], { at: values })],
  };
}

function useStudyLesson({ pool }: Session, isShown: boolean): Lesson {
  const job = useJob(useWanted(isShown, null) ? (monitor) => pool.run('simulateStudy', [], monitor) : null, []);
  const study = job.value;
  const draw = (width: number, height: number): Line[] =>
    study
      ? [
          ...layoutPlot(studyPlot(study), { width, height }),
          [],
          ...layoutReport(omitBlocks(studyReport(study), 'title'), width),
        ]
      : layoutPending(job, width);
  return {
    draw,
    bindings: retrying(job),
    activity: { ...job, label: 'Simulating' },
    commands: () => ['plot study', 'simulate study'].map((command) => localCommand(command, [])),
  };
}

export function useLearnTab(session: Session, isShown: boolean, whatIf: WhatIf): View {
  const [page, setPage] = useState(0);
  const loss = useLossLesson(page, isShown);
  const latent = useLatentLesson(session, whatIf);
  const study = useStudyLesson(session, isShown && LESSONS[page] === 'MLE vs Bayes');
  const lesson = [loss, loss, loss, latent, study][page];
  const turn = (step: number): void => setPage(around(page + step, LESSONS.length));
  const next = { ...binding('Space', 'next page', () => turn(1), 'The next page'), keys: ['space', 'enter'] };
  return {
    ...lesson,
    menu: { items: LESSONS, chosen: page },
    bindings: [next, ...lesson.bindings, brackets(undefined, turn, 'The page before, or the next')],
    activity: study.activity,
  };
}
