// Reads an SVG as a person would: values from its tick labels, and not from the code that laid it out.
import { DOMParser, onWarningStopParsing } from '@xmldom/xmldom';
import { textWidth } from '../src/layout/font.ts';

export const parseXml = (text: string) =>
  new DOMParser({ onError: onWarningStopParsing }).parseFromString(text, 'text/xml');
export const elements = (root, tag: string): Element[] => Array.from(root.getElementsByTagName(tag));

const number = (element: Element, name: string): number => Number(element.getAttribute(name));
const pairs = (text: string): number[][] => {
  const all = text.trim().split(' ').map(Number);
  return all.flatMap((value, i) => (i % 2 ? [] : [[value, all[i + 1]]]));
};
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** The middle of a text's digits, from its baseline. */
const middleOf = (text: Element): number => number(text, 'y') - 0.35 * number(text, 'font-size');

function boxOf(element: Element) {
  const [size, text] = [number(element, 'font-size'), element.textContent];
  const width = textWidth(text, size, element.hasAttribute('font-weight'));
  const before = { start: 0, middle: width / 2, end: width }[element.getAttribute('text-anchor')];
  const [x, y] = [number(element, 'x'), number(element, 'y')];
  return element.hasAttribute('transform')
    ? { text, left: x - 0.75 * size, right: x + 0.2 * size, top: y + before - width, bottom: y + before }
    : { text, left: x - before, right: x - before + width, top: y - 0.75 * size, bottom: y + 0.2 * size };
}

export function readDrawing(svg: string, { isLog = false } = {}) {
  const root = parseXml(svg).documentElement;
  const groups = (name: string): Element[] => elements(root, 'g').filter((one) => one.getAttribute('class') === name);
  const texts = (name: string): Element[] => groups(name).flatMap((one) => elements(one, 'text'));
  const pathsOf = (group: Element): number[][][] =>
    elements(group, 'path').flatMap((path) => path.getAttribute('d').split('M').slice(1).map(pairs));
  const grid = pathsOf(groups('grid')[0]);

  /** The value at a place, from the first and last grid lines and their labels. A category's value is its index. */
  function valueAlong(side: 0 | 1): (place: number) => number {
    const places = grid.filter(([from, to]) => from[side] === to[side]).map(([from]) => from[side]);
    const labels = texts(side ? 'y-ticks' : 'x-ticks').map((one) => Number(one.textContent));
    const [to, from] = isLog && side === 0 ? [Math.log, Math.exp] : [Number, Number];
    const [first, last] = labels.some(Number.isNaN) ? [0, places.length - 1] : [to(labels[0]), to(labels.at(-1))];
    return (place) => from(first + ((last - first) * (place - places[0])) / (places.at(-1) - places[0]));
  }
  const [x, y] = [valueAlong(0), valueAlong(1)];
  const nearest = (name: string, place: number): string | undefined =>
    texts(name).find((one) => Math.abs(middleOf(one) - place) < 1)?.textContent;
  const read = ([across, down]: number[]) => ({
    x: x(across),
    y: y(down),
    row: nearest('y-ticks', down),
    readout: nearest('readout', down),
  });
  const polygons = (group: Element) => elements(group, 'polygon').map((one) => pairs(one.getAttribute('points')));
  const marks = (kind: string): Element[] => groups(kind).filter((one) => one.parentNode === groups('marks')[0]);
  return {
    width: number(root, 'width'),
    height: number(root, 'height'),
    words: (name: string): string[] => texts(name).map((one) => one.textContent),
    boxes: elements(root, 'text').map(boxOf),
    /** The points along each stroke, each polygon's corners, and each symbol's centre, of the marks of one kind. */
    strokes: (kind: string) =>
      marks(kind)
        .flatMap(pathsOf)
        .map((path) => path.map(read)),
    outlines: (kind: string) =>
      marks(kind)
        .flatMap(polygons)
        .map((path) => path.map(read)),
    symbols: (kind: string) =>
      marks(kind)
        .flatMap((group) => [
          ...elements(group, 'circle').map((one) => [number(one, 'cx'), number(one, 'cy')]),
          ...polygons(group).map((path) => [0, 1].map((side) => mean(path.map((corner) => corner[side])))),
        ])
        .map(read),
  };
}

/** The texts that run off the picture or touch another. */
export function misplacedTexts(svg: string): string[] {
  const { boxes, width, height } = readDrawing(svg);
  const touch = (a, b): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isOutside = ({ left, right, top, bottom }): boolean => left < 0 || top < 0 || right > width || bottom > height;
  return boxes.filter((a) => isOutside(a) || boxes.some((b) => a !== b && touch(a, b))).map(({ text }) => text);
}
