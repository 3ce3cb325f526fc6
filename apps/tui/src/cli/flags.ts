// Flags are made from the library's schemas, which alone say what an option means and which values it takes.
import { parseOptions, pickOptions } from '@expit/core/internal';
import { flagName } from '@expit/report';
import { type Command, Option } from 'commander';
import type * as z from 'zod';
import { addReadingFlags, appended } from './reading-flags.ts';
import { parseScenario, parseValues } from './scenario.ts';

type Property = z.core.JSONSchema.JSONSchema;

/** The flags of a call, by their names in the library. */
export interface Flags {
  readonly json?: boolean;
  readonly sheet?: string;
  readonly encoding?: string;
  readonly missing?: string[];
  readonly [option: string]: unknown;
}

export interface CsvFlags extends Flags {
  readonly csv?: boolean;
  readonly output?: string;
}

const isNumeric = ({ type }: Property): boolean => type === 'number' || type === 'integer';
const toNumber = (text: string): number => (text.trim() ? Number(text) : Number.NaN);

export function optionFor(name: string, property: Property): Option {
  const { description = '', default: fallback, enum: choices } = property;
  const flag = flagName(name);
  if (property.type === 'boolean') {
    if (fallback !== true) return new Option(flag, description);
    return new Option(
      flag.replace('--', '--no-'),
      `Turn off the default: ${description[0].toLowerCase()}${description.slice(1)}`,
    );
  }
  const isExplained = choices?.every((choice) => description.includes(String(choice)));
  const details = [choices && !isExplained && choices.join(', '), `${fallback ?? ''}` && `default: ${fallback}`];
  const help = `${description} (${details.filter(Boolean).join('; ')})`.replace(/ \(\)$/, '');
  if (property.type === 'object') {
    const takesLists = JSON.stringify(property.additionalProperties).includes('"array"');
    const example = takesLists ? 'age=30,40, group=b' : 'age=40, group=b';
    return new Option(`${flag} <values>`, `${help}. Write '${example}'`).argParser(
      takesLists ? parseValues : parseScenario,
    );
  }
  const list = [property, ...(property.anyOf ?? [])].find(({ type }) => type === 'array');
  if (list && isNumeric(list.items as Property)) {
    return new Option(`${flag} <n,...>`, help).argParser((text, earlier: number[] = []) => [
      ...earlier,
      ...text.split(',').map(toNumber),
    ]);
  }
  if (list) {
    const option = new Option(`${flag} <text>`, `${help}; repeatable`);
    return option.argParser(appended);
  }
  if (isNumeric(property)) return new Option(`${flag} <n>`, help).argParser(toNumber);
  return new Option(`${flag} <${choices ? 'name' : 'text'}>`, help);
}

/** Gives a command a flag for each option of a schema that it has no flag for yet. */
export function addFlags(
  command: Command,
  heading: string,
  schema: z.ZodObject,
  without: readonly string[] = [],
): void {
  const taken = [...without, ...command.options.map((option) => option.attributeName())];
  for (const [name, property] of Object.entries(schema.toJSONSchema({ io: 'input' }).properties ?? {})) {
    if (!taken.includes(name)) command.addOption(optionFor(name, property as Property).helpGroup(`${heading}:`));
  }
}

/** The flags that a schema describes. They are checked here, so that a wrong call fails before any data is read. */
export function optionsFrom<Schema extends z.ZodObject>(flags: Flags, schema: Schema): z.input<Schema> {
  const options = pickOptions(schema, flags);
  parseOptions(schema, options);
  return options;
}

export const DATA_HELP = 'A file, - for standard input, or a name such as example:wells';

export const FORMULA_HELP = "The model, in quotes, as 'y ~ x + group'";

export const addJsonFlag = (command: Command): Command => command.option('--json', 'Print one JSON object, unrounded');

export const addCsvFlags = (command: Command): Command =>
  command
    .addOption(new Option('--csv', 'Print CSV, unrounded').conflicts('json'))
    .addOption(new Option('--output <file>', 'Write that CSV to a file').conflicts('json'));

export const addTableArguments = (command: Command): Command =>
  addReadingFlags(command.argument('<DATA>', DATA_HELP).argument('<FORMULA>', FORMULA_HELP));

export const addFormulasArguments = (command: Command): Command =>
  addReadingFlags(command.argument('<DATA>', DATA_HELP).argument('<FORMULA...>', 'The models, each in quotes'));

export const addModelArguments = (command: Command): Command => addTableArguments(addJsonFlag(command));

/** Makes it a wrong call to give the flag for `name` with that for any of `others`. */
export function refuseTogether(command: Command, name: string, ...others: string[]): void {
  command.options.find((option) => option.attributeName() === name)?.conflicts(others);
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

/** Ends a command's help with examples, in which a line break continues the command. */
export function addExamples(command: Command, ...examples: string[]): void {
  const lines = examples.map((example) => `  ${pathOf(command)} ${example.replaceAll('\n', ' \\\n    ')}`);
  command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`).showHelpAfterError(`See ${pathOf(command)} --help.`);
}
