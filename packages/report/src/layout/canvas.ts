import { FONT_FAMILY } from './font.ts';
import type { Discs, Group, Places, Polygons, Shape, Strokes, Text, Tiles } from './shapes.ts';

/** The part of a canvas's 2D context that is used, which one on the page and one off screen both have. */
export type Context = Omit<OffscreenCanvasRenderingContext2D, 'canvas'>;

function trace(context: Context, places: Places): void {
  context.moveTo(places[0], places[1]);
  for (let i = 2; i < places.length; i += 2) context.lineTo(places[i], places[i + 1]);
}

function strokes(context: Context, { paths, width, dash = [] }: Strokes): void {
  Object.assign(context, { lineWidth: width, lineJoin: 'round' });
  context.setLineDash([...dash]);
  context.beginPath();
  for (const path of paths) trace(context, path);
  context.stroke();
}

function polygons(context: Context, { paths }: Polygons): void {
  for (const path of paths) {
    context.beginPath();
    trace(context, path);
    context.fill();
  }
}

function discs(context: Context, { centres, radius }: Discs): void {
  for (let i = 0; i < centres.length; i += 2) {
    context.beginPath();
    context.arc(centres[i], centres[i + 1], radius, 0, 2 * Math.PI);
    context.fill();
  }
}

/** One pixel for each tile, stretched. It is a little quicker than a rectangle for each, and leaves no seams. */
function tiles(context: Context, { origin, step, opacities, colour }: Tiles): void {
  const [columns, rows] = [opacities[0].length, opacities.length];
  const image = new ImageData(columns, rows);
  for (const [j, row] of opacities.entries()) {
    for (let i = 0; i < columns; i++) image.data[4 * (j * columns + i) + 3] = 255 * row[i];
  }
  const small = new OffscreenCanvas(columns, rows).getContext('2d') as OffscreenCanvasRenderingContext2D;
  small.putImageData(image, 0, 0);
  Object.assign(small, { fillStyle: colour, globalCompositeOperation: 'source-in' });
  small.fillRect(0, 0, columns, rows);
  context.transform(step[0], 0, 0, step[1], ...origin);
  context.imageSmoothingEnabled = false;
  context.drawImage(small.canvas, -0.5, -0.5);
}

function text(context: Context, { text, x, y, size, anchor, isBold, isUpright }: Text): void {
  context.font = `${isBold ? 'bold ' : ''}${size}px ${FONT_FAMILY}`;
  context.textAlign = ({ start: 'left', middle: 'center', end: 'right' } as const)[anchor];
  context.textBaseline = 'alphabetic';
  context.translate(x, y);
  if (isUpright) context.rotate(-Math.PI / 2);
  context.fillText(text, 0, 0);
}

function group(context: Context, { clip, shapes }: Group): void {
  if (clip) {
    context.beginPath();
    context.rect(clip.left, clip.top, clip.width, clip.height);
    context.clip();
  }
  paintShapes(context, shapes);
}

const painters = { strokes, polygons, discs, tiles, text, group };

export function paintShapes(context: Context, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    context.save();
    if (shape.kind !== 'group') {
      context.fillStyle = shape.colour;
      context.strokeStyle = shape.colour;
      context.globalAlpha = shape.opacity ?? 1;
    }
    painters[shape.kind](context, shape as never);
    context.restore();
  }
}
