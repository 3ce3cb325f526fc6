// A batch's results go from thread to thread by way of the caller's. In shared memory they cost it no copying, which
// for a large batch would hold up its keys or its requests.
import { deserialize, serialize } from 'node:v8';
import type { FromThread, ToThread } from '../messages.ts';

function wrap(value: unknown): Uint8Array {
  const bytes = serialize(value);
  const parcel = new Uint8Array(new SharedArrayBuffer(bytes.length));
  parcel.set(bytes);
  return parcel;
}

/** Typed arrays come out as views of the bytes, so each thread reads a copy that is its own. */
const unwrap = (parcel: unknown): unknown => parcel && deserialize(new Uint8Array(parcel as Uint8Array));

export function wrapResults(message: FromThread): FromThread {
  if (message.type !== 'claim' || !message.finished) return message;
  return { ...message, finished: { ...message.finished, values: message.finished.values.map(wrap) } };
}

export const unwrapResults = (message: ToThread): ToThread =>
  message.type === 'gathered' ? { ...message, values: message.values.map(unwrap) } : message;
