// Parts that several reports share.
import type { Estimate, PredictorValue, RowFilter, Scenario, Summary, Warning } from '@expit/core';
import { type Fact, numberColumns, type RowInterval, type TableColumn, type Verdict, verdict } from '../document.ts';
import { coverage, decimalsFor, fixed, formatNumber, whole } from '../numbers.ts';
import { counted, joined } from '../words.ts';

const FAILURES = new Set([
  'high-rhat',
  'low-ess',
  'divergences',
  'overdispersed',
  'not-frequencies',
  'high-pareto-k',
  'unsound-refits',
  'unreliable-integration',
  'unexplored-tails',
]);

/**
 * Warnings as verdicts, with failed diagnostics first.
 * @example
 * warningVerdicts(loo(both).warnings); // []
 */
export function warningVerdicts(warnings: readonly Warning[]): Verdict[] {
  return warnings
    .map(({ code, message }) => verdict(FAILURES.has(code) ? 'bad' : 'warning', message))
    .sort((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'));
}

function filterText({ where, excluded, undecided }: RowFilter): string {
  if (excluded === null) return ` where ${where}`;
  const unknown = undecided ? `, and ${whole(undecided)} more where a missing value left it undecided` : '';
  return ` where ${where} (${whole(excluded)} excluded${unknown})`;
}

export function rowsFact({ n, dropped, trials, filter }: Pick<Summary, 'n' | 'dropped' | 'trials' | 'filter'>): Fact {
  const used = `${whole(n)} used${trials === n ? '' : ` (${counted(trials, 'trial')})`}`;
  const none = filter ? 'no others dropped' : 'none dropped';
  return {
    label: 'Rows',
    text: `${used}${filter ? filterText(filter) : ''}, ${dropped > 0 ? `${whole(dropped)} dropped for missing values` : none}`,
  };
}

/** A lone column's name needs no backticks outside a formula. */
export const plainName = (expression: string): string => expression.replace(/^`([^`]*)`$/, '$1');

/** What the probabilities are of, as in `switch = 1`. */
export function eventName({ outcome, event }: Pick<Summary, 'outcome' | 'event'>): string {
  if (outcome.startsWith('cbind(')) return plainName(event);
  const isCondition = /^(true|false)$/i.test(event) && /[<>=!&|%]/.test(outcome.replace(/`[^`]*`/g, ''));
  if (!isCondition) return `${plainName(outcome)} = ${event}`;
  return /^true$/i.test(event) ? outcome : `not (${outcome})`;
}

/** The same for a result that holds only the formula. */
export const formulaEvent = (formula: string, event: string): string =>
  eventName({ outcome: (/^(?:`[^`]*`|"[^"]*"|[^~])*/.exec(formula)?.[0] ?? formula).trim(), event });

export type Uncertainty = Pick<Summary, 'method' | 'level'>;

export const limitTitles = (level: number): string[] => [`Lower ${coverage(level)}`, `Upper ${coverage(level)}`];

/** The titles over `estimateCells`. */
export function estimateColumns({ method, level }: Uncertainty, title?: string): TableColumn[] {
  const [centre, spread] = method === 'bayes' ? ['Mean', 'SD'] : ['Estimate', 'SE'];
  return numberColumns(title ?? centre, spread, ...limitTitles(level));
}

export const rowInterval = ({ estimate, lower, upper }: Omit<Estimate, 'se'>): { interval?: RowInterval } =>
  estimate === null || !Number.isFinite(estimate) ? {} : { interval: { estimate, lower, upper } };

export const eventFact = (about: Pick<Summary, 'outcome' | 'event'>): Fact => ({
  label: 'Event',
  text: eventName(about),
});

/** As in "0.46 (95% interval 0.38 to 0.54)". */
export function withInterval({ estimate, lower, upper }: Omit<Estimate, 'se'>, level: number): string {
  if (lower === null || upper === null) return formatNumber(estimate);
  const [middle, from, to] = [estimate, lower, upper].map((value) => fixed(value, decimalsFor((upper - lower) / 4)));
  return `${middle} (${coverage(level)} interval ${from} to ${to})`;
}

/** A predictor's value. Whole digits are all kept, and a mean's long tail is not. */
export function valueText(value: PredictorValue): string {
  const text = String(value);
  return typeof value === 'number' && text.length > 10 ? formatNumber(value, 4) : text;
}

/** Every value, since any may have been filled in. */
export const scenarioText = (scenario: Scenario): string =>
  joined(
    Object.entries(scenario).map(([name, value]) => `${name} = ${valueText(value)}`),
    Number.POSITIVE_INFINITY,
  );
