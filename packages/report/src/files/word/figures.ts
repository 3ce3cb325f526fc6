import { ImageRun, Paragraph, TextRun } from 'docx';
import type { Picture } from '../../layout/shapes.ts';
import type { Plot } from '../../plots/plot.ts';
import { printable } from '../escape.ts';
import { figurePicture } from '../figure.ts';
import { pngOf } from '../png/png.ts';
import { svgOf } from '../svg.ts';
import { TALLEST_FIGURE } from './page.ts';

/** Word draws the SVG. The PNG is for programs that do not, and need only be sharp on a screen. */
const FALLBACK_DPI = 144;

/** A plot whose rows overflow a page is continued on the next, against the same axis. */
function pagesOf(plot: Plot): Picture[] {
  const picture = figurePicture(plot, { title: '', note: '' });
  const [first, last] = plot.y.domain;
  const count = last - first;
  if (picture.height <= TALLEST_FIGURE || !plot.y.categories || count < 2) return [picture];
  const pages = Math.ceil(picture.height / TALLEST_FIGURE);
  const cut = first + Math.ceil(count / pages);
  // A heading stays with its rows.
  const middle = plot.y.roles?.[cut - 0.5] === 'heading' && cut - first > 1 ? cut - 1 : cut;
  const parts = [[first, middle] as const, [middle, last] as const];
  return parts.flatMap((domain) => pagesOf({ ...plot, y: { ...plot.y, domain } }));
}

export async function wordFigure(plot: Plot): Promise<Paragraph[]> {
  const [title, note] = [plot.title, plot.note ?? ''].map(printable);
  const pictures = pagesOf(plot);
  const paragraphs: Paragraph[] = [];
  for (const picture of pictures) {
    const image = new ImageRun({
      type: 'svg',
      data: new TextEncoder().encode(svgOf(picture)),
      fallback: { type: 'png', data: await pngOf(picture, FALLBACK_DPI) },
      transformation: { width: picture.width, height: picture.height },
      altText: { name: title, title, description: note },
    });
    paragraphs.push(new Paragraph({ children: [image], style: 'Cell', keepNext: picture === pictures.at(-1) }));
  }
  const caption = [new TextRun(`${title}. `), new TextRun({ text: note, color: '4A515B' })];
  return [...paragraphs, new Paragraph({ style: 'Caption', children: caption, spacing: { before: 0, after: 200 } })];
}
