/** The alternate screen, no cursor, no wrapping at the margin, and pasted text marked as such; then all undone. */
const ENTER = '\x1b[?1049h\x1b[H\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Time for a stop signal to arrive. A fixed time, since no SIGCONT follows where there is no shell to stop for. */
const STOPPING_MS = 100;

export interface FullScreen {
  /** Gives the terminal back as it was found. */
  readonly restore: () => void;
  /** Stops the program as Ctrl+Z stops any other. Once the shell continues it, it takes the screen and calls `redraw`. */
  readonly suspend: (redraw: () => void) => void;
}

/** Sets a terminal up for a program that fills it, which Ink leaves to its caller. */
export function enterFullScreen(terminal: NodeJS.WriteStream, keyboard: NodeJS.ReadStream): FullScreen {
  let isOurs = true;
  terminal.write(ENTER);

  function restore(): void {
    if (isOurs) terminal.write(LEAVE);
    isOurs = false;
  }
  function suspend(redraw: () => void): void {
    if (process.platform === 'win32') return;
    restore();
    keyboard.setRawMode(false);
    // The whole group, or npm would go on waiting in the foreground.
    process.kill(0, 'SIGTSTP');
    // The wait blocks, so that Ink draws nothing on the shell's screen.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STOPPING_MS);
    keyboard.setRawMode(true);
    terminal.write(ENTER);
    isOurs = true;
    redraw();
    // The window may have changed size while the shell had it.
    process.kill(process.pid, 'SIGWINCH');
  }
  return { restore, suspend };
}
