import { strToU8, unzipSync, zipSync } from 'fflate';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { checkFileSize, checkTableSize } from '../table-size.ts';

const decoder = new TextDecoder();
const isMarkup = (name: string): boolean => /\.(?:xml|rels)$/.test(name);

/** The XML parts of a workbook. No part is unpacked beyond the size that it declares. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let [size, count, isWorkbook] = [0, 0, false];
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      checkLimit(++count, 65_535, 'parts in the workbook', 'Save the sheet as CSV.');
      if (isMarkup(name)) size += originalSize;
      isWorkbook ||= name === 'xl/workbook.xml';
      return false;
    },
  });
  if (!isWorkbook) {
    const message =
      'The file is a zip archive or a document, not an Excel workbook. Unpack it, or save the data as .xlsx or CSV.';
    throw new ExpitError('unreadable-file', message);
  }
  checkFileSize(size, limits.markupBytes, 'bytes in the unpacked workbook');
  return unzipSync(bytes, { filter: ({ name }) => isMarkup(name) });
}

/** read-excel-file fills the whole rectangle up to the farthest cell, however few cells there are. */
function checkExtent(sheet: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits] of sheet.matchAll(/\sr=["']([A-Z]*)(\d+)["'](?![^<>]*\/>)/g)) {
    let column = 0;
    for (let i = 0; i < letters.length; i++) column = 26 * column + letters.charCodeAt(i) - 64;
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(digits));
  }
  checkLimit(
    rows * columns,
    limits.sheetCells,
    'cells up to the last one used in a sheet',
    'Delete stray cells far from the data, or save the sheet as CSV.',
  );
  for (const [, digits] of sheet.matchAll(/\sr=["'](\d{8,})/g)) checkTableSize(Number(digits), 1);
}

/** read-excel-file reads an error, or a formula with no saved result, as an empty cell, which would drop its row. */
function keepErrorsAsText(sheet: string): string {
  return sheet
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#NOT CALCULATED!</v></c>',
    );
}

/** A checked copy of a workbook that needs no more unpacking, and the numbers, from 1, of its visible sheets. */
export function prepareWorkbook(bytes: Uint8Array): { workbook: ArrayBuffer; visibleSheets: number[] } {
  const parts = unpack(bytes);
  for (const name of Object.keys(parts)) {
    const text = decoder.decode(parts[name]);
    if (!/<(?:\w+:)?sheetData\b/.test(text)) continue;
    checkExtent(text);
    const kept = keepErrorsAsText(text);
    if (kept !== text) parts[name] = strToU8(kept);
  }
  const sheets = decoder.decode(parts['xl/workbook.xml']).match(/<(?:\w+:)?sheet\s[^<>]*/g) ?? [];
  return {
    workbook: zipSync(parts, { level: 0 }).buffer as ArrayBuffer,
    visibleSheets: sheets.flatMap((tag, i) => (/\sstate=["'](?:hidden|veryHidden)/.test(tag) ? [] : [i + 1])),
  };
}
