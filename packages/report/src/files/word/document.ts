import { Document, Footer, type IStylesOptions, Packer, PageNumber, Paragraph, type Table, TextRun } from 'docx';
import type { Block, Report } from '../../document.ts';
import { printable } from '../escape.ts';
import { titleOf, toneNames } from '../parts.ts';
import { wordFigure } from './figures.ts';
import { page } from './page.ts';
import { wordFacts, wordTable } from './tables.ts';

const [INK, QUIET] = ['1D232B', '4A515B'];
const TONE_COLOURS = { good: '00875F', warning: 'E09A12', bad: 'C8480A' };
const tight = { spacing: { before: 0, after: 0 } };

/** Sizes are in half-points. Named styles let an author restyle the whole at once. */
const styles: IStylesOptions = {
  default: {
    document: { run: { font: 'Arial', size: 20, color: INK }, paragraph: { spacing: { after: 120 } } },
    title: { run: { size: 30, bold: true }, paragraph: { spacing: { after: 200 } } },
    heading1: {
      run: { size: 24, bold: true, color: INK },
      paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 280, after: 100 } },
    },
  },
  paragraphStyles: [
    { id: 'Caption', name: 'caption', run: { size: 18 }, paragraph: { spacing: { before: 160, after: 80 } } },
    { id: 'Note', name: 'Note', run: { size: 17, color: QUIET } },
    { id: 'Cell', name: 'Cell', run: { size: 19 }, paragraph: tight },
    { id: 'Label', name: 'Label', basedOn: 'Cell', run: { color: QUIET } },
    { id: 'Code', name: 'Code', basedOn: 'Cell', run: { font: 'Courier New', size: 18 } },
    { id: 'Gap', name: 'Gap', run: { size: 10 }, paragraph: tight },
  ],
};

/** Word joins two tables that have no paragraph between them. */
const gap = (): Paragraph => new Paragraph({ style: 'Gap' });

/** Word would break a line between a hyphen and the number that it makes negative. */
const prose = (text: string): string => printable(text).replace(/(?<=[ (])-(?=\d)/g, '\u2212');

async function wordBlock(block: Block): Promise<(Paragraph | Table)[]> {
  switch (block.kind) {
    case 'heading':
      return [new Paragraph({ text: printable(block.text), heading: block.id === 'title' ? 'Title' : 'Heading1' })];
    case 'verdict': {
      const children = [
        new TextRun({ text: `${toneNames[block.tone]}. `, bold: true }),
        new TextRun(printable(block.text)),
      ];
      const left = { style: 'single', size: 24, space: 6, color: TONE_COLOURS[block.tone] } as const;
      return [new Paragraph({ children, border: { left }, indent: { left: 180 } })];
    }
    case 'facts':
      return block.facts.length > 0 ? [wordFacts(block), gap()] : [];
    case 'table': {
      const caption =
        block.caption && new Paragraph({ text: printable(block.caption), style: 'Caption', keepNext: true });
      return [...(caption ? [caption] : []), wordTable(block), gap()];
    }
    case 'figure':
      return wordFigure(block.plot);
    case 'sentence':
      return [new Paragraph(prose(block.text))];
    case 'note':
      return [new Paragraph({ text: prose(block.text), style: 'Note' })];
  }
}

export async function wordDocument(blocks: Report): Promise<Uint8Array<ArrayBuffer>> {
  const children: (Paragraph | Table)[] = [];
  for (const block of blocks) children.push(...(await wordBlock(block)));
  const number = new Paragraph({
    style: 'Note',
    alignment: 'center',
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const document = new Document({
    title: printable(titleOf(blocks)),
    creator: 'expit',
    lastModifiedBy: 'expit',
    styles,
    sections: [{ properties: { page }, footers: { default: new Footer({ children: [number] }) }, children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
