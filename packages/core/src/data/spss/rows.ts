// The rows of an SPSS file under each of its three compressions.
import { limits } from '../../runtime/limits.ts';
import { type Cursor, repeat } from '../files/cursor.ts';
import { unpack } from '../files/unpack.ts';
import { checkFileSize, checkTableSize } from '../table-size.ts';
import type { Dictionary } from './dictionary.ts';

export const systemMissing = -Number.MAX_VALUE;

/** Bytecode has one code for each 8-byte slot. Any code not listed here is a small whole number. */
const codes = { padding: 0, end: 252, literal: 253, spaces: 254, systemMissing: 255 };

/** Deflate packs at most this many bytes into one. */
const greatestExpansion = 1032;

const checkUnpackedSize = (bytes: number): void => checkFileSize(bytes, limits.fileBytes, 'bytes in the unpacked file');

/** The bytecode in the zlib blocks of a `.zsav` file, which its trailer lists. */
async function inflateBlocks(cursor: Cursor): Promise<Uint8Array> {
  let start = cursor.unsigned(8) + 24;
  cursor.offset = cursor.unsigned(8);
  cursor.skip(20); // bias, zero and the usual size of a block
  const count = cursor.unsigned(4);
  if (24 * count > cursor.bytes.length) throw cursor.damaged();
  const blocks = repeat(count, () => {
    cursor.skip(16); // offsets, which follow from the sizes
    return { size: cursor.unsigned(4), packedSize: cursor.unsigned(4) };
  });
  const total = blocks.reduce((sum, { size }) => sum + size, 0);
  checkUnpackedSize(total);
  if (total > greatestExpansion * cursor.bytes.length) throw cursor.damaged();
  const bytecode = new Uint8Array(total);
  let filled = 0;
  for (const { size, packedSize } of blocks) {
    const end = filled + size;
    for await (const chunk of unpack([cursor.bytes.subarray(start, start + packedSize)], 'deflate', 'SPSS')) {
      if (filled + chunk.length > end) throw cursor.damaged();
      bytecode.set(chunk, filled);
      filled += chunk.length;
    }
    if (filled < end) throw cursor.damaged();
    start += packedSize;
  }
  return bytecode;
}

/** How many slots bytecode stands for. Codes come eight at a time, followed by the slots that they give literally. */
function countSlots(bytecode: Uint8Array): number {
  let slots = 0;
  for (let at = 0; at < bytecode.length; ) {
    const end = Math.min(at + 8, bytecode.length);
    let next = at + 8;
    for (; at < end; at++) {
      const code = bytecode[at];
      if (code === codes.literal) next += 8;
      if (code === codes.end || (code === codes.literal && next > bytecode.length)) return slots;
      if (code !== codes.padding) slots++;
    }
    at = next;
  }
  return slots;
}

/** The first `slots` slots of bytecode, as a file without compression would hold them. */
function expand(bytecode: Uint8Array, slots: number, bias: number, isLittleEndian: boolean): Uint8Array {
  const meanings = new DataView(new ArrayBuffer(8 * 256));
  for (let code = 0; code < 256; code++) meanings.setFloat64(8 * code, code - bias, isLittleEndian);
  meanings.setFloat64(8 * codes.systemMissing, systemMissing, isLittleEndian);
  new Uint8Array(meanings.buffer, 8 * codes.spaces, 8).fill(32);
  // Slots are copied as two whole numbers: text copied as a float could be changed, if its bytes spelled NaN.
  const fixed = new Int32Array(meanings.buffer);
  const aligned = bytecode.byteOffset % 4 === 0 ? bytecode : new Uint8Array(bytecode);
  const literals = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  const out = new Int32Array(2 * slots);
  for (let at = 0, to = 0; to < out.length; ) {
    let next = at + 8;
    for (const end = next; at < end && to < out.length; at++) {
      const code = bytecode[at];
      if (code === codes.literal) {
        out[to++] = literals[next >> 2];
        out[to++] = literals[(next >> 2) + 1];
        next += 8;
      } else if (code !== codes.padding) {
        out[to++] = fixed[2 * code];
        out[to++] = fixed[2 * code + 1];
      }
    }
    at = next;
  }
  return new Uint8Array(out.buffer);
}

/** The rows that follow the dictionary, each as `slotsPerRow` slots of 8 bytes. */
export async function readRows(cursor: Cursor, dictionary: Dictionary, columns: number): Promise<Uint8Array> {
  const { compression, slotsPerRow, bias } = dictionary;
  checkTableSize(dictionary.rowCount, columns);
  const stored = compression === 2 ? await inflateBlocks(cursor) : cursor.bytes.subarray(cursor.offset);
  const rowsStored = (compression === 0 ? stored.length / 8 : countSlots(stored)) / slotsPerRow;
  const rowCount = dictionary.rowCount < 0 ? rowsStored : dictionary.rowCount;
  if (rowCount > rowsStored || !Number.isInteger(rowCount)) throw cursor.damaged();
  const slots = rowCount * slotsPerRow;
  checkTableSize(rowCount, columns);
  checkUnpackedSize(8 * slots);
  return compression === 0 ? stored.subarray(0, 8 * slots) : expand(stored, slots, bias, cursor.isLittleEndian);
}
