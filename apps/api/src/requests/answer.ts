import { ExpitError, monitored } from '@expit/core';
import { parseOptions } from '@expit/core/internal';
import { htmlReply, jsonReply, problemReply, Refusal, type Reply } from '../problems.ts';
import { type Form, type RouteName, routes } from '../routes.ts';
import type { Limits } from '../settings.ts';
import type { Format } from './bodies.ts';
import { jsonFields } from './json.ts';
import { queryFields } from './query.ts';

/** A request as plain data, which can go to a thread. */
export interface Question {
  readonly route: RouteName;
  readonly format: Format;
  readonly query: string;
  readonly body: string;
  readonly limits: Limits;
}

function csvFields(data: string): Record<string, unknown> {
  if (/[\r\n]/.test(data)) return { data };
  const message =
    'The CSV needs a line of names and then rows. With curl use --data-binary, since -d drops line breaks.';
  throw new Refusal(400, 'invalid-request', message);
}

function compute({ route, format, query, body, limits }: Question): object | string {
  const inBody = format === 'csv' ? csvFields(body) : jsonFields(body, limits);
  const inQuery = new URLSearchParams(query);
  const twice = [...inQuery.keys()].find((name) => Object.hasOwn(inBody, name));
  if (twice) throw new ExpitError('invalid-option', `Both the query and the body give ${twice}. Give it once.`);

  const isGiven = (name: string): boolean => Object.hasOwn(inBody, name) || inQuery.has(name);
  const { forms } = routes[route];
  const { schema, required, run }: Form =
    forms.find(({ required }) => required.length > 0 && isGiven(required[0])) ?? forms[forms.length - 1];
  const missing = required.filter((name) => !isGiven(name));
  if (missing.length > 0) throw new ExpitError('invalid-option', `The request needs ${missing.join(' and ')}.`);
  const fields = { ...inBody, ...queryFields(inQuery, schema) };
  // The library gets the options as they were given, since some of its rules tell a default from a choice.
  parseOptions(schema, fields);
  const { bodyBytes: _, work: maxWork, ...sizes } = limits;
  // A comparison holds all its models at once, so they share the room of one.
  const models = Array.isArray(fields.formulas) ? Math.max(1, fields.formulas.length) : 1;
  const [designCells, groupDrawCells] = [sizes.designCells, sizes.groupDrawCells].map((all) =>
    Math.floor(all / models),
  );
  return monitored({ maxWork, limits: { ...sizes, designCells, groupDrawCells } }, () => run(fields as never));
}

/** In a URL a plus sign stands for a space, which is easy to forget in a formula. */
function withPlusHint(error: unknown, query: string): unknown {
  if (!(error instanceof ExpitError && error.code === 'invalid-formula' && query.includes('+'))) return error;
  return ExpitError.from({ ...error.toJSON(), message: `${error.message} In a query, write a plus sign as %2B.` });
}

/** Does all the work of one request, from parsing to serialising, within the limits. */
export function answer(question: Question): Reply {
  try {
    const result = compute(question);
    return typeof result === 'string' ? htmlReply(result) : jsonReply(result);
  } catch (error) {
    return problemReply(withPlusHint(error, question.query));
  }
}
