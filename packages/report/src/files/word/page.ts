// A4, in Word's twentieths of a point, with margins that leave the same width of text as on US Letter.
import { PIXELS_PER_INCH, USUAL_WIDTH } from '../figure.ts';

export const TWIPS_PER_PIXEL = 1440 / PIXELS_PER_INCH;
export const TEXT_WIDTH = USUAL_WIDTH * TWIPS_PER_PIXEL;

const size = { width: 11_906, height: 16_838 };
const side = (size.width - TEXT_WIDTH) / 2;
export const page = { size, margin: { top: 1300, bottom: 1300, left: side, right: side } };

/** In pixels. It leaves room for a heading and a caption. */
export const TALLEST_FIGURE = 820;
