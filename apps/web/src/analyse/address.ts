import { type OptionField, optionFields, optionsOf, type Settings } from './settings.ts';

export interface Address {
  readonly example: string;
  readonly settings: Partial<Settings>;
  readonly view?: string;
}

let lastWritten = '';

/** The analysis that the address asks for. */
export function readAddress(): Address {
  const query = new URLSearchParams(location.hash.replace(/^[^?]*/, ''));
  const names = ['formula', ...optionFields.map(({ name }) => name)];
  return {
    example: query.get('example') ?? 'wells',
    settings: Object.fromEntries([...query].filter(([name]) => names.includes(name))),
    view: query.get('view') ?? undefined,
  };
}

/** Whether the user has gone to a link for another analysis than the one on the page. */
export const isNewAddress = (): boolean => /^#\/\?.*example=/.test(location.hash) && location.hash !== lastWritten;

const isFreeText = ({ type }: OptionField): boolean => type === 'string' || type === 'union';

/** For the user's own data, everything that could hold a column's name or a value is left out. */
export function writeAddress(example: string | undefined, settings: Settings, view: string): void {
  const changed = optionsOf(settings);
  const query = new URLSearchParams(example ? { example, formula: settings.formula } : {});
  for (const field of optionFields) {
    if (field.name in changed && (example || !isFreeText(field))) query.set(field.name, settings[field.name] ?? '');
  }
  if (example && view !== 'curve') query.set('view', view);
  const hash = query.size > 0 ? `#/?${query}` : '#/';
  if (hash !== location.hash) history.replaceState(null, '', hash);
  lastWritten = location.hash;
}
