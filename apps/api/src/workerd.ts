// The entry for Cloudflare Workers.
import type { Hono } from 'hono';
import { createApp } from './app.ts';
import { problemReply, Refusal, toResponse } from './problems.ts';
import { answer } from './requests/answer.ts';
import { type Environment, readSettings } from './settings.ts';

interface Bindings extends Environment {
  readonly RATE_LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
}

async function admit({ headers }: Request, bindings: unknown): Promise<void> {
  const outcome = await (bindings as Bindings).RATE_LIMITER?.limit({ key: headers.get('CF-Connecting-IP') ?? '' });
  if (outcome?.success !== false) return;
  // The binding does not say when its period ends, and the longest is a minute.
  throw new Refusal(429, 'rate-limited', 'Too many requests from this address. Send fewer.', { 'Retry-After': '60' });
}

let latest: { readonly key: string; readonly app: Hono } | undefined;

/** An isolate can outlive a change of its variables, such as a new token, so they are read for every request. */
function appFor(bindings: Bindings): Hono {
  const settings = readSettings(bindings);
  const key = JSON.stringify(settings);
  if (latest?.key !== key) latest = { key, app: createApp(settings, { isLocal: false, admit, answer }) };
  return latest.app;
}

export default {
  fetch(request: Request, bindings: Bindings): Response | Promise<Response> {
    try {
      return appFor(bindings).fetch(request, bindings);
    } catch (error) {
      return toResponse(problemReply(new Refusal(503, 'not-configured', (error as Error).message)));
    }
  },
};
