// Options as a form holds them: as text, which is read just as the flag of the same name would be.
import { parseOptions } from '@expit/core/internal';
import type { Analysis } from '@expit/report';
import type * as z from 'zod';
import { optionFor } from '../cli/flags.ts';

export type Texts = Readonly<Record<string, string | undefined>>;

export interface Setting {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** What it is when it is left blank. */
  readonly fallback?: string;
  /** Without these, it is typed. */
  readonly choices?: readonly string[];
  /** Its choices are the user's columns, which may be many, so one can be found by typing. */
  readonly isColumn?: boolean;
}

export interface Form {
  readonly title: string;
  /** Which settings there are may depend on the others. */
  readonly settings: (texts: Texts) => readonly Setting[];
}

type Property = z.core.JSONSchema.JSONSchema;

const described = new Map<z.ZodObject, Record<string, Property>>();

function propertyOf(schema: z.ZodObject, name: string): Property {
  if (!described.has(schema)) described.set(schema, schema.toJSONSchema({ io: 'input' }).properties as never);
  return described.get(schema)?.[name] as Property;
}

const textOf = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : [value ?? []].flat().join('; ');

/** An option, as its schema describes it. */
export function settingOf(schema: z.ZodObject, name: string, label: string, more: Partial<Setting> = {}): Setting {
  const { type, description, default: value, enum: values } = propertyOf(schema, name);
  const fallback = textOf(value ?? (type === 'boolean' ? false : undefined));
  const choices = type === 'boolean' ? ['no', 'yes'] : values && [...(fallback ? [] : ['']), ...values.map(String)];
  return { name, label, help: `${description}.`, fallback: fallback || undefined, choices, ...more };
}

export const amongColumns = (names: readonly string[], fallback = 'none'): Partial<Setting> => ({
  choices: ['', ...names],
  fallback,
  isColumn: true,
});

export const textsOf = (options: object): Texts =>
  Object.fromEntries(Object.entries(options).map(([name, value]) => [name, textOf(value)]));

function readText(name: string, property: Property, text: string): unknown {
  if (property.type === 'boolean') return text === 'yes';
  const { parseArg } = optionFor(name, property);
  if (!parseArg) return text;
  // Semicolons stand for a flag that is repeated. A level in a scenario may hold one.
  const parts = property.type === 'object' ? [text] : text.split(';');
  return parts.reduce<unknown>((earlier, part) => parseArg(part.trim(), earlier), undefined);
}

/** The options of a schema that the texts change. It throws if they are not valid. */
export function optionsOf<Schema extends z.ZodObject>(
  schema: Schema,
  texts: Texts,
): z.input<Schema> & Analysis['options'] {
  const entries = Object.keys(schema.shape).flatMap((name) => {
    const [text = '', property] = [texts[name], propertyOf(schema, name)];
    return text.trim() && text !== settingOf(schema, name, '').fallback ? [[name, readText(name, property, text)]] : [];
  });
  const options = Object.fromEntries(entries);
  parseOptions(schema, options);
  return options;
}
