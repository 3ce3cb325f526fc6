import { exampleNames } from '@expit/core/examples';
import { counted } from '@expit/report';
import { type ReactNode, useRef } from 'react';
import { Button, Field } from '../../ui/controls.tsx';
import type { Dataset } from '../dataset.ts';

interface DataBarProps {
  readonly dataset: Dataset | null;
  readonly onFile: (file: File) => void;
  readonly onExample: (name: string) => void;
}

function PasteButton({ onFile }: Pick<DataBarProps, 'onFile'>): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);

  function use(): void {
    onFile(new File([text.current?.value ?? ''], 'pasted.txt'));
    dialog.current?.close();
  }

  return (
    <>
      <Button onClick={() => dialog.current?.showModal()}>Paste</Button>
      <dialog ref={dialog} className="card" aria-label="Paste data">
        <div className="stack">
          <h2>Paste data</h2>
          <Field label="Rows, with the column names first" hint="Cells copied from a spreadsheet, CSV or JSON.">
            {(attributes) => <textarea {...attributes} ref={text} rows={10} wrap="off" spellCheck={false} />}
          </Field>
          <div className="row">
            <Button look="primary" onClick={use}>
              Use this data
            </Button>
            <Button onClick={() => dialog.current?.close()}>Close</Button>
          </div>
        </div>
      </dialog>
    </>
  );
}

/** Names the data, and offers the ways to change it. */
export function DataBar({ dataset, onFile, onExample }: DataBarProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const size =
    dataset && `${counted(dataset.table.rowCount, 'row')}, ${counted(dataset.table.columns.length, 'column')}`;

  return (
    <div className="data-bar">
      <div>
        <h1>{dataset?.title ?? 'Logistic regression'}</h1>
        <p className="note">{[size, dataset?.example?.credit].filter(Boolean).join(' · ') || '\u00a0'}</p>
      </div>
      <div className="row">
        <select
          className="input"
          aria-label="Example"
          value={dataset?.example?.name ?? ''}
          onChange={({ target }) => onExample(target.value)}
        >
          <option value="" disabled hidden>
            Examples
          </option>
          <optgroup label="Examples">
            {exampleNames.map((name) => (
              <option key={name} value={name}>
                {name} example
              </option>
            ))}
          </optgroup>
        </select>
        <Button icon="upload" title="Or drop a file anywhere on the page" onClick={() => picker.current?.click()}>
          Open file
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) onFile(target.files[0]);
            // Or choosing the same file again, after it was edited, would do nothing.
            target.value = '';
          }}
        />
        <PasteButton onFile={onFile} />
      </div>
    </div>
  );
}
