// Reads a chart back: the text that was painted on it, where that went, and the colours of its pixels.
import type { Page } from 'playwright-core';

export interface PaintedText {
  readonly text: string;
  /** Its box, in the canvas's pixels. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The point that it was set at, which for a tick's label is in line with the tick. */
  readonly x: number;
}

export interface Painting {
  readonly width: number;
  readonly height: number;
  readonly texts: readonly PaintedText[];
  /** Whether the pixel at each of some places has the colour of the first series. */
  readonly isInked: (places: readonly (readonly [number, number])[]) => Promise<boolean[]>;
}

declare const painted: WeakMap<object, PaintedText[]> & { latest: OffscreenCanvas };

/** Call it before opening the page. */
export const recordPainting = (page: Page): Promise<unknown> =>
  page.addInitScript(() => {
    Object.assign(window, { painted: new WeakMap() });
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText, clearRect } = prototype;
      prototype.clearRect = function (...box) {
        painted.delete(this.canvas);
        clearRect.apply(this, box);
      };
      prototype.fillText = function (text, x, y) {
        const size = this.measureText(text);
        const at = (dx: number, dy: number): DOMPoint => this.getTransform().transformPoint({ x: x + dx, y: y + dy });
        const a = at(-size.actualBoundingBoxLeft, -size.actualBoundingBoxAscent);
        const b = at(size.actualBoundingBoxRight, size.actualBoundingBoxDescent);
        const [[left, right], [top, bottom]] = [
          [a.x, b.x],
          [a.y, b.y],
        ].map((ends) => ends.sort((p, q) => p - q));
        const one = { text, left, right, top, bottom, x: at(0, 0).x };
        painted.set(this.canvas, [...(painted.get(this.canvas) ?? []), one]);
        if (this.canvas instanceof OffscreenCanvas) painted.latest = this.canvas;
        fillText.call(this, text, x, y);
      };
    }
  });

/** The chart on show, or else the `png` that was just downloaded, whose pixels are read from the file. */
export async function paintingOf(page: Page, png?: Buffer): Promise<Painting> {
  const handle = await page.evaluateHandle(async (file) => {
    const canvas = file
      ? painted.latest
      : [...document.querySelectorAll('canvas')].find((one) => one.checkVisibility());
    const image = await createImageBitmap(
      file ? new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]) : canvas,
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    return { context, width: image.width, height: image.height, texts: painted.get(canvas) };
  }, png?.toString('base64'));
  return {
    ...(await handle.evaluate(({ context, ...rest }) => rest)),
    isInked: (places) =>
      handle.evaluate(
        ({ context }, all) =>
          all.map(([x, y]) => {
            const [red, , blue, alpha] = context.getImageData(x, y, 1, 1).data;
            return red < 60 && blue > 120 && alpha > 200;
          }),
        places,
      ),
  };
}
