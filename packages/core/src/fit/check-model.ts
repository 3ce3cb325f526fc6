import { isRecord } from '../data/to-table.ts';
import { ExpitError } from '../runtime/errors.ts';

function isModel(value: unknown): boolean {
  if (!isRecord(value) || ![value.encoding, value.options, value.outcome].every(isRecord)) return false;
  const rows = value.method === 'bayes' ? value.draws : value.covarianceRoot;
  return Array.isArray(rows) && (value.method === 'bayes' ? ArrayBuffer.isView(rows[0]) : Array.isArray(rows[0]));
}

function remedyFor(value: unknown): string {
  if (value instanceof Promise) return 'This is a promise: await it first.';
  if (isRecord(value) && 'coefficients' in value) return 'This is a summary: pass the fit that it came from.';
  if (isRecord(value) && 'encoding' in value) return 'To store or send one as JSON, use saveModel() and loadModel().';
  return 'It comes first, before any data or options.';
}

/** Refuses anything but a fit or a loaded model, which JavaScript callers have no compiler to do. */
export function checkModel(value: unknown): void {
  if (isModel(value)) return;
  throw new ExpitError('invalid-option', `A model from fit() or loadModel() is needed. ${remedyFor(value)}`);
}
