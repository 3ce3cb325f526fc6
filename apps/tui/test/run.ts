// Runs the built program, in a folder of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const bin = fileURLToPath(new URL('../dist/expit.js', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'expit-'));
afterAll(() => rmSync(folder, { recursive: true }));

const settings = { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 } as const;

export const expit = (...args: string[]) => spawnSync(process.execPath, [bin, ...args], settings);

/** Runs a line of bash in which `expit` is the built program. */
export const shell = (line: string) =>
  spawnSync('bash', ['-c', `expit() { "$NODE" "$BIN" "$@"; }\n${line}`], {
    ...settings,
    env: { ...process.env, NODE: process.execPath, BIN: bin },
  });

export function output(...args: string[]): string {
  const { status, stdout, stderr } = expit(...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export const json = (...args: string[]) => JSON.parse(output(...args, '--json'));

export function file(name: string, text: string | Uint8Array): string {
  writeFileSync(join(folder, name), text);
  return name;
}

export const near = (actual: number, expected: number, allowed: number) =>
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(allowed);
