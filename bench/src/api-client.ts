import { readFileSync } from 'node:fs';
import { request } from 'node:http';

export interface Outcome {
  /** 0 if the connection broke. */
  readonly status: number;
  readonly seconds: number;
  readonly bytes: number;
  text(): string;
}

/** A GET, or a POST of JSON. node:http takes less of the machine than fetch, and leaves more to the server. */
export function call(url: string, body?: Buffer, agent?: false): Promise<Outcome> {
  const start = performance.now();
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    const finish = (status = 0): void =>
      resolve({
        status,
        seconds: (performance.now() - start) / 1000,
        bytes: chunks.reduce((sum, { length }) => sum + length, 0),
        text: () => Buffer.concat(chunks).toString(),
      });
    const options = body ? { method: 'POST', headers: { 'Content-Type': 'application/json' } } : {};
    request(url, { ...options, agent }, (response) => {
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('close', () => finish(response.complete ? response.statusCode : 0));
    })
      .on('error', () => finish())
      .end(body);
  });
}

/** A process's resident megabytes now (VmRSS) or at their peak (VmHWM). */
export function megabytes(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const kibibytes = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return (Number(kibibytes) * 1024) / 1e6;
}
