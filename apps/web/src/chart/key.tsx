import type { Mark } from '@expit/report';
import { KEY_SIZE, keyShape, type Shape } from '@expit/report/layout';
import type { ReactNode } from 'react';
import type { Palette } from './palette.ts';

interface KeyProps {
  readonly mark: Mark;
  readonly among: readonly Mark[];
  readonly palette: Palette;
}

function keyPart(shape: Shape, key: number): ReactNode {
  if (shape.kind === 'discs') {
    const [cx, cy] = shape.centres;
    return <circle key={key} cx={cx} cy={cy} r={shape.radius} fill={shape.colour} opacity={shape.opacity} />;
  }
  if (shape.kind !== 'strokes' && shape.kind !== 'polygons') return null;
  const paint =
    shape.kind === 'strokes'
      ? { stroke: shape.colour, strokeWidth: shape.width, strokeDasharray: shape.dash?.join(' ') }
      : { fill: shape.colour };
  return (
    <path key={key} d={shape.paths.map((path) => `M${path.join(' ')}`).join('')} opacity={shape.opacity} {...paint} />
  );
}

/** A mark's sample in the legend, with its symbol or its dashes. */
export function Key({ mark, among, palette }: KeyProps): ReactNode {
  return (
    <svg className="key" {...KEY_SIZE} aria-hidden="true">
      {keyShape(mark, among, { left: 0, top: 0, ...KEY_SIZE }, palette).shapes.map(keyPart)}
    </svg>
  );
}
