import { ExpitError } from '@expit/core';

/** The formats that each kind of thing is saved in, by their extensions. */
export const fileFormats = {
  figure: ['svg', 'png'],
  table: ['csv', 'md', 'html', 'tex', 'docx'],
  report: ['html', 'docx'],
} as const;

export type FigureFormat = (typeof fileFormats.figure)[number];
export type TableFormat = (typeof fileFormats.table)[number];
export type ReportFormat = (typeof fileFormats.report)[number];

/**
 * The format that a file's extension chooses among `formats`. Any other is refused.
 * @example
 * formatOf('Figure 1.PNG', fileFormats.figure); // 'png'
 */
export function formatOf<Format extends string>(name: string, formats: readonly Format[]): Format {
  const format = formats.find((one) => name.toLowerCase().endsWith(`.${one}`));
  if (format) return format;
  const endings = formats.map((one) => `.${one}`);
  const choices = [endings.slice(0, -1).join(', '), endings.at(-1)].filter(Boolean).join(' or ');
  throw new ExpitError('invalid-option', `Cannot write "${name}": the extension chooses the format. Use ${choices}.`);
}

/** Refuses a format that a program without types passed. */
export function checkFormat(format: string, formats: readonly string[]): void {
  if (formats.includes(format)) return;
  throw new ExpitError('invalid-option', `"${format}" is not a format for this. Choose from ${formats.join(', ')}.`);
}
