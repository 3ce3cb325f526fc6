import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { checkAccess } from './access.ts';
import { describeApi } from './openapi.ts';
import { jsonReply, problemReply, Refusal, type Reply, toResponse } from './problems.ts';
import type { Question } from './requests/answer.ts';
import { Bodies, formatOf } from './requests/bodies.ts';
import { type RouteName, routes } from './routes.ts';
import type { Settings } from './settings.ts';

/** What differs between workerd and Node. */
export interface Platform {
  /** Only this machine can connect. */
  readonly isLocal: boolean;
  /** Throws a `Refusal` if the request must not be taken on now. `bindings` are what the platform gave to `fetch`. */
  admit(request: Request, bindings: unknown): void | Promise<void>;
  answer(question: Question, request: Request): Reply | Promise<Reply>;
}

export function createApp(settings: Settings, platform: Platform): Hono {
  const { limits, origins } = settings;
  const bodies = new Bodies(limits.bodyBytes);
  const app = new Hono();
  if (origins.length > 0) {
    const allowed = { allowMethods: ['GET', 'POST'], allowHeaders: ['Authorization', 'Content-Type'] };
    app.use(cors({ origin: origins.includes('*') ? '*' : [...origins], ...allowed, exposeHeaders: ['Retry-After'] }));
  }

  function serve(
    method: 'GET' | 'POST',
    path: string,
    reply: (request: Request, bindings: unknown) => Reply | Promise<Reply>,
  ): void {
    app.on(method, path, async ({ req, env }) => toResponse(await reply(req.raw, env)));
    app.all(path, () => {
      const Allow = method === 'GET' ? 'GET, HEAD' : method;
      throw new Refusal(405, 'method-not-allowed', `Use ${method} for ${path}.`, { Allow });
    });
  }

  let description: Reply | undefined;
  serve('GET', '/health', () => jsonReply({ status: 'ok' }));
  serve('GET', '/openapi.json', () => (description ??= jsonReply(describeApi(settings))));
  for (const route of Object.keys(routes) as RouteName[]) {
    serve('POST', `/v1/${route}`, async (request, bindings) => {
      await platform.admit(request, bindings);
      await checkAccess(request, settings, platform.isLocal);
      const [format, query] = [formatOf(request), new URL(request.url).search];
      return bodies.hold(request, (body) => platform.answer({ route, format, query, body, limits }, request));
    });
  }
  app.notFound(() =>
    toResponse(problemReply(new Refusal(404, 'not-found', 'There is no such route. GET /openapi.json lists them.'))),
  );
  app.onError((error) => toResponse(problemReply(error)));
  return app;
}
