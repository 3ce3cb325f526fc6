import { FONT_FAMILY } from '../layout/font.ts';
import type { Box, Picture, Places, Shape, Tiles } from '../layout/shapes.ts';
import { escapeMarkup } from './escape.ts';

type Attributes = Readonly<Record<string, string | number | undefined | false>>;

/** Far past any picture. Renderers fail on the larger numbers of a curve that leaves its axes. */
const FARTHEST = 1e6;

const rounded = (value: number): number => Math.round(100 * Math.min(Math.max(value, -FARTHEST), FARTHEST)) / 100;

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value)}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const listed = (places: Places): string => places.map(rounded).join(' ');

function tileRectangles({ origin, step, opacities, opacity = 1 }: Tiles): string[] {
  // Neighbours share a rounded edge, so that no seam shows.
  const span = (side: 0 | 1, index: number): [number, number] => {
    const [a, b] = [index - 0.5, index + 0.5].map((steps) => rounded(origin[side] + steps * step[side]));
    return [Math.min(a, b), Math.abs(b - a)];
  };
  return opacities.flatMap((row, j) =>
    row.map((share, i) => {
      const [[x, width], [y, height]] = [span(0, i), span(1, j)];
      return element('rect', { x, y, width, height, 'fill-opacity': share * opacity });
    }),
  );
}

/** Clipping is slow to draw and awkward to edit, so it is kept for the marks that leave their box. */
function leaves(shape: Shape, { left, top, width, height }: Box): boolean {
  const paths = 'paths' in shape ? shape.paths : 'centres' in shape ? [shape.centres] : [];
  const ranges = [
    [left, left + width],
    [top, top + height],
  ];
  return paths.some((path) =>
    path.some((place, i) => place < ranges[i % 2][0] - 0.01 || place > ranges[i % 2][1] + 0.01),
  );
}

function shapeSvg(shape: Shape, clipTo: (box: Box) => string): string {
  if (shape.kind === 'group') {
    const { clip } = shape;
    const clipPath = clip && shape.shapes.some((one) => leaves(one, clip)) && clipTo(clip);
    const content = shape.shapes.map((one) => shapeSvg(one, clipTo)).join('');
    return content && `${element('g', { class: shape.name, 'clip-path': clipPath }, content)}\n`;
  }
  const opacity = shape.opacity !== 1 && shape.opacity;
  const filled = (parts: readonly string[], more?: Attributes): string =>
    parts.length > 0 ? element('g', { fill: shape.colour, 'fill-opacity': opacity, ...more }, parts.join('')) : '';
  switch (shape.kind) {
    case 'strokes':
      return element('path', {
        d: shape.paths.map((path) => `M${listed(path)}`).join(''),
        fill: 'none',
        stroke: shape.colour,
        'stroke-width': shape.width,
        'stroke-opacity': opacity,
        'stroke-dasharray': shape.dash?.join(' '),
      });
    case 'polygons':
      return filled(shape.paths.map((path) => element('polygon', { points: listed(path) })));
    case 'discs': {
      const { centres, radius: r } = shape;
      const disc = (i: number): string => element('circle', { cx: centres[2 * i], cy: centres[2 * i + 1], r });
      return filled(Array.from({ length: centres.length / 2 }, (_, i) => disc(i)));
    }
    case 'tiles':
      return filled(tileRectangles(shape), { 'shape-rendering': 'crispEdges' });
    case 'text': {
      const { x, y, size, anchor, colour, isBold, isUpright } = shape;
      const turn = isUpright && `rotate(-90 ${listed([x, y])})`;
      const style = { 'font-size': size, 'font-weight': isBold && 'bold', 'text-anchor': anchor, fill: colour };
      return element('text', { x, y, ...style, transform: turn }, escapeMarkup(shape.text));
    }
  }
}

/** A picture as SVG, whose words are text. */
export function svgOf({ title, description, width, height, shapes }: Picture): string {
  const clips = new Map<string, string>();
  function clipTo(box: Box): string {
    // Named after its box, an id means the same in every picture of a page.
    const id = `clip-${listed([box.left, box.top, box.width, box.height]).replaceAll(' ', '-')}`;
    const rectangle = element('rect', { x: box.left, y: box.top, width: box.width, height: box.height });
    clips.set(id, element('clipPath', { id }, rectangle));
    return `url(#${id})`;
  }
  const body = shapes.map((shape) => shapeSvg(shape, clipTo)).join('');
  const head = [
    element('title', {}, escapeMarkup(title)),
    description ? element('desc', {}, escapeMarkup(description)) : '',
    element('defs', {}, [...clips.values()].join('')),
  ];
  const size = { width, height, viewBox: listed([0, 0, width, height]) };
  const style = { 'font-family': FONT_FAMILY, 'stroke-linejoin': 'round' };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size, ...style }, `\n${head.join('')}\n${body}`)}\n`;
}
