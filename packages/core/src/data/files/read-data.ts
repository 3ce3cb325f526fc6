import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { CsvReader } from '../csv/reader.ts';
import { declareMissing } from '../missing/declare-missing.ts';
import { type MissingCodes, missingRules, parseRule } from '../missing/option.ts';
import type { Table } from '../table.ts';
import { checkFileSize } from '../table-size.ts';
import { isRecord } from '../to-table.ts';
import { chunksOf, type DataSource } from './chunks.ts';
import { checkEncoding, chunkDecoder, encodingOf, loadAllEncodings } from './decode.ts';
import { type Format, findFormat } from './format.ts';
import { readJson } from './json.ts';
import { unpack } from './unpack.ts';

export type { DataSource };

export interface ReadOptions {
  /** The file's name. The format is found from the content, so this is only a hint. */
  readonly name?: string;
  /** The sheet of a workbook, by name or by number from 1. */
  readonly sheet?: string | number;
  /** How the file stores text, as in `windows-1252`. By default UTF-8, or what the file itself declares. */
  readonly encoding?: string;
  /** Codes that stand for missing values, as `'-99,9999'` for all columns or `'age=98,99'` for one. */
  readonly missing?: MissingCodes;
  /** The bytes in a stream, for progress and for refusing too large a file at once. */
  readonly size?: number;
  /** Called with the fraction read so far when the size is known, and with 1 at the end. */
  readonly onProgress?: (fraction: number) => void;
}

type Chunks = AsyncIterable<Uint8Array>;

async function readDelimited(chunks: Chunks, encoding: string, size: number): Promise<Table> {
  const [reader, decode] = [new CsvReader(), chunkDecoder(encoding)];
  for await (const chunk of chunks) reader.write(decode(chunk), size && chunk.length / size);
  reader.write(decode());
  return reader.finish();
}

async function allBytes(chunks: Chunks, format: Format, size: number): Promise<Uint8Array> {
  let bytes = new Uint8Array(Math.max(size, 0));
  let received = 0;
  for await (const chunk of chunks) {
    const needed = received + chunk.length;
    if (format === 'json') checkFileSize(Math.max(size, needed), limits.markupBytes, 'bytes of JSON');
    if (needed > bytes.length) {
      const larger = new Uint8Array(Math.min(2 * needed, limits.fileBytes));
      larger.set(bytes.subarray(0, received));
      bytes = larger;
    }
    bytes.set(chunk, received);
    received = needed;
  }
  return bytes.subarray(0, received);
}

async function readWhole(format: Format, bytes: Uint8Array, options: ReadOptions): Promise<Table> {
  if (format === 'xlsx') return (await import('../xlsx/read-xlsx.ts')).readXlsx(bytes, options);
  if (format === 'parquet') return (await import('../parquet/read-parquet.ts')).readParquet(bytes);
  if (format === 'stata') return (await import('../stata/read-stata.ts')).readStata(bytes, options);
  if (format === 'spss') return (await import('../spss/read-spss.ts')).readSpss(bytes, options);
  if (format === 'sas') return (await import('../sas/read-sas.ts')).readSas(bytes, options);
  const decode = chunkDecoder(encodingOf(bytes, options.encoding));
  return readJson((decode(bytes) + decode()).trimStart());
}

async function* startingWith(head: Uint8Array, rest: Chunks): AsyncGenerator<Uint8Array> {
  yield head;
  yield* rest;
}

/** `size` is 0 if it is not known. */
async function readChunks(
  source: AsyncGenerator<Uint8Array>,
  size: number,
  options: ReadOptions,
  isUnpacked = false,
): Promise<Table> {
  try {
    const head: Uint8Array = (await source.next()).value;
    const chunks = startingWith(head, source);
    const format = findFormat(head, options);
    if (format === 'gzip') {
      if (isUnpacked) throw new ExpitError('unreadable-file', 'The file is compressed twice. Unpack it first.');
      const unpacked = chunksOf(unpack(chunks, 'gzip', 'gzip'), 'bytes in the unpacked file');
      return await readChunks(unpacked, 0, options, true);
    }
    if (options.sheet !== undefined && format !== 'xlsx') {
      const message = 'Only an Excel workbook has sheets, and this file is not one. Leave out the sheet.';
      throw new ExpitError('invalid-option', message);
    }
    if (format === 'delimited') return await readDelimited(chunks, encodingOf(head, options.encoding), size);
    return await readWhole(format, await allBytes(chunks, format, size), options);
  } finally {
    // Closes a stream that was refused before its end.
    await source.return(undefined);
  }
}

async function* withProgress(chunks: Chunks, size: number, { onProgress }: ReadOptions): AsyncGenerator<Uint8Array> {
  let done = 0;
  for await (const chunk of chunks) {
    yield chunk;
    done += chunk.length;
    if (done < size) onProgress?.(done / size);
  }
}

/**
 * The table in a file: delimited text, JSON, xlsx, Parquet, Stata, SPSS or SAS transport, with or without gzip.
 * Delimited text is read as it arrives, and the reader of a binary format is loaded only when a file needs it.
 * @example
 * const table = await readData(file, { onProgress: (fraction) => console.log(fraction) }); // a File in a browser
 */
export async function readData(source: DataSource, options: ReadOptions = {}): Promise<Table> {
  if (!isRecord(options as unknown)) throw new ExpitError('invalid-option', 'The options must be an object.');
  // A wrong call fails before any data is read.
  checkEncoding(options.encoding);
  missingRules(options.missing).forEach(parseRule);
  if (options.encoding) await loadAllEncodings();
  const size =
    source instanceof Uint8Array ? source.length : source instanceof Blob ? source.size : (options.size ?? 0);
  checkFileSize(size);
  const table = await readChunks(withProgress(chunksOf(source), size, options), size, options);
  options.onProgress?.(1);
  return declareMissing(table, options.missing);
}
