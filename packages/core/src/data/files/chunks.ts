import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { checkFileSize } from '../table-size.ts';
import { signatureLength } from './format.ts';

/** The bytes of a file: all at once, as a stream, or as a `Blob` or `File`. */
export type DataSource = Uint8Array | AsyncIterable<Uint8Array> | Blob;

const chunkBytes = 1 << 20;

async function* sourceChunks(source: DataSource): AsyncGenerator<Uint8Array> {
  if (source instanceof Uint8Array) {
    for (let at = 0; at < source.length; at += chunkBytes) yield source.subarray(at, at + chunkBytes);
  } else if (source instanceof Blob) {
    for (let at = 0; at < source.size; at += chunkBytes) {
      yield new Uint8Array(await source.slice(at, at + chunkBytes).arrayBuffer());
    }
  } else yield* source;
}

function joinChunks(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** The chunks of a source, within the size limit. There is always a first one, long enough to show the format. */
export async function* chunksOf(source: DataSource, what?: string): AsyncGenerator<Uint8Array> {
  const notBytes = 'readData takes a Uint8Array, a Blob or a stream of bytes. For CSV text, use readCsv.';
  if (!(source instanceof Uint8Array || source instanceof Blob || Symbol.asyncIterator in Object(source))) {
    throw new ExpitError('invalid-data', notBytes);
  }
  let head: Uint8Array | undefined = new Uint8Array(0);
  let size = 0;
  for await (const chunk of sourceChunks(source)) {
    if (!(chunk instanceof Uint8Array)) throw new ExpitError('invalid-data', notBytes);
    size += chunk.length;
    checkFileSize(size, limits.fileBytes, what);
    if (head) head = joinChunks([head, chunk]);
    if (size < signatureLength) continue;
    yield head ?? chunk;
    head = undefined;
  }
  if (head) yield head;
}
