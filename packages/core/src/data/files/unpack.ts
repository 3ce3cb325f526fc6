import { damaged } from './damaged.ts';

/** Deflate expands at most about a thousandfold, so one piece never unpacks to much. */
const pieceBytes = 1 << 16;

/** Unpacks a stream as it is read, checking its checksum. `format` names the file for the error if it is damaged. */
export async function* unpack(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  method: 'gzip' | 'deflate',
  format: string,
): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream(method);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let isWriting = false;
  let sourceError: unknown;
  const feed = async (): Promise<void> => {
    for await (const chunk of chunks) {
      isWriting = true;
      for (let at = 0; at < chunk.length; at += pieceBytes) {
        await writer.write(new Uint8Array(chunk.subarray(at, at + pieceBytes)));
      }
      isWriting = false;
    }
    isWriting = true;
    await writer.close();
  };
  feed().catch((error) => {
    // A failed write also fails the reader. An error of the source, such as a disk's, must reach the caller as it is.
    if (!isWriting) sourceError = error;
    return writer.abort(error).catch(() => {});
  });
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw sourceError ?? damaged(format);
  } finally {
    await reader.cancel().catch(() => {});
  }
}
