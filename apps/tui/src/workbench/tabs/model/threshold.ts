import { note, scoredOn, sentence, thresholdSentence, thresholdTable } from '@expit/report';
import { useJob } from '@expit/view';
import { useState } from 'react';
import { layoutReport } from '../../../layout/report.ts';
import { BOLD, type Line, padEnd } from '../../../layout/text.ts';
import { chosenCheck, type Subject } from '../../choices.ts';
import { modelCommand } from '../../commands.ts';
import { upDown, type View, within } from '../../view.ts';
import { layoutPending, READABLE_WIDTH, resultOf, retrying } from '../results.ts';
import { layoutTrack } from '../sliders.ts';
import { checkFlags } from './pages.ts';

const LABEL_WIDTH = 18;
const ADVICE = 'Choose it by how a missed event weighs against a false alarm. The data cannot tell you that.';

/** What flagging rows from some probability up would do. The slider moves over thresholds that the check has measured. */
export function useThresholdPage(subject: Subject | null): Omit<View, 'menu'> | null {
  const job = useJob(subject && ((monitor) => chosenCheck(subject, monitor)), [
    subject?.current,
    subject?.choices.check,
  ]);
  const [wanted, setWanted] = useState<number>();
  if (!subject) return null;
  const check = resultOf(job);
  const common = { choices: 'check', activity: { ...job, label: 'Checking' } } as const;
  if (!check) return { ...common, draw: (width) => layoutPending(job, width), bindings: retrying(job) };

  const stops = check.decisionCurve.map(({ threshold }) => threshold);
  // It starts in the middle of its range, which is no advice.
  const distances = stops.map((stop) => Math.abs(stop - (wanted ?? stops[stops.length >> 1])));
  const place = distances.indexOf(Math.min(...distances));
  const [measures, threshold] = [check.decisionCurve[place], stops[place]];
  const table = { ...thresholdTable(check, [measures]), caption: undefined };
  const report = [
    sentence('threshold', thresholdSentence(measures)),
    table,
    note('note', `Scored ${scoredOn(check)}. ${ADVICE}`),
  ];
  const draw = (width: number): Line[] => [
    [
      { ...BOLD, text: padEnd(`Threshold ${threshold}`, LABEL_WIDTH) },
      ...layoutTrack({ min: stops[0], max: stops[stops.length - 1] }, threshold, width - LABEL_WIDTH),
    ],
    ...layoutReport(report, Math.min(width, READABLE_WIDTH)),
  ];
  const move = (step: number): void => setWanted(stops[within(place - step, 0, stops.length - 1)]);
  return {
    ...common,
    draw,
    bindings: [upDown('threshold', move, 'Raise or lower the threshold')],
    shown: { name: 'Threshold', report },
    commands: () => [modelCommand(subject, 'check', [subject.current.draft], { ...checkFlags(subject), threshold })],
  };
}
