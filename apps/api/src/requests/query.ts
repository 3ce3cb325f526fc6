import { ExpitError } from '@expit/core';
import type * as z from 'zod';

function objectOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A number, true, false or a JSON object, if the text spells one. */
function literal(text: string): unknown {
  if (text.startsWith('{')) return objectOrText(text);
  if (text === 'true' || text === 'false') return text === 'true';
  return text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
}

/** A query has only text, so an option takes the first reading of it that its schema accepts. */
function optionValue(name: string, texts: string[], schema: z.ZodType | undefined): unknown {
  const single = texts.length === 1 ? [texts[0], literal(texts[0])] : [];
  const readings = [...single, texts, texts.flatMap((text) => text.split(',')).map(literal)];
  const accepted = readings.find((value) => schema?.safeParse(value, { jitless: true }).success);
  if (accepted === undefined && texts.length > 1) {
    throw new ExpitError('invalid-option', `The query gives ${name} more than once. Give it once.`);
  }
  return accepted ?? single[1];
}

export function queryFields(query: URLSearchParams, { shape }: z.ZodObject): Record<string, unknown> {
  const read = (name: string): unknown =>
    optionValue(name, query.getAll(name), Object.hasOwn(shape, name) ? shape[name] : undefined);
  return Object.fromEntries([...new Set(query.keys())].map((name) => [name, read(name)]));
}
