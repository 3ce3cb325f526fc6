// The command and the program that give the same result as what is on screen.
import { compareOptions, parseOptions } from '@expit/core/internal';

type OptionValue = string | number | boolean | readonly (string | number)[] | undefined;

/** One analysis, as a front end holds it. */
export interface Analysis {
  readonly command: 'fit' | 'effects' | 'loo' | 'check' | 'compare';
  /** A file's name, or `example:wells`. */
  readonly data: string;
  /** One formula, or several for `compare`. */
  readonly formulas: readonly string[];
  /** Options by their names in the library. Those at their defaults are left out. */
  readonly options?: Readonly<Record<string, OptionValue>>;
}

/**
 * The flag that sets a library option.
 * @example
 * flagName('priorIntercept'); // '--prior-intercept'
 */
export const flagName = (option: string): string =>
  `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function changedOptions({ options = {} }: Pick<Analysis, 'options'>): Record<string, NonNullable<OptionValue>> {
  const defaults: Readonly<Record<string, unknown>> = parseOptions(compareOptions);
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) =>
      value === undefined || value === '' || value === defaults[name] ? [] : [[name, value]],
    ),
  );
}

const hexBytes = (character: string): string =>
  Array.from(new TextEncoder().encode(character), (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');

/** Quotes for a POSIX shell. Control characters are spelled out, so that pasting the line cannot act on them. */
function shellWord(text: string): string {
  if (/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(text)) return text;
  if (/\p{Cc}/u.test(text)) return `$'${text.replace(/['\\]/g, '\\$&').replace(/\p{Cc}/gu, hexBytes)}'`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function flagWords(name: string, value: NonNullable<OptionValue>): string[] {
  const flag = flagName(name);
  if (typeof value === 'boolean' && name !== 'event') return [value ? flag : flag.replace('--', '--no-')];
  return [value].flat().flatMap((one) => [flag, shellWord(String(one))]);
}

/**
 * The shell command for an analysis.
 * @example
 * commandLine({ command: 'fit', data: 'example:wells', formulas: ['switch ~ dist100'], options: { method: 'mle' } });
 * // expit fit example:wells 'switch ~ dist100' --method mle
 */
export function commandLine({ command, data, formulas, options }: Analysis): string {
  return shellCommand(command, [data, ...formulas], options);
}

/**
 * Any call of expit, quoted for a shell. The first operand is a file, and the rest are formulas.
 * @example
 * shellCommand('plot loss', [], { steepness: 7 }); // 'expit plot loss --steepness 7'
 */
export function shellCommand(command: string, operands: readonly string[], options?: Analysis['options']): string {
  // A leading dash would be read as a flag.
  const words = operands.map((operand, i) =>
    i === 0 ? operand.replace(/^-(?=.)/, './-') : operand.replace(/^-/, ' -'),
  );
  const flags = Object.entries(changedOptions({ options })).flatMap(([name, value]) => flagWords(name, value));
  return ['expit', command, ...words.map(shellWord), ...flags].join(' ');
}
