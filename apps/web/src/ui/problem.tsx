import type { Problem } from '@expit/core';
import type { Tone } from '@expit/report';
import type { ReactNode } from 'react';
import { pool } from '../work/pool.ts';
import { Button } from './controls.tsx';
import { Icon } from './icon.tsx';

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

/** How the browsers, and the pool, say that some of the page's code could not be fetched. */
const NOT_FETCHED =
  /dynamically imported module|Importing a module script|Unable to preload|worker could not be loaded/;

function Culprit({ source, position }: { source: string; position: number }): ReactNode {
  const culprit = source.slice(position).match(/^(?:`[^`]*`|[\p{L}\p{N}_.]+|.)/u)?.[0] ?? ' ';
  return (
    <pre>
      {source.slice(0, position)}
      <mark>{culprit}</mark>
      {source.slice(position + culprit.length)}
    </pre>
  );
}

interface ProblemProps {
  readonly problem: Problem;
  readonly lead?: string;
  readonly id?: string;
  /** Offered if it was the network that failed. */
  readonly retry?: () => void;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

/** An error, with its place marked if it is in a formula or a filter. */
export function ProblemView({ problem, lead, id, retry, action, children }: ProblemProps): ReactNode {
  const { code, message, source, position } = problem;
  const needsNetwork = code === 'unsupported' && NOT_FETCHED.test(message);

  function tryAgain(): void {
    // A worker remembers a module that it failed to fetch, and a new one does not.
    pool.close();
    retry?.();
  }

  return (
    <div role="alert" id={id}>
      <Notice tone="bad" action={action}>
        {lead && <b>{lead} </b>}
        {needsNetwork ? 'This needs the network, to fetch a part of the page. Your data is still here.' : message}
        {source && position !== undefined && <Culprit {...{ source, position }} />}
        {needsNetwork && retry && <Button onClick={tryAgain}>Try again</Button>}
        {children}
      </Notice>
    </div>
  );
}
