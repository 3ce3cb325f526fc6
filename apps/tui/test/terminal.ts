// Drives the built workbench by keystroke, and reads its screen.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { bin, folder } from './run.ts';

export const ESC = '\x1b';
export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((code) => `${ESC}[${code}`);
export const [ENTER, CLEAR] = ['\r', '\x15'];

const HISTORY = Array.from({ length: 60 }, (_, i) => `$ earlier ${i}`);

export function workbench(args: string[] = [], env = {}) {
  const execArgv = ['--import', new URL('./as-terminal.js', import.meta.url).href];
  const child = fork(bin, args, {
    cwd: folder,
    silent: true,
    // Ctrl+Z signals its process group, which must not be that of the tests.
    detached: true,
    execArgv,
    env: { ...process.env, TERM: 'xterm', FORCE_COLOR: '1', CI: 'true', ...env },
  });
  onTestFinished(() => void child.kill());
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (written[name] += text));
  const closed = once(child, 'close');

  // A pipe does not return the carriage at a new line, as a terminal's driver does.
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, convertEol: true, allowProposedApi: true });
  emulator.write(HISTORY.join('\n'));
  child.stdout.on('data', (text) => emulator.write(text));
  const linesOf = (buffer) =>
    Array.from({ length: buffer.length }, (_, i) => buffer.getLine(i).translateToString(true).trimEnd());
  const rows = () => linesOf(emulator.buffer.alternate);
  function resize(columns: number, height: number) {
    emulator.resize(columns, height);
    child.send({ columns, rows: height });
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
  /** `isRestored` says that the shell's screen is back, with its scrollback and with nothing of ours on it. */
  async function ended() {
    const [status] = await closed;
    await new Promise((parsed) => emulator.write('', parsed));
    const { active } = emulator.buffer;
    const isRestored = active.type === 'normal' && `${linesOf(active).filter(Boolean)}` === `${HISTORY}`;
    return { status, isRestored, stderr: stripVTControlCharacters(written.stderr) };
  }
  return { child, written, rows, resize, screen, press, ended };
}
