// A batch's results go from thread to thread by way of the caller's. In shared memory they cost it no copying, which
// for a large batch would hold up its keys or its requests.
import { deserialize, serialize } from 'node:v8';
import { holdsSharedMemory } from '../../runtime/shared-memory.ts';
import type { FromThread, ToThread } from '../messages.ts';

/** A result that is in shared memory already goes as it is, since packing it would make copies. */
type Parcel = Uint8Array | { readonly value: unknown };

function wrap(value: unknown): Parcel {
  if (holdsSharedMemory(value)) return { value };
  const bytes = serialize(value);
  const parcel = new Uint8Array(new SharedArrayBuffer(bytes.length));
  parcel.set(bytes);
  return parcel;
}

/** Typed arrays come out as views of the bytes, so each thread reads a copy that is its own. */
const unwrap = (parcel?: Parcel): unknown =>
  parcel instanceof Uint8Array ? deserialize(new Uint8Array(parcel)) : parcel?.value;

export function wrapResults(message: FromThread): FromThread {
  if (message.type !== 'claim' || !message.finished) return message;
  return { ...message, finished: { ...message.finished, values: message.finished.values.map(wrap) } };
}

export const unwrapResults = (message: ToThread): ToThread =>
  message.type === 'gathered' ? { ...message, values: (message.values as Parcel[]).map(unwrap) } : message;
