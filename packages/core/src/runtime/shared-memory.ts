// Every thread of a pool holds each batch's results, and every later job takes its model along. The draws of many
// group effects are too large for that, so they lie in memory that threads share.

/** Less than this is quickly copied, and stays in ordinary memory, which more things accept. */
const LEAST_SHARED_BYTES = 16e6;

/** An array to fill once and then only read. A browser has shared memory only on a cross-origin isolated page. */
export function shareableFloats(length: number): Float32Array {
  const bytes = Float32Array.BYTES_PER_ELEMENT * length;
  const isShared = bytes >= LEAST_SHARED_BYTES && typeof SharedArrayBuffer !== 'undefined';
  return isShared ? new Float32Array(new SharedArrayBuffer(bytes)) : new Float32Array(length);
}

/** Whether plain data has an array in shared memory anywhere inside it. */
export function holdsSharedMemory(value: unknown): boolean {
  if (ArrayBuffer.isView(value)) return !(value.buffer instanceof ArrayBuffer);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsSharedMemory);
}
