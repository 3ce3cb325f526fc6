import { savedModelSchema } from '@expit/core';
import * as z from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { problem, results } from './results.ts';
import { type Form, type RouteName, routes, tableFields } from './routes.ts';
import type { Settings } from './settings.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** OpenAPI 3.1 takes JSON Schema 2020-12, which zod writes. */
function jsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return described;
}

const content = (type: string, schema: object): object => ({ [type]: { schema } });
const succeeds = (description: string, schema: object, type = 'application/json'): object => ({
  200: { description, content: content(type, schema) },
});

/** Tables and models go only in the body. */
const BODY_ONLY = [...tableFields, 'model'];

function describeRoute(name: RouteName): object {
  const { summary, forms } = routes[name];
  const bodies = forms.map(({ schema, required }: Form) => ({ ...jsonSchema(schema), required }));
  const options: Record<string, JsonSchema> = Object.assign({}, ...bodies.map(({ properties }) => properties));
  const json = content('application/json', bodies.length > 1 ? { oneOf: bodies } : bodies[0]);
  const csv =
    'data' in options && content('text/csv', { type: 'string', description: 'The data; options go in the query' });
  const failure = content('application/problem+json', { $ref: '#/components/schemas/Problem' });
  return {
    operationId: name,
    summary,
    // A generated client would send a default in the query, beside the body's own value.
    parameters: Object.entries(csv ? options : {})
      .filter(([option]) => !BODY_ONLY.includes(option))
      .map(([option, { description, default: _, ...schema }]) => ({
        name: option,
        in: 'query',
        description,
        ...(schema.type === 'object' ? { content: content('application/json', schema) } : { schema }),
      })),
    requestBody: { required: true, content: { ...json, ...csv } },
    responses: {
      ...(name === 'report'
        ? succeeds('The page that expit report writes', jsonSchema(results[name]), 'text/html')
        : succeeds(`What expit ${name} --json prints`, jsonSchema(results[name]))),
      default: { description: 'A problem document (RFC 9457)', content: failure },
    },
  };
}

const openRoute = (operationId: string, summary: string): object => ({
  get: { operationId, summary, security: [], responses: succeeds(summary, { type: 'object' }) },
});

export function describeApi({ token, limits }: Settings): object {
  const names = Object.keys(routes) as RouteName[];
  return {
    openapi: '3.1.0',
    info: { title: 'expit', description: manifest.description, version: manifest.version, 'x-limits': limits },
    security: token ? [{ bearer: [] }] : [],
    paths: {
      ...Object.fromEntries(names.map((name) => [`/v1/${name}`, { post: describeRoute(name) }])),
      '/health': openRoute('health', 'Whether the server is up'),
      '/openapi.json': openRoute('openapi', 'This document'),
    },
    components: {
      schemas: { SavedModel: jsonSchema(savedModelSchema), Problem: jsonSchema(problem) },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
    },
  };
}
