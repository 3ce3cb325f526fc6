import { Sorter } from '../numeric/sorter.ts';

/** What is left of a level without its final period, repeated spaces and compatibility forms. */
export function plainForm(text: string): string {
  if (/^[\w:/+-]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})\.$/u, '');
}

/** The plain form without its letter case. */
export const looseForm = (text: string): string => plainForm(text).toLowerCase();

/** Whether letter case is only style here: in `Yes` and `NEW YORK`, but not in the genotype `Aa` or the unit `mM`. */
export function isOrdinaryWording(text: string): boolean {
  const hasOddCase = /\p{Ll}\p{Lu}/u.test(text);
  return (
    !hasOddCase &&
    (/^(?:no|ja|s[ií]|ok|[ynmft])\.?$/i.test(text.normalize('NFKC')) || /(\p{L})(?!\1\1)\p{L}{2}/iu.test(text))
  );
}

function sortKey(text: string): string {
  const form = looseForm(text);
  return /^[ -~]*$/.test(form) ? form : form.normalize('NFD').replace(/\p{M}/gu, '');
}

const NUMBER = /([<≤>≥]=? ?)?(\d+)(\.\d+)?/g;
/** More texts than this are identifiers, whose order is not worth reading their numbers for. */
const MOST_NUMBERED = 10_000;

/** A key under which numbers rise by value: each starts with its count of digits, and `<40` comes just before `40`. */
function numberedKey(text: string): string {
  const key = sortKey(text);
  const numbered = key.replace(NUMBER, (_, sign = '', whole: string, fraction = '') => {
    const digits = whole.replace(/^0+/, '');
    const side = sign === '' ? '\x02' : /[<≤]/.test(sign) ? '\x01' : '\x03';
    return `0${String.fromCharCode(digits.length)}${digits}${fraction}${side}`;
  });
  return `${numbered}\0${key}`;
}

/** Seven ASCII characters fit the digits of a number. */
const LEADING_CHARACTERS = 7;

/** Numbers that never fall as the keys rise, from the first characters after those that all keys share. */
function leadingNumbers(keys: readonly string[]): Float64Array {
  let shared = keys[0]?.slice(0, 100) ?? '';
  for (const key of keys) while (!key.startsWith(shared)) shared = shared.slice(0, -1);
  return new Float64Array(keys.length).map((_, index) => {
    let number = 0;
    for (let i = 0, code = 0; i < LEADING_CHARACTERS; i++) {
      if (code < 127) code = Math.min(127, keys[index].charCodeAt(shared.length + i) || 0);
      number = 128 * number + code;
    }
    return number;
  });
}

/** The indices of `texts` in the order of levels, and the key of each text. Texts with one loose form have one key. */
export function levelOrder(texts: readonly string[]): { order: Int32Array; keys: string[] } {
  const keys = texts.map(texts.length > MOST_NUMBERED ? sortKey : numberedKey);
  const compare = (a: number, b: number): number =>
    keys[a] < keys[b] ? -1 : keys[a] !== keys[b] ? 1 : texts[a] < texts[b] ? -1 : +(texts[a] > texts[b]);
  // Numbers sort several times faster than texts, which are then compared only within ties.
  const { sorted, order } = new Sorter(keys.length).sort(leadingNumbers(keys));
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (sorted[end] === sorted[start]) end++;
    if (end > start + 1) order.subarray(start, end).sort(compare);
  }
  return { order, keys };
}

/**
 * Texts in the order of factor levels: by code unit, ignoring case and accents, so the same in every locale. Numbers
 * in them rise by value.
 * @example
 * sortLevels(['b', 'C', 'a']); // ['a', 'b', 'C']
 * sortLevels(['120+', '40-79', '<40']); // ['<40', '40-79', '120+']
 */
export function sortLevels(texts: Iterable<string>): string[] {
  const list = Array.from(texts ?? [], String);
  return Array.from(levelOrder(list).order, (index) => list[index]);
}
