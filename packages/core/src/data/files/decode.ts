// Node 20's own decoder takes Windows-1252 for Latin-1. This one follows the WHATWG Encoding Standard everywhere.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ExpitError } from '../../runtime/errors.ts';
import { quoted } from '../cells/cells.ts';

/** Adds the encodings of Chinese, Japanese and Korean to the decoder. Their tables are large, and seldom needed. */
export const loadAllEncodings = (): Promise<unknown> => import('@exodus/bytes/encoding.js');

export const encodingRemedy =
  'Name its encoding with the "encoding" option, as in --encoding windows-1252 for Western European text';

export function notText(encoding = 'UTF-8'): ExpitError {
  const message = `The file is not ${encoding} text. ${encodingRemedy}, or save it from Excel as "CSV UTF-8".`;
  return new ExpitError('unreadable-file', message, { option: 'encoding' });
}

export const isEncoding = (name: unknown): name is string =>
  typeof name === 'string' && (normalizeEncoding(name) ?? 'replacement') !== 'replacement';

export function checkEncoding(name: unknown): void {
  if (name === undefined || isEncoding(name)) return;
  const message = `There is no encoding ${quoted(String(name))}. Use a name such as utf-8, windows-1252, macintosh or shift_jis.`;
  throw new ExpitError('invalid-option', message, { option: 'encoding' });
}

export type Decoder = InstanceType<typeof TextDecoder>;

/** A decoder that gives U+FFFD for bytes that are not text in its encoding. */
export const looseDecoder = (encoding: string): Decoder => new TextDecoder(encoding);

/** The encoding of a text file: that of its byte-order mark, or else the one that was given. */
export const encodingOf = (head: Uint8Array, given = 'utf-8'): string => getBOMEncoding(head) ?? given;

/** A function that turns each chunk of a file into text. Call it with no chunk at the end. */
export function chunkDecoder(encoding: string): (chunk?: Uint8Array) => string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (chunk) => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw notText(decoder.encoding.replace('utf', 'UTF'));
    }
  };
}
