// These are written out, and not made from a schema, so that `expit --help` loads none of the library.
import type { Command } from 'commander';

export const appended = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** The flags that say how to read a file. */
export const addReadingFlags = (command: Command): Command =>
  command
    .option('--sheet <name>', 'Sheet of a workbook, by name or number')
    .option('--encoding <name>', 'How the file stores text if not as UTF-8, as windows-1252')
    .option(
      '--missing <codes>',
      "Codes that stand for missing values, as '-99,9999' in all columns or 'age=98,99' in one; repeatable",
      appended,
    );
