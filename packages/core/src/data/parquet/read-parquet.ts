import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
// The package's main entry imports Node's file system unless a bundler is told otherwise.
import {
  type Compressors,
  type FileMetaData,
  parquetMetadata,
  parquetRead,
  parquetSchema,
} from 'hyparquet/src/index.js';
import { tidy } from '../cells/cells.ts';
import { ColumnBuilder } from '../cells/column-builder.ts';
import { finishColumn } from '../cells/finish-column.ts';
import { isRowNamesHeading } from '../cells/table-builder.ts';
import { checkBytes, damaged } from '../files/damaged.ts';
import type { Column, Table } from '../table.ts';
import { checkTableSize } from '../table-size.ts';
import { checkParquet } from './checks.ts';

/** Snappy is built in. Each page is unpacked into the size that it declares, and no further. */
const compressors: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { out: new Uint8Array(length) }),
  ZSTD: (input, length) => decompress(input, new Uint8Array(length)),
};

async function readCells(file: ArrayBuffer, metadata: FileMetaData, name: string): Promise<ColumnBuilder> {
  const chunks: { rowStart: number; columnData: ArrayLike<unknown> }[] = [];
  await parquetRead({ file, metadata, compressors, columns: [name], onChunk: (chunk) => chunks.push(chunk) });
  const builder = new ColumnBuilder(Number(metadata.num_rows));
  for (const { columnData } of chunks.sort((a, b) => a.rowStart - b.rowStart)) {
    for (let i = 0; i < columnData.length; i++) {
      // A missing value is null. Undefined comes from an index past the end of a dictionary.
      if (columnData[i] === undefined) throw damaged('Parquet');
      builder.add(columnData[i]);
    }
  }
  if (builder.length !== Number(metadata.num_rows)) throw damaged('Parquet');
  return builder;
}

/** Lists and structures are not decoded: the column is there only to say why it cannot be used. */
function nestedCells(rowCount: number): ColumnBuilder {
  const builder = new ColumnBuilder(rowCount);
  for (let i = 0; i < rowCount; i++) builder.add(nestedCells);
  return builder;
}

/**
 * The table in a Parquet file, uncompressed or compressed with snappy, zstd or gzip.
 * @example
 * const table = await readParquet(bytes);
 */
export async function readParquet(bytes: Uint8Array): Promise<Table> {
  checkBytes(bytes);
  try {
    const file = (bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer;
    const metadata = parquetMetadata(file);
    const rowCount = Number(metadata.num_rows);
    const fields = parquetSchema(metadata).children;
    const flat = fields.filter(
      ({ children, element }) => children.length === 0 && element.repetition_type !== 'REPEATED',
    );
    const flatNames = new Set(flat.map(({ element }) => element.name));
    checkTableSize(rowCount, fields.length);
    checkParquet(file, metadata, flatNames);
    const columns: Column[] = [];
    for (const { name } of fields.map(({ element }) => element)) {
      const cells = flatNames.has(name) ? await readCells(file, metadata, name) : nestedCells(rowCount);
      columns.push({ ...finishColumn(tidy(name), cells), ...(isRowNamesHeading(name) && { isRowNames: true }) });
    }
    return { rowCount, columns };
  } catch (error) {
    throw damaged('Parquet', error);
  }
}
