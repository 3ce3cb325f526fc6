/** A number as people type it: a comma groups thousands where it can, and is otherwise the decimal mark. */
export function typedNumber(text: string): number {
  const typed = text.trim().replace('−', '-');
  if (typed === '') return Number.NaN;
  return Number(/^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed) ? typed.replaceAll(',', '') : typed.replace(',', '.'));
}
