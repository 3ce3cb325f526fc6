import { checkLimit } from '@expit/core/internal';
import { Refusal } from '../problems.ts';
import { tableFields } from '../routes.ts';
import type { Limits } from '../settings.ts';

type Fields = Record<string, unknown>;

const MAX_NESTING = 32;
/** Room beside the rows for the options and a saved model. */
const OTHER_VALUES = 10_000;

/** A few bytes of JSON can stand for a far larger object, so the structure is counted before it is built. */
function checkStructure(text: string, { rows, tableCells }: Limits): void {
  let [depth, deepest, containers, commas] = [0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ',') commas++;
    else if (character === '{' || character === '[') {
      containers++;
      deepest = Math.max(deepest, ++depth);
    } else if (character === '}' || character === ']') depth--;
  }
  checkLimit(deepest, MAX_NESTING, 'levels of nesting in the JSON', 'Send the data as flat rows or columns.');
  if (containers > rows + OTHER_VALUES) checkLimit(containers, rows, 'rows and lists in the JSON', 'Send fewer rows.');
  if (commas > tableCells + OTHER_VALUES)
    checkLimit(commas, tableCells, 'values in the JSON', 'Send fewer rows or columns.');
}

const countValues = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum, inner) => sum + countValues(inner), 1)
    : 1;

export function jsonFields(text: string, limits: Limits): Fields {
  checkStructure(text, limits);
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    const message = `The body is not valid JSON (${(error as Error).message}). Correct it, or send CSV as text/csv.`;
    throw new Refusal(400, 'invalid-request', message);
  }
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
    throw new Refusal(
      400,
      'invalid-request',
      'The body must be a JSON object, such as { "formula": "y ~ x", "data": [...] }.',
    );
  }
  // A schema describes every wrong value that it meets, which for a long list takes more memory than the data.
  const others = Object.keys(fields).flatMap((name) => (tableFields.includes(name) ? [] : [(fields as Fields)[name]]));
  checkLimit(
    countValues(others),
    OTHER_VALUES,
    'values in the options and the model',
    'Send shorter lists or a smaller model.',
  );
  return fields as Fields;
}
