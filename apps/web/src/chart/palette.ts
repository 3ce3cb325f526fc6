import { type Palette, paperPalette } from '@expit/report/layout';
import type { Theme } from '../shell/theme.ts';

export { colourOf, type Palette } from '@expit/report/layout';

/** The dark one has the same hues, shaded for its background. */
export const palettes: Readonly<Record<Theme, Palette>> = {
  light: paperPalette,
  dark: {
    series: ['#62b2f0', '#f0b03c', '#35c79c', '#e394c2', '#e8eaee', '#b5e0fa'],
    muted: '#8590a0',
    alert: '#ff8552',
    text: '#a3abb8',
    ink: '#e8eaee',
    grid: '#272c35',
    paper: '#1a1e25',
  },
};
