import type { LossPoints } from '@expit/core';
import { fixed, type Plot } from '@expit/report';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { colourOf, palettes } from '../chart/palette.ts';
import { useTheme } from '../shell/theme.ts';

interface HandlesProps {
  readonly plot: Plot;
  readonly points: LossPoints;
  readonly onChange: (points: LossPoints) => void;
}

const KEY_STEP = 0.1;

/** A slider on each point of a plot. They share a tab stop: left and right move a point, up and down choose another. */
export function Handles({ plot, points, onChange }: HandlesProps): ReactNode {
  const [current, setCurrent] = useState(0);
  // How far right of its point the pointer took hold.
  const grip = useRef(0);
  const palette = palettes[useTheme()];
  const [[left, right], [bottom, top]] = [plot.x.domain, plot.y.domain];
  const move = (index: number, x: number): void =>
    onChange({ ...points, x: points.x.with(index, Math.min(Math.max(x, left), right)) });

  /** Handles are wider than the gaps between points, so the one under the pointer need not be the one that is meant. */
  function grab(event: PointerEvent<HTMLElement>): void {
    const handles = [...(event.currentTarget.parentElement?.children ?? [])] as HTMLElement[];
    const offsets = handles.map((handle) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      return [event.clientX - x - width / 2, event.clientY - y - height / 2];
    });
    const distances = offsets.map((offset) => Math.hypot(...offset));
    const nearest = distances.indexOf(Math.min(...distances));
    grip.current = offsets[nearest][0];
    event.preventDefault();
    handles[nearest].setPointerCapture(event.pointerId);
    handles[nearest].focus({ preventScroll: true });
  }

  function drag({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>, index: number): void {
    const area = currentTarget.parentElement?.getBoundingClientRect();
    if (area && currentTarget.hasPointerCapture(pointerId)) {
      move(index, left + ((clientX - grip.current - area.left) / area.width) * (right - left));
    }
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, index: number): void {
    const x = { ArrowLeft: points.x[index] - KEY_STEP, ArrowRight: points.x[index] + KEY_STEP, Home: left, End: right };
    const { nextElementSibling: ArrowUp, previousElementSibling: ArrowDown } = event.currentTarget;
    const { key } = event;
    if (key === 'ArrowUp' || key === 'ArrowDown') (({ ArrowUp, ArrowDown })[key] as HTMLElement | null)?.focus();
    else if (Object.hasOwn(x, key)) move(index, x[key as keyof typeof x]);
    else return;
    event.preventDefault();
  }

  return points.x.map((x, i) => (
    <div
      key={i}
      className="handle"
      role="slider"
      tabIndex={i === current ? 0 : -1}
      aria-label={`Point ${i + 1}, with y = ${points.y[i]}`}
      aria-valuemin={left}
      aria-valuemax={right}
      aria-valuenow={x}
      aria-valuetext={fixed(x, 2)}
      style={{
        left: `${(100 * (x - left)) / (right - left)}%`,
        bottom: `${(100 * (points.y[i] - bottom)) / (top - bottom)}%`,
        color: colourOf(palette, points.y[i]),
      }}
      onFocus={() => setCurrent(i)}
      onPointerDown={grab}
      onPointerMove={(event) => drag(event, i)}
      onKeyDown={(event) => onKeyDown(event, i)}
    />
  ));
}
