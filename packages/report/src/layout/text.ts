// Fitting text to a width, in whatever unit a medium measures it.

export type Measure = (text: string) => number;

/** Cuts a word into pieces that each fit. */
function chop(word: string, width: number, measure: Measure): string[] {
  const pieces = [''];
  let used = 0;
  for (const character of word) {
    const needed = measure(character);
    if (used + needed > width && used > 0) [used, pieces[pieces.length]] = [0, ''];
    pieces[pieces.length - 1] += character;
    used += needed;
  }
  return pieces;
}

/** Each word with the space after it. Names such as `smoker[yes]:body_mass` may also break after their joints. */
export const wordsOf = (text: string): string[] => text.split(/(?<=\s)(?=\S)|(?<=\S[:_/])(?=\p{L})|(?<=\S)(?=\[)/u);

/** Breaks a text between words, and within any word that is wider than a line. */
export function wrapText(text: string, width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of wordsOf(text.replace(/\s+/g, ' ').trim())) {
    const longer = (lines.at(-1) ?? '') + word;
    if (lines.length > 0 && measure(longer.trimEnd()) <= width) lines[lines.length - 1] = longer;
    else if (measure(word.trimEnd()) <= width) lines.push(word);
    else lines.push(...chop(word, width, measure));
  }
  return lines.map((line) => line.trimEnd()).filter((line, i) => line || i === 0);
}

/** A name in at most `most` lines. Levels and formulas differ at their ends, so any cut is in the middle. */
export function fitText(text: string, width: number, most: number, measure: Measure): string[] {
  const lines = wrapText(text, width, measure);
  if (lines.length <= most) return lines;
  const backwards = (line: string): string => [...line].reverse().join('');
  const room = width - measure('…');
  const head = chop(lines[0], most > 1 ? room : room / 2, measure)[0];
  if (most > 1) return [`${head}…`, ...lines.slice(1 - most)];
  return [`${head}…${backwards(chop(backwards(text.trim()), room - measure(head), measure)[0])}`];
}

/** Sets things of these widths in rows, and gives each one's row and its distance from the left. */
export function packRows(widths: readonly number[], width: number, gap: number): { row: number; left: number }[] {
  let [row, next] = [0, 0];
  return widths.map((needed) => {
    if (next > 0 && next + needed > width) [row, next] = [row + 1, 0];
    const left = next;
    next += needed + gap;
    return { row, left };
  });
}
