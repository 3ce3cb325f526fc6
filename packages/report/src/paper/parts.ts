import type { Omission } from '@expit/core';
import { type Block, type FigureBlock, figure, heading, note } from '../document.ts';
import type { Plot } from '../plots/plot.ts';

const isOmitted = (part: object): part is Omission => 'omitted' in part;

/** A result, or undefined if it was left out. */
export const found = <Result extends object>(part: Result | Omission | null): Result | undefined =>
  part === null || isOmitted(part) ? undefined : part;

/** The blocks of a result, or a note of why there is none. */
export const orReason = <Result extends object>(
  part: Result | Omission,
  what: string,
  blocks: (result: Result) => readonly Block[],
): readonly Block[] =>
  isOmitted(part) ? [note('omitted', `The report has no ${what}. ${part.omitted}`)] : blocks(part);

/** A heading over some blocks, or nothing if there are none. */
export const section = (title: string, blocks: readonly Block[]): Block[] =>
  blocks.length > 0 ? [heading(title, 'section'), ...blocks] : [];

/** A plot's own title is its formula, which a report has given already. */
export const captioned = (id: string, title: string, plot: Plot): FigureBlock => figure(id, { ...plot, title });

/** Gives the tables that have no caption one. */
export const withCaption = (blocks: readonly Block[], caption: string): Block[] =>
  blocks.map((block) => (block.kind === 'table' ? { caption, ...block } : block));
