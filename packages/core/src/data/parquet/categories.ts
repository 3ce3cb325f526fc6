import { parquetHeader } from 'hyparquet/src/column.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import type { Compressors, FileMetaData } from 'hyparquet/src/index.js';
import { readPlain } from 'hyparquet/src/plain.js';
import { tidy } from '../cells/cells.ts';
import type { CategoricalColumn } from '../table.ts';

/** The texts in a column's dictionary pages. Arrow writes a factor's levels there, in their order. */
export function dictionaryTexts(
  file: ArrayBuffer,
  metadata: FileMetaData,
  name: string,
  compressors: Compressors,
): Set<string> {
  const [texts, decoder] = [new Set<string>(), new TextDecoder()];
  for (const { columns, num_rows } of metadata.row_groups) {
    const chunk = columns.find(({ meta_data }) => meta_data?.path_in_schema[0] === name)?.meta_data;
    if (chunk?.type !== 'BYTE_ARRAY' || num_rows === 0n) continue;
    const reader = { view: new DataView(file), offset: Number(chunk.dictionary_page_offset || chunk.data_page_offset) };
    const { dictionary_page_header: words, compressed_page_size, uncompressed_page_size } = parquetHeader(reader);
    if (!words) continue;
    const packed = new Uint8Array(file, reader.offset, compressed_page_size);
    const page = decompressPage(packed, uncompressed_page_size, chunk.codec, compressors);
    const view = new DataView(page.buffer, page.byteOffset, page.byteLength);
    for (const word of readPlain({ view, offset: 0 }, chunk.type, words.num_values, undefined)) {
      texts.add(tidy(decoder.decode(word)));
    }
  }
  return texts;
}

/** A factor with its levels in the order of `texts`, and any others after them. */
export function inOrder(column: CategoricalColumn, texts: ReadonlySet<string>): CategoricalColumn {
  const present = new Set(column.levels);
  const levels = [...new Set([...texts, ...present])].filter((text) => present.has(text));
  const codeOf = new Map(levels.map((text, code) => [text, code]));
  const newCodes = column.levels.map((text) => codeOf.get(text));
  return { ...column, levels, codes: column.codes.map((code) => newCodes[code] ?? -1) };
}
