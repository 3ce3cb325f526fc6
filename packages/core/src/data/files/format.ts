import { ExpitError } from '../../runtime/errors.ts';
import { encodingOf, looseDecoder, notText } from './decode.ts';

export type Format = 'delimited' | 'json' | 'xlsx' | 'parquet' | 'stata' | 'spss' | 'sas' | 'gzip';

/** How many bytes from the start of a file `findFormat` needs. */
export const signatureLength = 512;

/** Formats that are not read: the bytes that they start with, what they are, and how to get a readable file. */
const refused: readonly [signatures: string[], what: string, remedy: string][] = [
  [
    ['\xd0\xcf\x11\xe0'],
    'an old Excel workbook (.xls), or one with a password',
    'Save it as .xlsx without a password, or as "CSV UTF-8".',
  ],
  [['**COMPRESSED**'], 'a SAS file from PROC CPORT', 'In SAS, write it with the XPORT engine, or as CSV.'],
  [
    [`${'\0'.repeat(12)}\xc2\xea\x81\x60`],
    'a SAS data set (.sas7bdat)',
    'In SAS, write a transport file (.xpt), or use PROC EXPORT with DBMS=CSV.',
  ],
  [['X\n\0\0', 'RDX2\n', 'RDX3\n'], 'an R data file', 'In R, load it and save the data frame with write.csv().'],
  [
    ['BZh91AY', '\xfd7zXZ', '\x28\xb5\x2f\xfd', '7z\xbc\xaf'],
    'compressed, or an R data file',
    'Unpack it first or, in R, load it and save the data frame with write.csv().',
  ],
  [['ARROW1', 'FEA1'], 'an Arrow (Feather) file', 'Save it as Parquet or CSV.'],
  [['%PDF-'], 'a PDF document', 'Copy its table into a spreadsheet and save that as CSV.'],
  [
    ['<!DOCTYPE', '<!doctype', '<html', '<?xml'],
    'a web page or XML, not a table',
    'Download the raw data file, or open this one in a spreadsheet and save it as CSV.',
  ],
];

/** The format of a file, from its first bytes. The name only settles whether text is JSON. */
export function findFormat(head: Uint8Array, { name = '', encoding }: { name?: string; encoding?: string }): Format {
  const start = String.fromCharCode(...head.subarray(0, signatureLength)).replace(/^\xef\xbb\xbf/, '');
  if (start.startsWith('PK\x03\x04')) return 'xlsx';
  if (start.startsWith('PAR1\x15') || (start.startsWith('PAR1') && /\.parquet$/i.test(name))) return 'parquet';
  if (start.startsWith('\x1f\x8b')) return 'gzip';
  if (/^\$FL[23]/.test(start)) return 'spss';
  if (start.startsWith('HEADER RECORD*******LIB')) return 'sas';
  const isOldStata = head[0] >= 102 && head[0] <= 115 && (head[1] === 1 || head[1] === 2) && head[2] === 1;
  if (isOldStata || start.startsWith('<stata_dta>')) return 'stata';
  for (const [signatures, what, remedy] of refused) {
    if (signatures.some((signature) => start.startsWith(signature))) {
      throw new ExpitError('unreadable-file', `The file is ${what}, which expit does not read. ${remedy}`);
    }
  }
  const text = looseDecoder(encodingOf(head, encoding)).decode(head.subarray(0, signatureLength));
  // UTF-16 without a byte-order mark, and most binary files, have a zero byte early on.
  if (text.split(/[\r\n]/, 1)[0].includes('\0')) throw notText(encoding);
  const looksLikeJson = /^\s*(?:\[\s*(?:[[{]|\]\s*$)|\{\s*["}])/.test(text);
  return looksLikeJson || /\.(?:json|jsonl|ndjson)(?:\.gz)?$/i.test(name) ? 'json' : 'delimited';
}
