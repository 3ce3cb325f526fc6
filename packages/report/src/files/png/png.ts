import { ExpitError } from '@expit/core';
import { missingCharacter, rasterise } from '#rasterise';
import type { Picture } from '../../layout/shapes.ts';
import { PIXELS_PER_INCH } from '../figure.ts';

const PRINT_DPI = 300;
/** Browsers make no canvas with a longer side, and this many pixels take 240 MB. */
const [LONGEST_SIDE, MOST_PIXELS] = [32_767, 6e7];
/** The signature and the IHDR chunk. */
const HEADER_BYTES = 33;

/** As in the PNG specification, section 5.5. */
function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** Adds the pHYs chunk, from which a word processor or a journal reads the resolution. Neither renderer writes one. */
function withResolution(png: Uint8Array, dpi: number): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  for (const offset of [8, 12]) fields.setUint32(offset, Math.round(dpi / 0.0254));
  // The unit is the metre.
  chunk[16] = 1;
  fields.setInt32(17, crc32(chunk.subarray(4, 17)));
  const whole = new Uint8Array(png.length + chunk.length);
  whole.set(png.subarray(0, HEADER_BYTES));
  whole.set(chunk, HEADER_BYTES);
  whole.set(png.subarray(HEADER_BYTES), HEADER_BYTES + chunk.length);
  return whole;
}

export async function pngOf(picture: Picture, dpi: number = PRINT_DPI): Promise<Uint8Array<ArrayBuffer>> {
  const zoom = dpi / PIXELS_PER_INCH;
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * zoom));
  if (height > LONGEST_SIDE || width * height > MOST_PIXELS) {
    throw new ExpitError('limit-exceeded', `As PNG this figure would be ${width} by ${height} pixels. Save it as SVG.`);
  }
  return withResolution(await rasterise(picture, zoom), dpi);
}

/** As `pngOf`, for a picture that will stand alone, and so must show every name. */
export function wholePngOf(picture: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const missing = missingCharacter(picture);
  if (missing === undefined) return pngOf(picture);
  throw new ExpitError(
    'unsupported',
    `The font for PNG has no "${missing}". Save the figure as SVG, or from the web page.`,
  );
}
