import type { Effects } from '@expit/core';
import {
  fitFacts,
  fitVerdicts,
  groupsReport,
  omitBlocks,
  pickBlocks,
  type Report,
  sentenceBlocks,
} from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import { Fragment, type ReactNode } from 'react';
import { JobView } from '../ui/job.tsx';
import { plainNames } from '../ui/names.ts';
import { BlockView, ReportCard } from '../ui/report.tsx';
import { pool } from '../work/pool.ts';
import type { Result, SingleResult } from './fitting.ts';

const MOST_SENTENCES = 5;
const LEADING_FACTS = ['Event', 'Rows', 'Groups', 'Design'];

const blocks = (report: Report): ReactNode => report.map((block, i) => <BlockView key={i} block={block} />);

function Sentences({ report }: { report: Report }): ReactNode {
  const sentences = report.filter(({ kind }) => kind === 'sentence');
  const rest = sentences.slice(MOST_SENTENCES);
  if (rest.length < 2) return blocks(report);
  return (
    <>
      {blocks(report.filter((block) => !rest.includes(block)))}
      <details>
        <summary>{rest.length} more findings</summary>
        <div className="stack">{blocks(rest)}</div>
      </details>
    </>
  );
}

function FitFindings({ fit, summary }: SingleResult): ReactNode {
  // Waiting a turn lets the view below, whose job is the shorter, have the worker that is already running.
  const effects = useJob(
    (options) => Promise.resolve().then(() => resultOfFit(pool, 'effects', fit, {}, options)),
    [fit],
  );
  // The effects' warnings include the fit's.
  const { warnings } = (!effects.isStale && effects.value) || summary;
  const facts = fitFacts(summary).filter(({ label }) => LEADING_FACTS.includes(label));
  return (
    <div className="card stack findings">
      <div className="standing">
        {blocks(fitVerdicts({ ...summary, warnings }))}
        <dl className="note">
          {facts.map(({ label, text }) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{plainNames(text)}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
      <JobView job={effects}>{(value) => <Sentences report={sentenceBlocks(value)} />}</JobView>
    </div>
  );
}

/** Whether the result can be relied on, and what it says in plain words. */
export function Findings({ result }: { result: Result | null }): ReactNode {
  if (result && 'fit' in result) return <FitFindings {...result} />;
  if (result) return <ReportCard report={pickBlocks(groupsReport(result.groups), 'verdict', 'about')} />;
  return (
    <div className="card stack">
      <h2>What do you want to explain?</h2>
      <p>Check the columns below. Then pick a yes/no outcome and some predictors, or write a formula.</p>
    </div>
  );
}

/** A report without what the findings above it already say. */
export const withoutFindings = (report: Report, effects?: Effects): Report =>
  omitBlocks(report, 'verdict', ...(effects ? sentenceBlocks(effects).map(({ id }) => id) : []));
