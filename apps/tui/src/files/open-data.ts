import { createReadStream, statSync } from 'node:fs';
import { declareMissing, type Table } from '@expit/core';
import type { ReadOptions } from '@expit/core/read';
import { onFile } from './file-error.ts';

const CHUNK_BYTES = 1 << 20;

/** The NAME of `example:NAME`, or null for any other DATA. */
export const exampleNamed = (data: string): string | null => /^example:(.*)/s.exec(data)?.[1] ?? null;

/** The table that a DATA argument names: a path, `-` for standard input, or `example:NAME`. */
export async function openData(data: string, options: Omit<ReadOptions, 'name' | 'size'> = {}): Promise<Table> {
  const example = exampleNamed(data);
  if (example !== null) {
    const { loadExample } = await import('@expit/core/examples');
    return declareMissing((await loadExample(example)).table, options.missing);
  }
  const { readData } = await import('@expit/core/read');
  return onFile('read', data, async () => {
    if (data === '-') return readData(process.stdin, options);
    const { size } = statSync(data);
    return readData(createReadStream(data, { highWaterMark: CHUNK_BYTES }), { ...options, name: data, size });
  });
}
