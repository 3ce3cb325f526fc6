/** Stands for any run of spaces and tabs as a delimiter. */
export const whiteSpace = ' ';

/**
 * Text whose fields are parted by single spaces, as a parser of delimited text needs, and whose quotes are doubled
 * where R's `write.table` escapes them. Comment lines are emptied. An unfinished last line may be passed in again.
 */
export function squeeze(text: string): string {
  return text
    .replaceAll('\\"', '""')
    .replace(/^[ \t]*#[^\n]*(?=\n)|"[^"]*"?|^[ \t]+|[ \t]{2,}|\t| (?=\n)/gm, (found, at: number, whole: string) => {
      if (found[0] === '"') return found;
      return at === 0 || whole[at - 1] === '\n' || whole[at + found.length] === '\n' ? '' : ' ';
    });
}
