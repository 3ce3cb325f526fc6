import { type FigureFormat, fileFormats } from '@expit/report';
import { keyMarks } from '@expit/report/layout';
import { useTask } from '@expit/view';
import { type ReactNode, useId, useState } from 'react';
import { useTheme } from '../shell/theme.ts';
import { Button } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { TableView } from '../ui/table.tsx';
import { type CanvasProps, PlotCanvas } from './canvas.tsx';
import { Key } from './key.tsx';
import { palettes } from './palette.ts';

interface FigureProps extends CanvasProps {
  /** A short title for the page. A downloaded picture has the plot's own, which says more. */
  readonly title?: string;
  /** Controls, which go beside the legend. */
  readonly children?: ReactNode;
}

/** A plot on a card, with its legend, its note and the table behind it. */
export function Figure({ title: shortTitle, children, ...canvas }: FigureProps): ReactNode {
  const { note, table } = canvas.plot;
  const title = shortTitle ?? canvas.plot.title;
  const palette = palettes[useTheme()];
  const [showsTable, setShowsTable] = useState(false);
  const id = useId();
  const keys = keyMarks(canvas.plot.marks);
  const saving = useTask<void>();
  const save = (format: FigureFormat): unknown =>
    saving.run(async () => {
      const { plotFile } = await import('@expit/report/files');
      download(canvas.plot.title, format, await plotFile(canvas.plot, format));
    });

  return (
    <figure className="figure card stack" aria-labelledby={id}>
      <div className="figure-head">
        <h2 id={id}>{title}</h2>
        <div className="row">
          <Button look="plain" icon="table" aria-pressed={showsTable} onClick={() => setShowsTable(!showsTable)}>
            Table
          </Button>
          {fileFormats.figure.map((format) => (
            <Button
              key={format}
              look="plain"
              icon="download"
              aria-label={`Download as ${format.toUpperCase()}: ${title}`}
              onClick={() => save(format)}
            >
              {format.toUpperCase()}
            </Button>
          ))}
        </div>
      </div>
      {saving.problem && <p role="alert">{saving.problem.message}</p>}
      <div className="figure-key">
        {keys.length > 0 && (
          <ul className="legend">
            {keys.map((mark, i) => (
              <li key={i}>
                <Key mark={mark} among={canvas.plot.marks} palette={palette} />
                {mark.label}
              </li>
            ))}
          </ul>
        )}
        {children}
      </div>
      <PlotCanvas {...canvas} palette={palette} />
      {note && <p className="note">{note}</p>}
      {showsTable && <TableView table={table} name={title} />}
    </figure>
  );
}
