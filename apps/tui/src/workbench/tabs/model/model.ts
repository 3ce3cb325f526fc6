import { useState } from 'react';
import { subjectOf } from '../../choices.ts';
import type { Session } from '../../session.ts';
import { around, leftRight, titled, type View } from '../../view.ts';
import { layoutNoModel } from '../results.ts';
import { pages } from './pages.ts';
import { useReportPage } from './report-page.ts';
import { useThresholdPage } from './threshold.ts';

const THRESHOLD = 'Threshold';

/** The results of one model, a page for each. */
export function useModelTab(session: Session, screenWidth: number): View {
  const [wanted, setWanted] = useState('');
  const subject = subjectOf(session);
  const shown = subject ? pages.filter(({ suits }) => suits?.(subject.current.fit) ?? true) : [];
  const names = [...shown.map(({ name }) => name), THRESHOLD];
  const chosen = Math.max(0, names.indexOf(wanted));
  const report = useReportPage(subject, shown.at(chosen), screenWidth);
  const threshold = useThresholdPage(names[chosen] === THRESHOLD ? subject : null);
  const page = report ?? threshold;
  if (!page) return { menu: titled('Model'), draw: (width) => layoutNoModel(session, width), bindings: [] };
  const turn = (step: number): void => setWanted(names[around(chosen + step, names.length)]);
  return {
    ...page,
    menu: { items: names, chosen },
    bindings: [leftRight('result', turn, "Choose among the model's results"), ...page.bindings],
  };
}
