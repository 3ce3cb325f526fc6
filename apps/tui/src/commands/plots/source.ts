import type { PlotSources, SourceName } from '@expit/report';
import type { Command } from 'commander';
import type { Flags } from '../../cli/flags.ts';

/** How `expit plot` gets one kind of result. */
export interface Source<Result> {
  readonly example: string;
  /** Adds its arguments and flags. */
  readonly define: (command: Command) => void;
  /** `operands` are DATA and then each FORMULA. */
  readonly compute: (operands: readonly string[], flags: Flags) => Promise<Result> | Result;
}

export type Sources = { readonly [Name in SourceName]: Source<PlotSources[Name]> };
