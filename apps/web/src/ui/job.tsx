import type { Job } from '@expit/view';
import type { ReactNode } from 'react';
import { useProgress } from '../shell/feedback.tsx';
import { Button } from './controls.tsx';
import { Notice, ProblemView } from './problem.tsx';

interface JobViewProps<Value> {
  readonly job: Job<Value>;
  readonly children: (value: Value) => ReactNode;
}

/** A job's result. One from earlier inputs is dimmed while its successor runs, and goes if that fails. */
export function JobView<Value>({ job, children }: JobViewProps<Value>): ReactNode {
  useProgress(job);
  if (job.problem?.code === 'cancelled') {
    return (
      <Notice tone="warning" action={<Button onClick={job.start}>Run again</Button>}>
        {job.problem.message}
      </Notice>
    );
  }
  if (job.problem) return <ProblemView problem={job.problem} retry={job.start} />;
  return (
    <div className={`job stack ${job.isStale ? 'outdated' : ''}`} aria-busy={job.value === null || job.isStale}>
      {job.value === null ? <div className="card placeholder" /> : children(job.value)}
    </div>
  );
}
