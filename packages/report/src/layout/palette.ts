import type { Series } from '../plots/plot.ts';

export interface Palette {
  readonly series: readonly string[];
  readonly muted: string;
  readonly alert: string;
  /** Labels, and titles. */
  readonly text: string;
  readonly ink: string;
  readonly grid: string;
  readonly paper: string;
}

/**
 * The hues are those of Okabe and Ito (2008), which stay apart under colour blindness. They are shaded so that dark
 * and light alternate, which keeps neighbours apart in greyscale, where symbols and dashes do the rest.
 */
export const paperPalette: Palette = {
  series: ['#0b5694', '#e09a12', '#00875f', '#dd8fbb', '#2b2e33', '#56b4e9'],
  muted: '#7f8894',
  alert: '#c8480a',
  text: '#4a515b',
  ink: '#1d232b',
  grid: '#e9e8e4',
  paper: '#ffffff',
};

export const colourOf = (palette: Palette, series: Series): string =>
  typeof series === 'number' ? palette.series[series % palette.series.length] : palette[series];
