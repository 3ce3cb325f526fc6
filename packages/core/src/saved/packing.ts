import type { Convergence } from '../inference/diagnostics/convergence.ts';

const CHUNK = 8192;

/** Little-endian floats of `size` bytes in base64: exact, and about half the size of decimals. */
export function pack(values: ArrayLike<number>, size: 4 | 8 = 8): string {
  const bytes = new Uint8Array(size * values.length);
  const view = new DataView(bytes.buffer);
  for (let i = 0; i < values.length; i++) view[size === 8 ? 'setFloat64' : 'setFloat32'](size * i, values[i], true);
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

/** The `count` finite numbers that `text` holds, or null if it holds anything else. */
export function unpack(text: string, count: number, size: 4 | 8 = 8): Float64Array | null {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return null;
  }
  if (binary.length !== size * count) return null;
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const view = new DataView(bytes.buffer);
  const values = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    values[i] = size === 8 ? view.getFloat64(8 * i, true) : view.getFloat32(4 * i, true);
    if (!Number.isFinite(values[i])) return null;
  }
  return values;
}

type SavedConvergence = Readonly<Record<keyof Convergence, number | string>>;

/** JSON has no NaN or infinity. */
const spelled = (value: number): number | string => (Number.isFinite(value) ? value : String(value));

export function packConvergence({ rhat, essBulk, essTail }: Convergence): SavedConvergence {
  return { rhat: spelled(rhat), essBulk: spelled(essBulk), essTail: spelled(essTail) };
}

export function unpackConvergence({ rhat, essBulk, essTail }: SavedConvergence): Convergence {
  return { rhat: +rhat, essBulk: +essBulk, essTail: +essTail };
}

/**
 * 32-bit FNV-1a (Fowler, Noll and Vo) over the UTF-16 code units of every key and value, with keys in sorted order.
 * Spacing and the order of keys do not count, so a file may pass through any JSON tool that keeps its digits.
 */
export function checksumOf(content: object): string {
  let hash = 0x811c9dc5;
  const add = (value: unknown): void => {
    if (typeof value === 'object' && value !== null) {
      const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
      if (!Array.isArray(value)) entries.sort(([a], [b]) => (a < b ? -1 : 1));
      for (const [key, inner] of entries) [key, inner].forEach(add);
      return;
    }
    const text = String(value);
    let mixed = hash;
    for (let i = 0; i < text.length; i++) mixed = Math.imul(mixed ^ text.charCodeAt(i), 0x01000193);
    hash = Math.imul(mixed, 0x01000193);
  };
  add({ ...content, checksum: undefined });
  return (hash >>> 0).toString(16).padStart(8, '0');
}
