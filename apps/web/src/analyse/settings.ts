// The form is read off the core's schema, so a new option appears in it with its choices, default and description.
import type { FitOptions, Method } from '@expit/core';
import { groupOptions, hasDesign, intervalsOf, takesOption } from '@expit/core/internal';
import { groupingsOf } from '@expit/view';
import type * as z from 'zod';
import { typedNumber } from '../ui/typed-number.ts';

export type OptionName = keyof typeof groupOptions.shape;

/** What the form holds, as text. An option that is absent or empty is at its default. */
export type Settings = { readonly formula: string } & { readonly [Name in OptionName]?: string };

export interface OptionField {
  readonly name: OptionName;
  readonly type: string;
  readonly hint?: string;
  readonly standard: string;
  readonly choices?: readonly string[];
}

function describeField(name: OptionName, schema: z.ZodType): OptionField {
  const inner = 'unwrap' in schema ? (schema as z.ZodOptional<z.ZodType>).unwrap() : schema;
  const standard = String(schema.safeParse(undefined).data ?? '');
  return {
    name,
    type: inner.type,
    hint: schema.description ?? inner.description,
    standard,
    ...(inner.type === 'enum' && {
      choices: [...(standard ? [] : ['']), ...((inner as z.ZodEnum).options as string[])],
    }),
  };
}

export const optionFields = Object.entries(groupOptions.shape).map(([name, schema]) =>
  describeField(name as OptionName, schema),
);

export const GROUP_TERM_OPTIONS: readonly OptionName[] = ['priorSd', 'integration'];

export const DESIGN_OPTIONS: readonly OptionName[] = ['samplingWeights', 'cluster', 'strata', 'robust'];

const isDesigned = ({ samplingWeights, cluster, strata, robust }: Settings): boolean =>
  hasDesign({
    samplingWeights: samplingWeights || undefined,
    cluster: cluster || undefined,
    strata: strata || undefined,
    robust: robust === 'true',
  });

/**
 * The fields that the method and the formula have a use for. The others keep their text, for a return to them.
 * A design is never set aside like that: a method that cannot respect it is refused.
 */
export function fieldsFor(settings: Settings): OptionField[] {
  const implied = isDesigned(settings) ? 'mle' : 'bayes';
  const method: Method = groupOptions.shape.method.safeParse(settings.method || implied).data ?? implied;
  const hasGroups = groupingsOf(settings.formula).length > 0;
  const intervals = isDesigned(settings) ? ['wald'] : intervalsOf[method];
  const changes: Partial<Record<OptionName, Partial<OptionField>>> = {
    method: { standard: implied },
    interval: { choices: intervals, standard: intervals[0] },
    robust: { standard: 'false' },
  };
  const isUsed = (name: OptionName): boolean =>
    takesOption(method, name) && (hasGroups || !GROUP_TERM_OPTIONS.includes(name));
  return optionFields
    .filter(({ name }) => DESIGN_OPTIONS.includes(name) || isUsed(name))
    .map((field) => ({ ...field, ...changes[field.name] }));
}

/** The settings with one option changed, and without those that the change has overruled. */
export function withOption(settings: Settings, name: OptionName, text: string): Settings {
  const next = { ...settings, [name]: text };
  // Each method has its own kinds of interval, and a design has one method.
  if (name === 'method') return { ...next, interval: undefined };
  return DESIGN_OPTIONS.includes(name) && isDesigned(next) ? { ...next, method: 'mle', interval: undefined } : next;
}

/** The options that take several entries, which are typed with semicolons between them. */
const LISTS: readonly OptionName[] = ['prior', 'missing'];

function optionValue({ name, type }: OptionField, text: string): unknown {
  if (type === 'number') return typedNumber(text);
  if (type === 'boolean') return text === 'true';
  return LISTS.includes(name) && text.includes(';') ? text.split(';').flatMap((one) => one.trim() || []) : text;
}

/** The options that differ from their defaults. The core checks them. */
export function optionsOf(settings: Settings): FitOptions & { by?: string } {
  return Object.fromEntries(
    fieldsFor(settings).flatMap((field) => {
      const text = settings[field.name] ?? '';
      return text.trim() === '' || text === field.standard ? [] : [[field.name, optionValue(field, text)]];
    }),
  );
}

/** Equal for settings that give the same fit. */
export const settingsKey = (settings: Settings): string =>
  JSON.stringify([settings.formula.trim(), optionsOf(settings)]);
