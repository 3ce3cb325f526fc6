import { Gunzip } from 'fflate';
import { decompress } from 'fzstd';
// The package's main entry imports Node's file system unless a bundler is told otherwise.
import {
  type Compressors,
  type FileMetaData,
  parquetMetadata,
  parquetRead,
  parquetSchema,
} from 'hyparquet/src/index.js';
import { quoted, tidy } from '../cells/cells.ts';
import { ColumnBuilder } from '../cells/column-builder.ts';
import { finishColumn } from '../cells/finish-column.ts';
import { isRowNamesHeading } from '../cells/table-builder.ts';
import { checkBytes, damaged } from '../files/damaged.ts';
import type { Column, Table } from '../table.ts';
import { checkTableSize } from '../table-size.ts';
import { columnRoles, indexColumns } from './arrow-schema.ts';
import { dictionaryTexts, inOrder } from './categories.ts';
import { checkParquet } from './checks.ts';

/** A page may be several gzip members, of which `gunzipSync` would read only the first. */
function gunzip(input: Uint8Array, length: number): Uint8Array {
  const page = new Uint8Array(length);
  let filled = 0;
  const stream = new Gunzip((chunk) => {
    page.set(chunk, filled);
    filled += chunk.length;
  });
  const piece = 1 << 14;
  for (let at = 0; at < input.length; at += piece)
    stream.push(input.subarray(at, at + piece), at + piece >= input.length);
  return page.subarray(0, filled);
}

/** Snappy is built in. Each page is unpacked into the size that it declares, and no further. */
const compressors: Compressors = {
  GZIP: gunzip,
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

/** Durations and times of day are stored as ticks, whose length the numbers do not show. */
function withTimeProblem(column: Column): Column {
  const message = `Column ${quoted(column.name)} holds durations or times of day. Use a column of numbers, such as days or hours.`;
  return { ...column, problem: { code: 'invalid-cell', message, column: column.name } };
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
    const { categories, durations } = columnRoles(metadata);
    const index = indexColumns(metadata);
    for (const { name, logical_type, converted_type } of fields.map(({ element }) => element)) {
      const cells = flatNames.has(name) ? await readCells(file, metadata, name) : nestedCells(rowCount);
      let column = finishColumn(tidy(name), cells);
      if (column.kind === 'categorical' && categories.has(name)) {
        column = inOrder(column, dictionaryTexts(file, metadata, name, compressors));
      }
      const isTime = logical_type?.type === 'TIME' || converted_type?.startsWith('TIME_');
      if (isTime || durations.has(name)) column = withTimeProblem(column);
      columns.push(isRowNamesHeading(name) || index.includes(name) ? { ...column, isRowNames: true } : column);
    }
    return { rowCount, columns };
  } catch (error) {
    throw damaged('Parquet', error);
  }
}
