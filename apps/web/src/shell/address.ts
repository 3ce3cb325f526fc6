// Places are told apart by the fragment, which works under any path and is never sent to a server.
import { type OptionField, optionFields, optionsOf, type Settings } from '../analyse/settings.ts';

/** The name of an example, or the id of one reading of the user's own file. */
export type DataKey = string | number;

/** No reading has this id. It stands for data that was open before a reload, or in another tab. */
const UNKNOWN_DATA = -1;

export interface Analysis {
  readonly data: DataKey;
  /** Without a formula, an example has its usual one, and the user's own data is not fitted yet. */
  readonly settings: Partial<Settings>;
  /** The view, and what was chosen within the views. */
  readonly choices: Readonly<Record<string, string | undefined>>;
}

export const isOwn = ({ data }: Analysis): boolean => typeof data === 'number';

const settingNames: readonly string[] = ['formula', ...optionFields.map(({ name }) => name)];

export function parseAnalysis(address: string): Analysis {
  const { example = 'wells', data, ...rest } = Object.fromEntries(new URLSearchParams(address.replace(/^[^?]*/, '')));
  const entries = Object.entries(rest);
  return {
    data: data === 'own' ? UNKNOWN_DATA : example,
    settings: Object.fromEntries(entries.filter(([name]) => settingNames.includes(name))),
    choices: Object.fromEntries(entries.filter(([name]) => !settingNames.includes(name))),
  };
}

const isFreeText = ({ type }: OptionField): boolean => type === 'string' || type === 'union';

/** Browsers store addresses. So for the user's own data, all that could hold a column's name or a value is left out. */
export function analysisAddress(analysis: Analysis): string {
  const { data, settings, choices } = analysis;
  const changed = optionsOf({ formula: '', ...settings });
  const options = optionFields
    .filter((field) => field.name in changed && !(isOwn(analysis) && isFreeText(field)))
    .map(({ name }) => [name, settings[name]]);
  const parts = isOwn(analysis)
    ? [['data', 'own'], ...options, ['view', choices.view]]
    : [['example', data], ['formula', settings.formula], ...options, ...Object.entries(choices)];
  return `#/?${new URLSearchParams(parts.filter(([, value]) => value !== undefined) as string[][])}`;
}

/** The lesson in an address such as `#/learn/curve`; empty for the first one, and undefined outside Learn. */
export const parseLesson = (address: string): string | undefined => /^#\/learn\/?([\w-]*)/.exec(address)?.[1];

export const lessonAddress = (lesson: string): string => (lesson ? `#/learn/${lesson}` : '#/learn');
