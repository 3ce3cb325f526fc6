import { fitFacts, fitVerdicts, omitBlocks, pickBlocks, type Report } from '@expit/report';
import { useJob } from '@expit/view';
import { useMemo } from 'react';
import { layoutBlock, layoutReport } from '../../../layout/report.ts';
import type { Subject } from '../../choices.ts';
import type { Fitted } from '../../session.ts';
import type { View } from '../../view.ts';
import { layoutPending, READABLE_WIDTH, resultOf, retrying } from '../results.ts';
import type { Page } from './pages.ts';

/** The findings first. The head of the screen has the formula, the event, the rows and one verdict. */
function rearranged(report: Report, { summary }: Fitted, width: number): Report {
  const [atHead] = fitVerdicts(summary);
  const isWhole = layoutBlock(atHead, width).length === 1;
  const verdicts = pickBlocks(report, 'verdict').filter(
    (one) => !(isWhole && 'text' in one && one.text === atHead.text),
  );
  const [, rows] = fitFacts(summary);
  const about = pickBlocks(report, 'about')
    .flatMap((block) => (block.kind === 'facts' ? [block] : []))
    .map((block) => ({
      ...block,
      facts: block.facts.filter(({ label, text }) => label !== 'Event' && text !== rows.text),
    }))
    .filter(({ facts }) => facts.length > 0);
  // Which rows were scored says what the scores mean, so it stays above them.
  const isScoring = about.some(({ facts }) => facts.some(({ label }) => label === 'Scored'));
  const findings = omitBlocks(report, 'title', 'verdict', 'about');
  return isScoring ? [...verdicts, ...about, ...findings] : [...verdicts, ...findings, ...about];
}

export function useReportPage(
  subject: Subject | null,
  page: Page | undefined,
  screenWidth: number,
): Omit<View, 'menu'> | null {
  const inputs = [subject?.current, page, page?.choices && subject?.choices[page.choices]];
  const job = useJob(subject && page ? (monitor) => page.report(subject, monitor) : null, inputs);
  const report = resultOf(job);
  const width = Math.min(screenWidth, READABLE_WIDTH);
  // A model can have a thousand coefficients, so it is not laid out again for every key.
  const lines = useMemo(() => {
    const blocks = subject && (report ?? page?.early?.(subject));
    return subject && blocks ? layoutReport(rearranged(blocks, subject.current, screenWidth), width) : [];
  }, [...inputs, report, screenWidth]);
  if (!subject || !page) return null;
  return {
    draw: () => (report ? lines : [...lines, ...layoutPending(job, width)]),
    bindings: retrying(job),
    choices: page.choices,
    shown: report ? { name: page.name, report } : undefined,
    activity: { ...job, label: 'Computing' },
    commands: () => page.commands(subject),
  };
}
