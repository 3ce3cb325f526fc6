import type * as z from 'zod';
import { intervalsOf } from '../fit/settings.ts';
import type { Model } from '../fit/types.ts';
import { encodingSchema, outcomeSchema } from '../formula/terms/encoding-schema.ts';
import { ExpitError } from '../runtime/errors.ts';
import { checkLimit, limits } from '../runtime/limits.ts';
import { checkLengths, damaged, unpackAll } from './checks.ts';
import { type SavedModel, savedModelSchema, VERSION } from './format.ts';
import { fromVersion1 } from './migrate.ts';
import { checkGroupTerms, unpackGroupDraws, unpackGroupEstimates } from './multilevel.ts';
import { checksumOf, unpackConvergence } from './packing.ts';
import { FORMAT, schema as version1Schema } from './version-1.ts';

function parsed<Value>(schema: z.ZodType<Value>, value: unknown, ...path: string[]): Value {
  const result = schema.safeParse(value, { jitless: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw damaged(`${[...path, ...issue.path].join('.')} is not valid (${issue.message})`);
}

function verified<File extends { checksum: string }>(schema: z.ZodType<File>, content: unknown): File {
  const saved = parsed(schema, content);
  if (saved.checksum !== checksumOf(saved)) throw damaged('its contents do not match its checksum');
  return saved;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    if (text.includes(FORMAT)) throw damaged('its JSON is cut short or malformed');
    return null;
  }
}

function readFile(source: unknown): SavedModel {
  const content = typeof source === 'string' ? readJson(source) : source;
  const { format, version } = (content ?? {}) as Record<string, unknown>;
  if (format !== FORMAT) {
    const message = 'This is not a saved expit model. Make one with saveModel(), or with expit fit --save.';
    throw new ExpitError('invalid-model', message);
  }
  if (typeof version === 'number' && version > VERSION) {
    const cause = `The model was saved in format version ${version}, and this release reads up to version ${VERSION}.`;
    throw new ExpitError('invalid-model', `${cause} Update to a newer expit.`);
  }
  return version === 1 ? fromVersion1(verified(version1Schema, content)) : verified(savedModelSchema, content);
}

/**
 * Reads what `saveModel` wrote, as text or as parsed JSON.
 * @example
 * const model = loadModel(await readFile('wells.json', 'utf8'));
 * predict(model, [{ dist100: 1, arsenic: 2 }]);
 */
export function loadModel(source: string | object): Model {
  const { format: _format, version: _version, checksum: _checksum, ...saved } = readFile(source);
  const { columns, predictors } = parsed(encodingSchema, saved.encoding, 'encoding');
  parsed(outcomeSchema, saved.outcome, 'outcome');
  const options = { method: saved.method, ...saved.options };
  if (options.interval && !intervalsOf[saved.method].includes(options.interval)) {
    throw damaged('its kind of interval does not suit its method');
  }
  checkLengths(predictors.length, { summaries: saved.summaries });
  if (saved.summaries.some(({ name }, i) => name !== predictors[i].name)) throw damaged('a summary has no predictor');
  checkGroupTerms(saved.multilevel, saved.encoding);

  if (saved.method === 'bayes') {
    const { draws, convergence, prior, multilevel } = saved;
    const count = options.chains * options.draws;
    checkLengths(columns.length, { draws, convergence, ...prior });
    checkLimit(options.chains, limits.chains, 'chains', 'Fit the model again with fewer.');
    return {
      ...saved,
      options,
      draws: unpackAll(draws, count, 'draws'),
      convergence: convergence.map(unpackConvergence),
      multilevel: multilevel && unpackGroupDraws(multilevel, saved.encoding, count),
    };
  }
  const { estimates, covarianceRoot, profileLimits, ratioStatistics = null, relations, multilevel } = saved;
  checkLengths(columns.length, { estimates, covarianceRoot, profileLimits, ratioStatistics });
  checkLengths(estimates.filter((estimate) => estimate === null).length, { relations });
  for (const relation of relations) {
    checkLengths(relation.columns.length, { 'relations.weights': relation.weights });
    if (relation.columns.some((j) => j >= columns.length)) throw damaged('a relation has no column');
  }
  return {
    ...saved,
    options,
    covarianceRoot: unpackAll(covarianceRoot, columns.length, 'covarianceRoot').map((row) => Array.from(row)),
    profileLimits: profileLimits?.map(([lower, upper]) => [lower, upper]) ?? null,
    multilevel: multilevel && unpackGroupEstimates(multilevel, saved.encoding),
  };
}
