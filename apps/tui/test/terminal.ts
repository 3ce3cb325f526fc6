// Drives the built workbench by keystroke, and reads its screen.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { bin, folder } from './run.ts';

export const ESC = '\x1b';
export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((code) => `${ESC}[${code}`);
export const [ENTER, CLEAR] = ['\r', '\x15'];

export function workbench(args: string[] = [], env = {}) {
  const execArgv = ['--import', new URL('./as-terminal.js', import.meta.url).href];
  const child = fork(bin, args, {
    cwd: folder,
    silent: true,
    // Ctrl+Z signals its process group, which must not be that of the tests.
    detached: true,
    execArgv,
    env: { ...process.env, TERM: 'xterm', ...env },
  });
  onTestFinished(() => void child.kill());
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (written[name] += text));
  const closed = once(child, 'close');

  function rows() {
    const frames = written.stdout.slice(0, written.stdout.lastIndexOf(`${ESC}[?2026l`));
    const [, ...parts] = frames.split(new RegExp(`${ESC}\\[(\\d+)H${ESC}\\[2K`));
    const drawn = [];
    for (let i = 0; i < parts.length; i += 2) drawn[parts[i] - 1] = parts[i + 1];
    return drawn.map(stripVTControlCharacters);
  }
  const screen = () => rows().join(' ').replace(/\s+/g, ' ');
  /** Types the keys at once, and waits until the screen, with its spaces collapsed, shows everything expected. */
  async function press(keys: string, ...expected: (string | RegExp)[]) {
    child.stdin.write(keys);
    const check = () => {
      for (const one of expected) expect(screen()).toMatch(one);
    };
    await vi.waitFor(check, { timeout: 60_000, interval: 15 });
  }
  const ended = async () => ({ status: (await closed)[0], ...written });
  return { child, written, rows, screen, press, ended };
}
