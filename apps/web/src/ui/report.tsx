import type { Problem } from '@expit/core';
import { type Block, omitBlocks, type Report, type Tone } from '@expit/report';
import { Fragment, lazy, type ReactNode, Suspense } from 'react';
import { Icon } from './icon.tsx';
import { TableView } from './table.tsx';

// The shell shows problems with this file, and must not wait for Chart.js.
const Figure = lazy(async () => ({ default: (await import('../chart/figure.tsx')).Figure }));

/** The part of a sentence that the eye should land on. */
const FINDING = /(?<=is |average |; )([\d.e-]+ percentage points (?:higher|lower)|not clearly different)/;

const toneNames: Readonly<Record<Tone, string>> = { good: 'Good', warning: 'Warning', bad: 'Problem' };

export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={`verdict ${tone}`}>
      <Icon name={tone} />
      <div>
        <span className="unseen">{toneNames[tone]}: </span>
        {children}
      </div>
      {action}
    </div>
  );
}

/** An error, with its place marked if it is in a formula or a filter. */
export function ProblemView({ problem, id }: { problem: Omit<Problem, 'code'>; id?: string }): ReactNode {
  const { message, source, position } = problem;
  const culprit = source?.slice(position).match(/^(?:`[^`]*`|[\p{L}\p{N}_.]+|.)/u)?.[0] ?? ' ';
  return (
    <div role="alert" id={id}>
      <Notice tone="bad">
        {message}
        {source && position !== undefined && (
          <pre>
            {source.slice(0, position)}
            <mark>{culprit}</mark>
            {source.slice(position + culprit.length)}
          </pre>
        )}
      </Notice>
    </div>
  );
}

export function BlockView({ block, name }: { block: Block; name?: string }): ReactNode {
  switch (block.kind) {
    case 'heading':
      return <h2>{block.text}</h2>;
    case 'verdict':
      return <Notice tone={block.tone}>{block.text}</Notice>;
    case 'table':
      return <TableView table={block} name={name} />;
    case 'figure':
      return (
        <Suspense>
          <Figure plot={block.plot} />
        </Suspense>
      );
    case 'facts':
      return (
        <dl className="facts">
          {block.facts.map(({ label, text }, i) => (
            <Fragment key={i}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      );
    case 'sentence':
      return (
        <p className="sentence">{block.text.split(FINDING).map((part, i) => (i % 2 ? <b key={i}>{part}</b> : part))}</p>
      );
    default:
      return <p className={block.kind}>{block.text}</p>;
  }
}

/** A report on a card. A `title` takes the place of the report's own. */
export function ReportCard({ report, title }: { report: Report; title?: string }): ReactNode {
  const blocks = title ? omitBlocks(report, 'title') : report;
  return (
    <div className="card stack">
      {title && <h2>{title}</h2>}
      {blocks.map((block, i) => (
        <BlockView key={i} block={block} name={title} />
      ))}
    </div>
  );
}

export interface Readout {
  readonly label: string;
  readonly text: string;
  readonly detail?: string;
}

/** A few large numbers. */
export function Readouts({ items }: { items: readonly Readout[] }): ReactNode {
  return (
    <dl className="readouts">
      {items.map(({ label, text, detail }, i) => (
        <div key={i}>
          <dt>{label}</dt>
          <dd>{text}</dd>
          {detail && <dd className="note">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}
