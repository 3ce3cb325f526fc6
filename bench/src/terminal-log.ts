// Times keys by the log that `script` keeps at the terminal itself. Our own clock would add our collector's pauses.
import { readFileSync } from 'node:fs';

export const logFlags = (log: string): string[] => ['--log-io', log, '--log-timing', `${log}.times`];

/** The seconds from each input until `answerTo` it was drawn. Inputs whose answer is null are not timed. */
export function answerTimes(log: string, answerTo: (keys: string) => string | null): number[] {
  const bytes = readFileSync(log, 'latin1');
  // After a line of its own, the log holds the bytes of each entry: input or output, seconds since the last, length.
  let offset = bytes.indexOf('\n') + 1;
  let waiting: { answer: string; drawn: string; seconds: number } | null = null;
  const times: number[] = [];
  for (const [, kind, delay, length] of readFileSync(`${log}.times`, 'utf8').matchAll(/^([IO]) (\S+) (\d+)$/gm)) {
    const text = bytes.slice(offset, offset + Number(length));
    offset += text.length;
    if (kind === 'I') {
      const answer = answerTo(text);
      waiting = answer === null ? null : { answer, drawn: '', seconds: 0 };
    } else if (waiting) {
      waiting.seconds += Number(delay);
      waiting.drawn += text;
      if (!waiting.drawn.includes(waiting.answer)) continue;
      times.push(waiting.seconds);
      waiting = null;
    }
  }
  return times;
}
