import { exampleNames } from '@expit/core/examples';
import { counted } from '@expit/report';
import type { ReactNode } from 'react';
import { latestAnalysis, showAnalysis } from '../../shell/history.ts';
import { useStore } from '../../shell/store.ts';
import { Button, Select } from '../../ui/controls.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Notice } from '../../ui/problem.tsx';
import { datasets, type OpenData, ownData, titleOf } from './dataset.ts';
import { EncodingChoice } from './encoding-choice.tsx';
import type { Opener } from './opener.ts';
import { startPasting } from './paste.tsx';

interface DataBarProps extends Pick<Opener, 'open'> {
  readonly data: OpenData | undefined;
}

/** While something else is on show, the way back to the user's own data. */
function OwnDataNotice(): ReactNode {
  const own = ownData(useStore(datasets));
  const analysis = latestAnalysis(own.map(({ key }) => key));
  const data = own.find(({ key }) => key === analysis?.data);
  if (!(analysis && data)) return null;
  return (
    <Notice tone="good" action={<Button onClick={() => showAnalysis(analysis)}>Return to it</Button>}>
      {titleOf(data)} is still open in this tab, with its models.
    </Notice>
  );
}

function SheetChoice({ data: { file, reading, table }, open }: DataBarProps & { data: OpenData }): ReactNode {
  if (!(file && table.workbook && table.workbook.sheets.length > 1)) return null;

  function show(sheet: string): void {
    const known = latestAnalysis(ownData().flatMap((one) => (one.table.workbook?.sheet === sheet ? one.key : [])));
    if (known) showAnalysis(known);
    else if (file) open(file, { ...reading, sheet });
  }

  return <Select label="Sheet" options={table.workbook.sheets} value={table.workbook.sheet} onChange={show} />;
}

/** The ways of reading a file that are in question. For most files there are none. */
function ReadingChoices({ data, open }: DataBarProps & { data: OpenData }): ReactNode {
  const { file, reading, table } = data;
  const isEncoded = reading.encoding || table.columns.some(({ problem }) => problem?.option === 'encoding');
  return (
    <div className="toolbar">
      <SheetChoice {...{ data, open }} />
      {file && isEncoded && <EncodingChoice {...{ file, reading, open }} />}
    </div>
  );
}

/** Names the data, and offers the ways to change it. */
export function DataBar({ data, open }: DataBarProps): ReactNode {
  const size = data && `${counted(data.table.rowCount, 'row')}, ${counted(data.table.columns.length, 'column')}`;
  return (
    <div className="stack data-area">
      <div className="data-bar">
        <div>
          <h1>{data ? titleOf(data) : 'Logistic regression'}</h1>
          <p className="note">{[size, data?.example?.credit].filter(Boolean).join(' · ') || '\u00a0'}</p>
        </div>
        <div className="row">
          <select
            className="input"
            aria-label="Example"
            value={data?.example?.name ?? ''}
            onChange={({ target }) => showAnalysis({ data: target.value, settings: {}, choices: {} })}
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
          <FileButton title="Or drop a file anywhere on the page" onFile={open}>
            Open file
          </FileButton>
          <Button onClick={startPasting}>Paste</Button>
        </div>
      </div>
      {data?.file ? <ReadingChoices {...{ data, open }} /> : <OwnDataNotice />}
    </div>
  );
}
