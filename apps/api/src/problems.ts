// Every failure is a problem document (RFC 9457) with a code.
import { type ErrorCode, ExpitError } from '@expit/core';

const titles = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

type Status = keyof typeof titles;
type RefusalCode =
  | ErrorCode
  | 'invalid-request'
  | 'unauthorized'
  | 'not-configured'
  | 'not-found'
  | 'method-not-allowed'
  | 'unsupported-media-type'
  | 'rate-limited'
  | 'busy';

/** A response as plain data, which can leave a thread. */
export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Uint8Array<ArrayBuffer>;
}

/** A failure that concerns HTTP, where an `ExpitError` concerns the analysis. */
export class Refusal extends Error {
  readonly status: Status;
  readonly code: RefusalCode;
  readonly headers: Reply['headers'];

  constructor(status: Status, code: RefusalCode, message: string, headers: Reply['headers'] = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

export const busy = (): Refusal =>
  new Refusal(503, 'busy', 'The server has all the requests that it can hold. Try again shortly.', {
    'Retry-After': '1',
  });

export function jsonReply(value: unknown, status = 200, headers: Reply['headers'] = {}): Reply {
  const body = new TextEncoder().encode(JSON.stringify(value));
  return {
    status,
    headers: { 'Content-Type': 'application/json', 'X-Content-Type-Options': 'nosniff', ...headers },
    body,
  };
}

/** A page that a browser may show. It holds names from the request, so nothing in it may run or load. */
export const htmlReply = (page: string): Reply => ({
  status: 200,
  headers: {
    'Content-Type': 'text/html; charset=utf-8',
    'X-Content-Type-Options': 'nosniff',
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
  },
  body: new TextEncoder().encode(page),
});

function problem(status: Status, { message, ...fields }: { code: string; message: string }, headers = {}): Reply {
  const document = { type: 'about:blank', title: titles[status], status, detail: message, ...fields };
  return jsonReply(document, status, { ...headers, 'Content-Type': 'application/problem+json' });
}

/** An error's message can quote the request, so only its kind and its place in the code are logged. */
function logFault(error: unknown): void {
  const { name = 'Error', message = '', stack = '' } = error instanceof Error ? error : {};
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ +at .*$/gm) ?? [];
  console.error([name, ...frames].join('\n'));
}

export function problemReply(error: unknown): Reply {
  if (error instanceof Refusal)
    return problem(error.status, { code: error.code, message: error.message }, error.headers);
  if (error instanceof ExpitError) return problem(error.code === 'invalid-option' ? 400 : 422, error.toJSON());
  logFault(error);
  return problem(500, { code: 'internal', message: 'A fault in expit stopped this request. Please report it.' });
}

export const toResponse = ({ body, status, headers }: Reply): Response =>
  new Response(body, { status, headers: { ...headers } });
