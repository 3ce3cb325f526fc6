const MAX_LISTED = 10;

/** Joins as in "a, b and c", and counts what is past the tenth. */
export function listed(items: readonly (string | number)[], joint = ', '): string {
  const shown = items.slice(0, MAX_LISTED);
  if (items.length > MAX_LISTED) shown.push(`${items.length - MAX_LISTED} more`);
  return shown.length > 1
    ? `${shown.slice(0, -1).join(joint)}${joint === ', ' ? ' and ' : joint}${shown.at(-1)}`
    : shown.join('');
}

/** As in "row 3" and "rows 3 and 5". */
export const listedRows = (rows: readonly number[]): string => `${rows.length > 1 ? 'rows' : 'row'} ${listed(rows)}`;
