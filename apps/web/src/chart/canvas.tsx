import type { Plot } from '@expit/report';
import type { ChartArea } from 'chart.js';
import { type ReactNode, type RefObject, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { type Fitted, fitPlot } from './config.ts';
import { LiveChart } from './live-chart.ts';
import type { Palette } from './palette.ts';

export interface CanvasProps {
  readonly plot: Plot;
  /** Called with the data row of a point that is clicked. */
  readonly onRow?: (row: number) => void;
  /** Laid over the area inside the axes. */
  readonly overlay?: ReactNode;
}

/** Browsers make no canvas with more pixels than this along a side. */
const LONGEST_SIDE = 32_000;

/** A plot with a row for each category is as tall as its rows need. */
const heightFor = ({ plot, height, margin }: Fitted): number | undefined =>
  plot.y.categories && Math.min(margin.top + height + margin.bottom, LONGEST_SIDE / devicePixelRatio);

/** The width of an element, which is 0 until it has been shown. */
function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = (): void => setWidth((last) => target.clientWidth || last);
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}

export function PlotCanvas({ plot, palette, onRow, overlay }: CanvasProps & { palette: Palette }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cover = useRef<HTMLDivElement>(null);
  const chart = useRef<LiveChart>(null);
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box);
  const axes = useMemo(() => (width > 0 ? fitPlot(plot, width) : undefined), [plot, width]);

  function placeCover(area: ChartArea): void {
    for (const side of ['left', 'top', 'width', 'height'] as const) {
      cover.current?.style.setProperty(side, `${area[side]}px`);
    }
  }

  useLayoutEffect(() => {
    if (!axes) return;
    const scene = { axes, palette, onRow };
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
    <div ref={box} className="canvas" style={{ height: axes && heightFor(axes) }}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${plot.title}: ${plot.y.label || 'each row'} against ${plot.x.label}`}
      />
      <div ref={cover} className="overlay">
        {overlay}
      </div>
    </div>
  );
}
