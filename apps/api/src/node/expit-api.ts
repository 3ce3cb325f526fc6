#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { ExpitError } from '@expit/core';
import { parseOptions } from '@expit/core/internal';
import * as z from 'zod';
import { readSettings } from '../settings.ts';
import { startServer } from './server.ts';

const USAGE = `Usage: expit-api [options]

Serves the expit HTTP API. GET /openapi.json describes it.

  --port N      Port to listen on; 0 takes a free one (default: 8787)
  --host NAME   Address to listen on (default: 127.0.0.1)
  --threads N   Requests computed at once (default: one for each core)
  --queue N     Requests that may wait; more get 503 (default: 32)
  -h, --help    Show this help

Environment:
  EXPIT_TOKEN    Require this bearer token
  EXPIT_PUBLIC   true serves other hosts without a token
  EXPIT_ORIGINS  Origins that browsers may call from, separated by commas
  EXPIT_LIMITS   Limits to change, as {"rows": 100000}`;

const flags = z.strictObject({
  port: z.coerce.number().int().min(0).max(65_535).default(8787),
  host: z.string().min(1).default('127.0.0.1'),
  threads: z.coerce.number().int().min(1).optional(),
  queue: z.coerce.number().int().min(1).default(32),
});

async function main(): Promise<void> {
  const valued = Object.fromEntries(Object.keys(flags.shape).map((name) => [name, { type: 'string' } as const]));
  const { help, ...given } = parseArgs({ options: { ...valued, help: { type: 'boolean', short: 'h' } } }).values;
  if (help) return console.log(USAGE);
  const server = await startServer(parseOptions(flags, given), readSettings(process.env));
  const signals = ['SIGINT', 'SIGTERM'];
  const stop = (): void => {
    // A second signal ends the process at once.
    for (const signal of signals) process.off(signal, stop);
    console.error('Finishing the requests in hand.');
    server.stop();
  };
  for (const signal of signals) process.on(signal, stop);
  console.log(`expit-api is listening on ${server.url}`);
}

main().catch((error: NodeJS.ErrnoException) => {
  const isWrongCall = error instanceof ExpitError || error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(
    isWrongCall
      ? `${error.message}\nSee expit-api --help.`
      : `Cannot listen (${error.message}). Choose another --port or --host.`,
  );
  process.exit(isWrongCall ? 2 : 1);
});
