import { applicableOptions } from '@expit/core/internal';
import { type Analysis, shellCommand } from '@expit/report';
import { BOLD, type Line, textWidth, wrap } from '../layout/text.ts';
import type { Draft, Session } from './session.ts';

const isWindows = process.platform === 'win32';
export const SHELL = isWindows ? 'powershell' : 'posix';
export const SHELL_NAME = isWindows ? 'PowerShell' : 'a shell';

/** A call of expit, quoted for this system's shell. */
export const localCommand = (command: string, operands: readonly string[], options?: Analysis['options']): string =>
  shellCommand(command, operands, options, SHELL);

/** A command on the open data and some models, which have the same options. */
export function modelCommand(
  { data }: Session,
  command: string,
  drafts: readonly Draft[],
  extra: Analysis['options'] = {},
): string {
  const operands = [data?.source ?? '', ...drafts.map(({ formula }) => formula)];
  return localCommand(command, operands, {
    ...data?.reading,
    ...applicableOptions(drafts[0]?.options ?? {}),
    ...extra,
  });
}

/** One command for several models if their options are the same, and otherwise any `apart` for each. */
export function modelsCommands(
  session: Session,
  together: string,
  apart: string | null,
  drafts: readonly Draft[],
): string[] {
  const flags = new Set(drafts.map((draft) => modelCommand(session, '', [{ ...draft, formula: '' }])));
  if (flags.size === 1) return [modelCommand(session, together, drafts)];
  return apart ? drafts.map((draft) => modelCommand(session, apart, [draft])) : [];
}

/** A word of the shell, with any flag that it is the value of. */
const SHELL_WORD = isWindows
  ? /(?:--[\w-]+ (?!--))?(?:"(?:[^"`]|`.)*"|\S+)/g
  : /(?:--[\w-]+ (?!--))?(?:\$'(?:[^'\\]|\\.)*'|'[^']*'|\\.|[^\s'])+/g;
const CONTINUES = isWindows ? '`' : '\\';

/** A command folded as its shell folds one, so that it still runs when it is copied from the screen. */
export function layoutCommand(command: string, width: number): Line[] {
  const rows: string[] = [];
  for (const [word] of command.matchAll(SHELL_WORD)) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && textWidth(longer) <= width - 2) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  // A formula that is wider than the screen folds inside its quotes, where a new line is as good as a space.
  return rows
    .flatMap((row, i) => wrap(i < rows.length - 1 ? `${row}\u00a0${CONTINUES}` : row, width))
    .map((text) => [{ ...BOLD, text: text.replace(/\u00a0(?=[\\`]$)/, ' ') }]);
}
