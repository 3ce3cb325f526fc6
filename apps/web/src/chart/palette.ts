import type { Series } from '@expit/report';
import type { Theme } from '../shell/theme.ts';

/** The hues are those of Okabe and Ito (2008), which stay apart under colour blindness, shaded for each background. */
export const palettes = {
  light: {
    series: ['#0f68ad', '#d98c00', '#00926b', '#c2639b', '#4aa8e0', '#4b4f57'],
    muted: '#7f8894',
    alert: '#c8480a',
    text: '#59616c',
    ink: '#1d232b',
    grid: '#eeece6',
    paper: '#ffffff',
  },
  dark: {
    series: ['#62b2f0', '#f0b03c', '#35c79c', '#e394c2', '#b5e0fa', '#f0e442'],
    muted: '#8590a0',
    alert: '#ff8552',
    text: '#a3abb8',
    ink: '#e8eaee',
    grid: '#272c35',
    paper: '#1a1e25',
  },
} satisfies Record<Theme, unknown>;

export type Palette = (typeof palettes)[Theme];

export const colourOf = (palette: Palette, series: Series): string =>
  typeof series === 'number' ? palette.series[series % palette.series.length] : palette[series];
