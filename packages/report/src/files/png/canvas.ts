// PNG in a browser, on the page's thread or in a worker.
import { paintShapes } from '../../layout/canvas.ts';
import type { Picture } from '../../layout/shapes.ts';

/** A browser finds a font for any script. */
export const missingCharacter = (_: Picture): string | undefined => undefined;

export async function rasterise({ width, height, shapes }: Picture, zoom: number): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(Math.round(width * zoom), Math.round(height * zoom));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.scale(zoom, zoom);
  paintShapes(context, shapes);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
