import { type ReactNode, useId, useState } from 'react';
import { useTheme } from '../shell/theme.ts';
import { Button } from '../ui/controls.tsx';
import { TableView } from '../ui/table.tsx';
import { type CanvasProps, PlotCanvas } from './canvas.tsx';
import { keyMarks } from './config.ts';
import { colourOf, palettes } from './palette.ts';
import { downloadPng } from './png.ts';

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
  const keys = keyMarks(canvas.plot);

  return (
    <figure className="figure card stack" aria-labelledby={id}>
      <div className="figure-head">
        <h2 id={id}>{title}</h2>
        <div className="row">
          <Button look="plain" icon="table" aria-pressed={showsTable} onClick={() => setShowsTable(!showsTable)}>
            Table
          </Button>
          <Button
            look="plain"
            icon="download"
            aria-label={`Download as PNG: ${title}`}
            onClick={() => downloadPng(canvas.plot)}
          >
            PNG
          </Button>
        </div>
      </div>
      <div className="figure-key">
        {keys.length > 0 && (
          <ul className="legend">
            {keys.map(({ kind, series, label }, i) => (
              <li key={i}>
                <span className={`swatch ${kind}`} style={{ color: colourOf(palette, series) }} />
                {label}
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
