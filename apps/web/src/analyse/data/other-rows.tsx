import { useTask } from '@expit/view';
import type { Dataset } from '@expit/view/jobs';
import { type ReactNode, useState } from 'react';
import { Failure, useProgress } from '../../shell/feedback.tsx';
import { type Store, useStore } from '../../shell/store.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { pool } from '../../work/pool.ts';

interface OtherRowsProps {
  readonly data: Dataset;
  readonly rows: Store<Dataset | null>;
  readonly label: string;
}

/** Opens a second file for the models of `data` to be applied to, in the same encoding. */
export function OtherRows({ data, rows, label }: OtherRowsProps): ReactNode {
  const current = useStore(rows);
  const reading = useTask<Dataset>();
  const [name, setName] = useState('');
  useProgress(reading, 'Reading the data');

  async function read(file: File): Promise<void> {
    setName(file.name);
    const dataset = await reading.run((run) => pool.runOwn('read', [file, { encoding: data.reading.encoding }], run));
    if (dataset) rows.set(dataset);
  }

  return (
    <div className="row" aria-busy={reading.isRunning}>
      <FileButton onFile={read}>{current?.source ?? label}</FileButton>
      {reading.problem && <Failure problem={reading.problem} lead={`Could not open ${name}.`} />}
    </div>
  );
}
