import { Writable } from 'node:stream';

/** The alternate screen, no cursor, no wrapping at the margin, and pasted text marked as such; then all undone. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Time for a stop signal to arrive. A timer, since no SIGCONT follows where there is no shell to stop for. */
const STOPPING_MS = 100;

export interface FullScreen {
  /** Takes whole frames, and draws the rows that have changed. */
  readonly frames: NodeJS.WriteStream;
  readonly restore: () => void;
  /** Stops the program as Ctrl+Z stops any other, and takes the screen back once the shell continues it. */
  readonly suspend: () => void;
}

/** Takes over a terminal. Ink by itself would erase it, and its scrollback too, for every frame that fills it. */
export function enterFullScreen(terminal: NodeJS.WriteStream, keyboard: NodeJS.ReadStream): FullScreen {
  let drawn: readonly string[] = [];
  let latest = '';
  let state: 'open' | 'suspended' | 'closed' = 'open';

  function draw(): void {
    const rows = latest.split('\n').slice(0, terminal.rows);
    const changes = Array.from({ length: terminal.rows }, (_, i) =>
      (rows[i] ?? '') === drawn[i] ? '' : `\x1b[${i + 1}H\x1b[2K${rows[i] ?? ''}`,
    );
    drawn = rows;
    // Terminals that know synchronised output show the frame all at once.
    if (changes.some(Boolean)) terminal.write(`\x1b[?2026h${changes.join('')}\x1b[?2026l`);
  }
  const frames = new Writable({
    decodeStrings: false,
    write(frame: string, _, done) {
      latest = frame || latest;
      if (state === 'open' && frame) draw();
      done();
    },
  });
  Object.defineProperties(frames, { columns: { get: () => terminal.columns }, rows: { get: () => terminal.rows } });
  const forget = (): void => {
    drawn = [];
  };

  function resume(): void {
    if (state !== 'suspended') return;
    keyboard.setRawMode(true);
    terminal.write(ENTER);
    state = 'open';
    forget();
    draw();
    // The window may have changed size while the shell had it.
    process.kill(process.pid, 'SIGWINCH');
  }

  terminal.on('resize', forget).write(ENTER);
  return {
    frames: frames as NodeJS.WriteStream,
    restore() {
      if (state === 'open') terminal.write(LEAVE);
      terminal.off('resize', forget);
      state = 'closed';
    },
    suspend() {
      if (state !== 'open' || process.platform === 'win32') return;
      state = 'suspended';
      terminal.write(LEAVE);
      keyboard.setRawMode(false);
      // The whole group, or npm would go on waiting in the foreground.
      process.kill(0, 'SIGTSTP');
      setTimeout(resume, STOPPING_MS);
    },
  };
}
