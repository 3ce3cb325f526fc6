import type { Plot } from '@expit/report';
import type { ChartArea } from 'chart.js';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { LiveChart } from './live-chart.ts';
import type { Palette } from './palette.ts';

export interface CanvasProps {
  readonly plot: Plot;
  /** Called with the data row of a point that is clicked. */
  readonly onRow?: (row: number) => void;
  /** Laid over the area inside the axes. */
  readonly overlay?: ReactNode;
}

/** A plot with a row for each category is as tall as its rows need. */
function heightFor({ y, marks }: Plot): number | undefined {
  if (!y.categories) return undefined;
  const series = marks.filter(({ kind }) => kind === 'interval').length;
  return Math.min(100 + y.categories.length * Math.max(40, 16 * series), 4000);
}

export function PlotCanvas({ plot, palette, onRow, overlay }: CanvasProps & { palette: Palette }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cover = useRef<HTMLDivElement>(null);
  const chart = useRef<LiveChart>(null);

  function placeCover(area: ChartArea): void {
    for (const side of ['left', 'top', 'width', 'height'] as const) {
      cover.current?.style.setProperty(side, `${area[side]}px`);
    }
  }

  useLayoutEffect(() => {
    const scene = { plot, palette, onRow };
    if (chart.current) chart.current.show(scene);
    else if (canvas.current) chart.current = new LiveChart(canvas.current, scene, placeCover);
  });

  useLayoutEffect(
    () => () => {
      chart.current?.destroy();
      chart.current = null;
    },
    [],
  );

  return (
    <div className="canvas" style={{ height: heightFor(plot) }}>
      <canvas ref={canvas} role="img" aria-label={`${plot.title}: ${plot.y.label} against ${plot.x.label}`} />
      <div ref={cover} className="overlay">
        {overlay}
      </div>
    </div>
  );
}
