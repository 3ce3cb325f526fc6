import { ExpitError } from '../../runtime/errors.ts';

/** The error for a file that breaks the rules of its format. An `ExpitError` as the cause is kept as it is. */
export function damaged(format: string, cause?: unknown): ExpitError {
  if (cause instanceof ExpitError) return cause;
  const message = `The ${format} file is damaged or cut short. Copy or save it again, or save the data as CSV.`;
  return new ExpitError('unreadable-file', message);
}

/** Anything else would pass for a damaged file, or send the search for a zip's directory round for ever. */
export function checkBytes(bytes: unknown): void {
  if (bytes instanceof Uint8Array) return;
  throw new ExpitError(
    'invalid-data',
    'Give the file as a Uint8Array, as in new Uint8Array(await file.arrayBuffer()).',
  );
}
