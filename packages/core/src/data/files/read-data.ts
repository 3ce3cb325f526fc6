import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { CsvReader } from '../csv/reader.ts';
import type { Table } from '../table.ts';
import { checkFileSize } from '../table-size.ts';
import { isRecord } from '../to-table.ts';
import { chunksOf, type DataSource, joinChunks, utf8Decoder } from './chunks.ts';
import { type Format, findFormat } from './format.ts';
import { readJson } from './json.ts';

export type { DataSource };

export interface ReadOptions {
  /** The file's name. The format is found from the content, so this is only a hint. */
  readonly name?: string;
  /** The sheet of a workbook, by name or by number from 1. */
  readonly sheet?: string | number;
  /** The bytes in a stream, for progress and for refusing too large a file at once. */
  readonly size?: number;
  /** Called with the fraction read so far when the size is known, and with 1 at the end. */
  readonly onProgress?: (fraction: number) => void;
}

interface Sink {
  write(chunk: Uint8Array): void;
  finish(): Table | Promise<Table>;
}

async function readWhole(format: Format, bytes: Uint8Array, sheet?: string | number): Promise<Table> {
  if (format === 'xlsx') return (await import('../xlsx/read-xlsx.ts')).readXlsx(bytes, { sheet });
  if (format === 'parquet') return (await import('../parquet/read-parquet.ts')).readParquet(bytes);
  if (format === 'stata') return (await import('../stata/read-stata.ts')).readStata(bytes);
  const decode = utf8Decoder();
  return readJson((decode(bytes) + decode()).trimStart());
}

function sinkFor(format: Format, size: number, sheet?: string | number): Sink {
  if (sheet !== undefined && format !== 'xlsx') {
    throw new ExpitError(
      'invalid-option',
      'Only an Excel workbook has sheets, and this file is not one. Leave out the sheet.',
    );
  }
  if (format === 'delimited') {
    const [reader, decode] = [new CsvReader(), utf8Decoder()];
    return {
      write: (chunk) => reader.write(decode(chunk), size && chunk.length / size),
      finish: () => {
        reader.write(decode());
        return reader.finish();
      },
    };
  }
  const chunks: Uint8Array[] = [];
  let received = 0;
  return {
    write: (chunk) => {
      received += chunk.length;
      if (format === 'json') checkFileSize(Math.max(size, received), limits.markupBytes, 'bytes of JSON');
      // A stream may fill the same buffer again.
      chunks.push(new Uint8Array(chunk));
    },
    finish: () => readWhole(format, joinChunks(chunks.splice(0)), sheet),
  };
}

/**
 * The table in a file: delimited text, JSON, xlsx, Parquet or Stata. Delimited text is read as it arrives, and the
 * reader of a binary format is loaded only when a file needs it.
 * @example
 * const table = await readData(file, { onProgress: (fraction) => console.log(fraction) }); // a File in a browser
 */
export async function readData(source: DataSource, options: ReadOptions = {}): Promise<Table> {
  if (!isRecord(options as unknown)) throw new ExpitError('invalid-option', 'The options must be an object.');
  const size =
    source instanceof Uint8Array ? source.length : source instanceof Blob ? source.size : (options.size ?? 0);
  checkFileSize(size);
  let sink: Sink | undefined;
  let done = 0;
  for await (const chunk of chunksOf(source)) {
    sink ??= sinkFor(findFormat(chunk, options.name), size, options.sheet);
    sink.write(chunk);
    done += chunk.length;
    if (done < size) options.onProgress?.(done / size);
  }
  const table = await (sink as Sink).finish();
  options.onProgress?.(1);
  return table;
}
