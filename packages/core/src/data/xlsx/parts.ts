import { strToU8, unzipSync, zipSync } from 'fflate';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { checkFileSize, checkTableSize } from '../table-size.ts';
import { addAddresses, columnOf, keepOddCellsAsText, spaceDateFormats } from './rewrite.ts';

const decoder = new TextDecoder();
const isMarkup = (name: string): boolean => /\.(?:xml|rels)$/.test(name);

const entities: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function attribute(tag: string, name: string): string {
  const value = new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';
  return value.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-fA-F]+|\d+));/g, (_, entity, code) =>
    entity ? entities[entity] : String.fromCodePoint(Number(`0${code}`)),
  );
}

/** The XML parts of a workbook. No part is unpacked beyond the size that it declares. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let [size, count] = [0, 0];
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      checkLimit(++count, 65_535, 'parts in the workbook', 'Save the sheet as CSV.');
      if (isMarkup(name)) size += originalSize;
      return false;
    },
  });
  checkFileSize(size, limits.markupBytes, 'bytes in the unpacked workbook');
  return unzipSync(bytes, { filter: ({ name }) => isMarkup(name) });
}

/** read-excel-file fills the whole rectangle up to the farthest cell, however few cells there are. */
function checkExtent(sheet: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits] of sheet.matchAll(/\sr=["']([A-Z]*)(\d+)["'](?![^<>]*\/>)/g)) {
    columns = Math.max(columns, columnOf(letters));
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

/** The parts under the names that read-excel-file expects, wherever the package says that its workbook is. */
function withUsualNames(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const links = decoder.decode(parts['_rels/.rels']).match(/<(?:\w+:)?Relationship\s[^<>]*/g) ?? [];
  const link = links.find((tag) => attribute(tag, 'Type').endsWith('/officeDocument'));
  const path = link ? attribute(link, 'Target').replace(/^\//, '') : 'xl/workbook.xml';
  if (!Object.hasOwn(parts, path) || !/<(?:\w+:)?workbook\b/.test(decoder.decode(parts[path]))) {
    const message =
      'The file is a zip archive or a document, not an Excel workbook. Unpack it, or save the data as .xlsx or CSV.';
    throw new ExpitError('unreadable-file', message);
  }
  if (path === 'xl/workbook.xml') return parts;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const relations = decoder
    .decode(parts[`${folder}_rels/${path.slice(folder.length)}.rels`])
    .replace(/\sTarget=["'](?!\/)/g, (start) => `${start}/${folder}`);
  return { ...parts, 'xl/workbook.xml': parts[path], 'xl/_rels/workbook.xml.rels': strToU8(relations) };
}

export interface Sheet {
  readonly name: string;
  /** From 1. */
  readonly number: number;
  readonly isVisible: boolean;
}

/** A checked copy of a workbook that needs no more unpacking, and its sheets. */
export function prepareWorkbook(bytes: Uint8Array): { workbook: ArrayBuffer; sheets: Sheet[] } {
  const parts = withUsualNames(unpack(bytes));
  for (const name of Object.keys(parts)) {
    const text = decoder.decode(parts[name]);
    const isSheet = /<(?:\w+:)?sheetData\b/.test(text);
    const kept = isSheet ? keepOddCellsAsText(addAddresses(text)) : spaceDateFormats(text);
    if (isSheet) checkExtent(kept);
    if (kept !== text) parts[name] = strToU8(kept);
  }
  const tags = decoder.decode(parts['xl/workbook.xml']).match(/<(?:\w+:)?sheet\s[^<]*/g) ?? [];
  return {
    workbook: zipSync(parts, { level: 0 }).buffer as ArrayBuffer,
    sheets: tags.map((tag, i) => ({
      name: attribute(tag, 'name'),
      number: i + 1,
      isVisible: !/hidden/i.test(attribute(tag, 'state')),
    })),
  };
}
