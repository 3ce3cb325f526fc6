// The command and the program that give the same result as what is on screen.
import type { Scenario } from '@expit/core';
import { anovaOptions, compareOptions, fitOptions, parseOptions } from '@expit/core/internal';

type OptionValue = string | number | boolean | readonly (string | number)[] | Scenario | undefined;

/** One analysis, as a front end holds it. */
export interface Analysis {
  readonly command: 'fit' | 'effects' | 'loo' | 'check' | 'compare' | 'table' | 'anova';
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
function posixWord(text: string): string {
  if (/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(text)) return text;
  if (/\p{Cc}/u.test(text)) return `$'${text.replace(/['\\]/g, '\\$&').replace(/\p{Cc}/gu, hexBytes)}'`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Quotes for PowerShell, which takes curly quotes for straight ones. Ordinary text reads the same in cmd.exe. */
function powerShellWord(text: string): string {
  if (/^(?:[a-z][\w:./\\-]*|\d+(?:\.\d*[1-9])?)$/i.test(text) && !/^0\d/.test(text)) return text;
  const escaped = text
    .replace(/[`$"“”„]/g, '`$&')
    .replace(/\p{Cc}/gu, (control) => `$([char]${control.charCodeAt(0)})`);
  return `"${escaped}"`;
}

const quoters = { posix: posixWord, powershell: powerShellWord };
type ShellName = keyof typeof quoters;

export const isScenario = (value: unknown): value is Scenario => typeof value === 'object' && !Array.isArray(value);

/** A name or a value in `age=40, group=b`, quoted where it could be misread. */
function scenarioWord(text: string): string {
  const quote = ['"', "'", '`'].find((one) => !text.includes(one)) ?? '"';
  return /[=,"'`]|^\s|\s$/.test(text) ? quote + text + quote : text;
}

const scenarioFlag = (scenario: Scenario): string =>
  Object.entries(scenario)
    .map((pair) => pair.map((part) => scenarioWord(String(part))).join('='))
    .join(', ');

function flagWords(name: string, value: NonNullable<OptionValue>, shell: ShellName): string[] {
  const flag = flagName(name);
  if (typeof value === 'boolean' && name !== 'event') return [value ? flag : flag.replace('--', '--no-')];
  return [isScenario(value) ? scenarioFlag(value) : value].flat().flatMap((one) => [flag, quoters[shell](String(one))]);
}

/**
 * The shell command for an analysis.
 * @example
 * commandLine({ command: 'fit', data: 'example:wells', formulas: ['switch ~ dist100'], options: { method: 'mle' } });
 * // expit fit example:wells 'switch ~ dist100' --method mle
 */
export function commandLine({ command, data, formulas, options = {} }: Analysis, shell: ShellName = 'posix'): string {
  // Tests have no intervals and no draws, so their command has no flags for those.
  const isTaken = ([name]: readonly [string, unknown]): boolean =>
    command !== 'anova' || name in anovaOptions.shape || !(name in fitOptions.shape);
  return shellCommand(command, [data, ...formulas], Object.fromEntries(Object.entries(options).filter(isTaken)), shell);
}

/**
 * Any call of expit, quoted for a shell. The first operand is a file, and the rest are formulas.
 * @example
 * shellCommand('plot loss', [], { steepness: 7 }); // 'expit plot loss --steepness 7'
 */
export function shellCommand(
  command: string,
  operands: readonly string[],
  options?: Analysis['options'],
  shell: ShellName = 'posix',
): string {
  // A leading dash would be read as a flag.
  const words = operands.map((operand, i) =>
    i === 0 ? operand.replace(/^-(?=.)/, './-') : operand.replace(/^-/, ' -'),
  );
  const flags = Object.entries(changedOptions({ options })).flatMap(([name, value]) => flagWords(name, value, shell));
  return ['expit', command, ...words.map(quoters[shell]), ...flags].join(' ');
}
