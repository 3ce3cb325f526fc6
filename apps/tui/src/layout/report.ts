import type { Block, Report, Tone } from '@expit/report';
import { layoutPlot } from './plot/plot.ts';
import { layoutTable } from './table.ts';
import { BOLD, DIM, hanging, type Line, padEnd, paragraph, type Span, widest } from './text.ts';
import { visible } from './visible.ts';

const signs: Readonly<Record<Tone, Span>> = {
  good: { text: '✓ ', color: 'green' },
  warning: { text: '! ', color: 'yellow', bold: true },
  bad: { text: '✗ ', color: 'red', bold: true },
};

export function layoutBlock(block: Block, width: number): Line[] {
  switch (block.kind) {
    case 'heading':
      return paragraph(block.text.replace(/\s+/g, ' '), width, BOLD);
    case 'verdict':
      return hanging(signs[block.tone], block.text, width, block.tone === 'bad' ? BOLD : undefined);
    case 'facts': {
      const labels = block.facts.map(({ label }) => visible(label));
      const indent = widest(labels) + 2;
      return block.facts.flatMap(({ text }, i) => hanging({ ...DIM, text: padEnd(labels[i], indent) }, text, width));
    }
    case 'table':
      return layoutTable(block, width);
    case 'figure':
      return layoutPlot(block.plot, { width });
    case 'sentence':
      return hanging({ ...DIM, text: '• ' }, block.text, width);
    case 'note':
      return paragraph(block.text, width, DIM);
  }
}

/** A report within `width` columns. Blank lines part the blocks, except within a list of verdicts or sentences. */
export function layoutReport(report: Report, width: number): Line[] {
  return report.flatMap((block, i) => {
    const continuesList = ['verdict', 'sentence'].includes(block.kind) && report[i - 1]?.kind === block.kind;
    return [...(i === 0 || continuesList ? [] : [[]]), ...layoutBlock(block, width)];
  });
}
