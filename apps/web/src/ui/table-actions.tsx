import type { ReportTable, TableFormat } from '@expit/report';
import { useTask } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Failure } from '../shell/feedback.tsx';
import { Button } from './controls.tsx';
import { download } from './download.ts';

export const formatNames: Readonly<Record<TableFormat, string>> = {
  csv: 'CSV',
  docx: 'Word',
  html: 'HTML',
  md: 'Markdown',
  tex: 'LaTeX',
};

const writers = (): Promise<typeof import('@expit/report/files')> => import('@expit/report/files');

/** Word takes the HTML as a table, and a text editor the Markdown. Safari wants the item made within the click. */
function copy(table: ReportTable): Promise<void> {
  const part = async (type: string, text: Promise<BlobPart>): Promise<Blob> => new Blob([await text], { type });
  const [html, markdown] = [
    writers().then((files) => files.tableHtml(table)),
    writers().then((files) => files.tableFile(table, 'md')),
  ];
  const item = new ClipboardItem({ 'text/html': part('text/html', html), 'text/plain': part('text/plain', markdown) });
  return navigator.clipboard.write([item]);
}

/** Copy and CSV, and on request the other formats. */
export function TableActions({ table, title }: { table: ReportTable; title: string }): ReactNode {
  const saving = useTask<void>();
  const [isCopied, setCopied] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const formats = showsAll ? (Object.keys(formatNames) as TableFormat[]) : (['csv'] as const);
  const save = (format: TableFormat): unknown =>
    saving.run(async () => download(title, format, await (await writers()).tableFile(table, format)));

  return (
    <div className="row">
      {/* Browsers give the clipboard only to pages on HTTPS or localhost. */}
      {isSecureContext && (
        <Button
          look="plain"
          icon="copy"
          onClick={() => saving.run(() => copy(table).then(() => setCopied(true)))}
          onBlur={() => setCopied(false)}
        >
          {isCopied ? 'Copied' : 'Copy'} <span className="unseen">{title}</span>
        </Button>
      )}
      {formats.map((format) => (
        <Button
          key={format}
          look="plain"
          icon="download"
          aria-label={`Download as ${formatNames[format]}: ${title}`}
          onClick={() => save(format)}
        >
          {formatNames[format]}
        </Button>
      ))}
      <Button
        look="plain"
        icon="more"
        aria-label={`More formats: ${title}`}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      />
      {saving.problem && <Failure problem={saving.problem} lead="Not saved." />}
    </div>
  );
}
