import { counted } from '@expit/report';
import type { ReactNode } from 'react';
import { Failure, useProgress } from '../../shell/feedback.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ownData, PASTED } from './dataset.ts';
import { DropZone } from './drop-zone.tsx';
import { EncodingChoice } from './encoding-choice.tsx';
import type { Opener } from './opener.ts';
import { PasteDialog } from './paste.tsx';

const nameOf = (source: string): string => (source === PASTED ? 'the pasted data' : source);

function Question({ open, answer }: NonNullable<Opener['question']>): ReactNode {
  const models = ownData().flatMap(({ results }) => results.get()).length;
  return (
    <Dialog title={`Close ${nameOf(open.source)}?`} onClose={() => answer(false)}>
      <p>
        The tab holds one file of yours at a time. Opening the new data closes {nameOf(open.source)}
        {models > 0 && `, with its ${counted(models, 'model')}`}.
      </p>
      <div className="row">
        <Button onClick={() => answer(false)}>Keep it</Button>
        <Button look="primary" onClick={() => answer(true)}>
          Replace it
        </Button>
      </div>
    </Dialog>
  );
}

/** Takes data that is dropped or pasted anywhere on the site, and says how reading it went. */
export function Intake({ opener: { task, attempt, open, question } }: { opener: Opener }): ReactNode {
  useProgress(task, 'Reading the data');
  return (
    <>
      <DropZone onFile={open} />
      <PasteDialog onFile={open} />
      {question && <Question {...question} />}
      {attempt && task.problem && (
        <Failure
          problem={task.problem}
          lead={`Could not open ${nameOf(attempt.file.name)}.`}
          retry={() => open(attempt.file, attempt.reading)}
        >
          {task.problem.option === 'encoding' && (
            <div className="toolbar">
              <EncodingChoice {...attempt} open={open} />
            </div>
          )}
        </Failure>
      )}
    </>
  );
}
