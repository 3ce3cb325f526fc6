// How plots are laid out, for our own front ends. It may change in any release.
export { type Axes, keyMarks, layoutAxes, type Medium, type Room, type Tick, yScaleOf } from './axes.ts';
export { paintShapes } from './canvas.ts';
export { FONT_FAMILY, FONT_SIZE, pixels } from './font.ts';
export { isTrace, keyShape, markShapes } from './marks.ts';
export { colourOf, type Palette, paperPalette } from './palette.ts';
export { KEY_SIZE, sideLabels } from './picture.ts';
export type { Shape } from './shapes.ts';
export { fitText, packRows } from './text.ts';
export { scaleOf } from './ticks.ts';
