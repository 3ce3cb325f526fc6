import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { startNode } from '../test/harness.ts';
import { results } from './results.ts';
import { readSettings } from './settings.ts';

const fromRoot = (path) => new URL(`../../../${path}`, import.meta.url);
const page = readFileSync(fromRoot('docs/api.md'), 'utf8');
const examples = [...page.matchAll(/```sh\n(.*?)```/gs)].map(([, script]) => ({
  script,
  path: [...script.matchAll(/:8787(\S+)/g)].at(-1)[1],
}));

const folder = mkdtempSync(join(tmpdir(), 'expit-'));
copyFileSync(fromRoot('packages/core/test/data/wells.csv'), join(folder, 'wells.csv'));
const server = await startNode();
afterAll(() => {
  rmSync(folder, { recursive: true });
  return server.stop();
});

test.each(examples)('the curl example for $path works', async ({ script, path }) => {
  const local = script.replaceAll('http://127.0.0.1:8787', `--fail --noproxy '*' ${server.url}`);
  const { stdout } = await promisify(execFile)('sh', ['-ec', local], { cwd: folder });
  const result = stdout.startsWith('<!doctype html>') ? stdout : JSON.parse(stdout);
  expect(results[path.replace('/v1/', '')]?.parse(result) ?? result).not.toEqual({});
});

test('every route has an example', async () => {
  const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(new Set(examples.map(({ path }) => path))).toEqual(new Set(Object.keys(paths)));
});

test('the table of limits gives the defaults', () => {
  const listed = [...page.matchAll(/^\| `(\w+)` +\| ([\d,]+) +\|/gm)].map(([, name, value]) => [
    name,
    +value.replaceAll(',', ''),
  ]);
  expect(Object.fromEntries(listed)).toEqual(readSettings({}).limits);
});
