import { columnsIn, type Task, useTask } from '@expit/view';
import type { Dataset, Reading } from '@expit/view/jobs';
import { useState } from 'react';
import { type Analysis, isOwn } from '../../shell/address.ts';
import { cancelAll } from '../../shell/feedback.tsx';
import { place, showAnalysis } from '../../shell/history.ts';
import { pool } from '../../work/pool.ts';
import { keepOwn, type OpenData, ownData, PASTED } from './dataset.ts';

export interface Attempt {
  readonly file: File;
  readonly reading: Reading;
}

export interface Opener {
  readonly task: Task<Dataset>;
  /** What was last asked for, which a failure is about. */
  readonly attempt: Attempt | null;
  /** Reads a file and shows it. If that fails, or the user keeps what is open, nothing changes. */
  readonly open: (file: File, reading?: Reading) => void;
  /** The data that would be lost, while the user is asked about it. */
  readonly question: { readonly open: OpenData; readonly answer: (replaces: boolean) => void } | null;
}

/** The model on screen goes on to data that has its columns, such as a corrected copy or another sheet. */
function analysisOf({ key, table }: OpenData): Analysis {
  const before = place.get().analysis;
  const used = isOwn(before) ? columnsIn(before.settings.formula ?? '') : [];
  const carriesOver = used.length > 0 && used.every((name) => table.columns.some((column) => column.name === name));
  return carriesOver ? { ...before, data: key } : { data: key, settings: {}, choices: {} };
}

/** Opening a file again loses nothing, unless it had more models than the one that carries over. */
function wouldLose(file: File): boolean {
  const open = ownData().filter((data) => data.file !== file);
  const models = open.flatMap(({ results }) => results.get());
  return open.some(({ source }) => source !== file.name || source === PASTED || models.length > 1);
}

export function useOpener(): Opener {
  const task = useTask<Dataset>();
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [question, setQuestion] = useState<Opener['question']>(null);

  async function open(file: File, reading: Reading = {}): Promise<void> {
    // A long fit would hold every thread.
    cancelAll();
    setQuestion(null);
    setAttempt({ file, reading });
    const dataset = await task.run((run) => pool.runOwn('read', [file, reading], run));
    if (!dataset) return;
    const answer = (replaces: boolean): void => {
      setQuestion(null);
      if (replaces) showAnalysis(analysisOf(keepOwn(file, dataset)));
    };
    if (wouldLose(file)) setQuestion({ open: ownData()[0], answer });
    else answer(true);
  }

  return { task, attempt, open, question };
}
