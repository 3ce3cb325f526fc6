// PNG in Node, by resvg with a font of our own, so that it looks the same on every machine.
/// <reference types="node" />
// biome-ignore lint/correctness/noNodejsModules: only Node resolves to this file
import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Picture, Shape } from '../../layout/shapes.ts';
import { svgOf } from '../svg.ts';

/** The build copies these beside this file, and a bundle must copy them beside itself. */
const asset = (name: string): Promise<Uint8Array> => readFile(new URL(`png-assets/${name}`, import.meta.url));

async function start(): Promise<Uint8Array[]> {
  await initWasm(asset('resvg.wasm'));
  return Promise.all(['Arimo-Regular.ttf', 'Arimo-Bold.ttf'].map(asset));
}

let fonts: Promise<Uint8Array[]> | undefined;

/** Arimo has the Latin, Greek, Cyrillic and Hebrew alphabets, punctuation, and the commonest signs. */
const OUTSIDE_FONT = /[^ -\u052f\u0591-\u05f4\u1d00-\u20be\u2100-\u214f←-↕∂∆∏∑−√∞∩∫≈≠≡≤≥■□▲▼○●♀♂]/u;

const textsOf = (shape: Shape): string[] =>
  shape.kind === 'group' ? shape.shapes.flatMap(textsOf) : shape.kind === 'text' ? [shape.text] : [];

/** The first character of a picture that would be drawn as an empty box. */
export const missingCharacter = ({ shapes }: Picture): string | undefined =>
  OUTSIDE_FONT.exec(shapes.flatMap(textsOf).join(''))?.[0];

export async function rasterise(picture: Picture, zoom: number): Promise<Uint8Array> {
  fonts ??= start();
  const font = { fontBuffers: await fonts, defaultFontFamily: 'Arimo' };
  const fitTo = { mode: 'width', value: Math.round(picture.width * zoom) } as const;
  const renderer = new Resvg(svgOf(picture), { font, fitTo, background: 'white' });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
