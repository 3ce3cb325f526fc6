// Pictures are set in Arial, or in a font with its widths, so their text can be measured without a browser.
import type { Medium } from './axes.ts';

export const FONT_FAMILY = "Arial, Helvetica, 'Liberation Sans', Arimo, sans-serif";
/** In CSS pixels, which makes 9 points in print. */
export const FONT_SIZE = 12;

// biome-ignore format: the advance widths of Arimo's ASCII characters from the space on, in hundredths of an em
const WIDTHS = [
  28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
  56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
  67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
  56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
];
/** Bold text is at most about this much wider. */
const BOLD_STRETCH = 1.12;

/** Other alphabets get a little over their usual width, and ideographs and symbols a whole em. */
function characterWidth(character: string): number {
  const known = WIDTHS[character.charCodeAt(0) - 32];
  if (known) return known;
  if (/\p{M}/u.test(character)) return 0;
  return /\p{Ll}/u.test(character) ? 64 : /\p{Lu}/u.test(character) ? 80 : 100;
}

export function textWidth(text: string, size: number = FONT_SIZE, isBold = false): number {
  let total = 0;
  for (const character of text.normalize('NFD')) total += characterWidth(character);
  return (total / 100) * size * (isBold ? BOLD_STRETCH : 1);
}

/** The medium of SVG, PNG and the page's charts. */
export const pixels: Medium = {
  measure: (text) => textWidth(text),
  measureBold: (text) => textWidth(text, FONT_SIZE, true),
  lineHeight: 14,
  gap: 10,
  indent: 12,
  rowGap: 6,
  tickSpacing: { x: 75, y: 45 },
  usualHeight: 260,
  leastHeight: 60,
};
