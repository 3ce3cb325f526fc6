import { expect, test } from 'vitest';
import worker from './workerd.ts';

async function status(token, bindings) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const request = new Request('http://localhost/v1/simulate', { method: 'POST', headers, body: '{"n": 1}' });
  return (await worker.fetch(request, bindings)).status;
}

test('a running isolate follows a new token, and a new rate limiter', async () => {
  expect(await status('old', { EXPIT_TOKEN: 'old' })).toBe(200);
  expect(await status('old', { EXPIT_TOKEN: 'new' })).toBe(401);
  expect(await status('new', { EXPIT_TOKEN: 'new' })).toBe(200);
  const RATE_LIMITER = { limit: async () => ({ success: false }) };
  expect(await status('new', { EXPIT_TOKEN: 'new', RATE_LIMITER })).toBe(429);
});
