import { parquetHeader } from 'hyparquet/src/column.js';
import type { ColumnMetaData, FileMetaData } from 'hyparquet/src/index.js';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { damaged } from '../files/damaged.ts';
import { checkFileSize, checkTableSize } from '../table-size.ts';

const codecs = ['UNCOMPRESSED', 'SNAPPY', 'GZIP', 'ZSTD'];

/** The unpacked size of a column chunk, from its pages, since those are the sizes that hyparquet allocates. */
function unpackedSize(file: ArrayBuffer, chunk: ColumnMetaData, rows: number): number {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const reader = { view: new DataView(file, start, Number(chunk.total_compressed_size)), offset: 0 };
  let [size, values] = [0, 0];
  while (values < rows) {
    const page = parquetHeader(reader);
    const count = (page.data_page_header ?? page.data_page_header_v2)?.num_values ?? 0;
    const words = page.dictionary_page_header?.num_values ?? 0;
    const sizes = [count, words, page.compressed_page_size, page.uncompressed_page_size];
    const v2 = page.data_page_header_v2;
    if (v2) sizes.push(v2.num_nulls, v2.definition_levels_byte_length, v2.repetition_levels_byte_length);
    if (!sizes.every((each) => each >= 0) || words > 8 * page.uncompressed_page_size) throw damaged('Parquet');
    reader.offset += page.compressed_page_size;
    size += page.uncompressed_page_size;
    values += count;
  }
  if (values !== rows) throw damaged('Parquet');
  return size;
}

/** Refuses a file that is too large once unpacked, or whose counts disagree, before any page is unpacked. */
export function checkParquet(file: ArrayBuffer, metadata: FileMetaData, flatNames: ReadonlySet<string>): void {
  checkTableSize(Number(metadata.num_rows), flatNames.size);
  let [rows, size] = [0, 0];
  for (const { num_rows, columns } of metadata.row_groups) {
    rows += Number(num_rows);
    for (const { meta_data: chunk } of columns) {
      if (!chunk || !flatNames.has(chunk.path_in_schema[0])) continue;
      if (!codecs.includes(chunk.codec)) {
        const message = `The Parquet file is compressed with ${chunk.codec ?? 'an unknown method'}, which expit does not read. Save it with snappy, zstd or gzip.`;
        throw new ExpitError('unreadable-file', message);
      }
      if (num_rows !== 0n) size += unpackedSize(file, chunk, Number(num_rows));
    }
  }
  if (rows !== Number(metadata.num_rows)) throw damaged('Parquet');
  checkFileSize(size, limits.fileBytes, 'bytes in the unpacked file');
}
