import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, folder } from '../../test/run.ts';

test.each(['SIGINT', 'SIGHUP'])('%s during a save leaves no file behind', async (signal) => {
  const cwd = mkdtempSync(join(folder, 'save-'));
  const flags = '--sampler laplace --draws 250000 --save-draws draws.csv'.split(' ');
  const child = spawn(process.execPath, [bin, 'fit', 'example:nes92', 'rvote ~ income', ...flags], { cwd });
  const watcher = watch(cwd, () => {
    watcher.close();
    child.kill(signal);
  });
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(readdirSync(cwd)).toEqual([]);
});
