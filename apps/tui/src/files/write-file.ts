import { accessSync, constants, fstatSync, realpathSync, rmSync, type Stats, statSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ExpitError } from '@expit/core';
import { onFile } from './file-error.ts';

const statOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** Where a path leads, through any links. The file itself need not exist. */
const destination = (path: string): string =>
  statOf(path)?.isFile() ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));

function isSameFile(input: string, output: Stats | undefined): boolean {
  if (!output?.isFile()) return false;
  const source = input === '-' ? fstatSync(0) : statOf(input);
  return source?.dev === output.dev && source.ino === output.ino;
}

/** Refuses, before any work is done, outputs that cannot be written or would replace an input or each other. */
export async function checkOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const targets = new Set<string>();
  for (const path of outputs.filter((output) => output !== undefined)) {
    const refuse = (cause: string): never => {
      throw new ExpitError('invalid-option', `Cannot write "${path}": ${cause}. Choose another name.`);
    };
    await onFile('write', path, async () => {
      const existing = statOf(path);
      if (path === '' || path === '-') refuse('that is not the name of a file');
      if (existing?.isDirectory() || path.endsWith('/')) refuse('it is a folder');
      if (inputs.some((input) => input !== undefined && isSameFile(input, existing)))
        refuse('it is an input of this command');
      const target = destination(path);
      if (targets.has(target)) refuse('two outputs would go to it');
      targets.add(target);
      accessSync(existing ? path : dirname(target), constants.W_OK);
    });
  }
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A file's content, whole or in pieces. */
export type Content = string | Uint8Array | Iterable<string>;

/** Writes beside the file and renames, so that the file is only ever whole. Call `checkOutputs` first. */
export function writeWhole(path: string, content: Content): Promise<void> {
  return onFile('write', path, async () => {
    const existing = statOf(path);
    // A pipe or a device must not be replaced.
    if (existing && !existing.isFile()) return writeFile(path, content);
    const target = destination(path);
    const draft = join(dirname(target), `.expit-${crypto.randomUUID()}.tmp`);
    const interrupt = (signal: NodeJS.Signals): void => {
      rmSync(draft, { force: true });
      process.kill(process.pid, signal);
    };
    for (const signal of ENDING_SIGNALS) process.once(signal, interrupt);
    try {
      await writeFile(draft, content, { flag: 'wx', mode: existing?.mode, flush: true });
      await rename(draft, target);
    } finally {
      for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
      rmSync(draft, { force: true });
    }
  });
}
