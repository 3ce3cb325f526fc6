import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { loadModel, type Model } from '@expit/core';
import { onFile } from './file-error.ts';

/** The saved model at a path, or on standard input for `-`. */
export async function readModel(path: string): Promise<Model> {
  return loadModel(await onFile('read', path, () => (path === '-' ? text(process.stdin) : readFile(path, 'utf8'))));
}
