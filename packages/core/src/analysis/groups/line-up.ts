// A coefficient is lined up across groups only where it means the same in each.

import { listed } from '../../fit/notices.ts';
import type { Fit } from '../../fit/types.ts';
import type { PreparedModel } from '../../formula/prepare.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import type { Encoding } from '../../formula/terms/encoding.ts';
import { aliases, openModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { GroupedFits, GroupFit } from './types.ts';

/** A group's fit, and the whole model's coefficients that it has under the same name but with another meaning. */
export interface GroupResult {
  readonly fit: GroupFit;
  readonly shifted: readonly string[];
}

/**
 * A group without a factor's reference level measures from another. The coefficients that this changes are those
 * that the whole model's design cannot tell apart on the group's rows.
 */
export function shiftedCoefficients(whole: Encoding, { encoding, training }: Fit): string[] {
  if (encoding.variables.every(({ levels }, i) => levels?.[0] === whole.variables[i].levels?.[0])) return [];
  const { frame } = encodeRows(whole, training.table);
  const ones = new Float64Array(frame.rowCount).fill(1);
  const tangled = closing(openModel(whole.columns, { frame, outcomes: ones, weights: ones }, 'logit'), aliases);
  const indices = new Set(tangled.flatMap(({ column, partners }) => [column, ...partners]));
  const own = new Set(encoding.columns.map(({ name }) => name));
  return whole.columns.map(({ name }) => name).filter((name, j) => indices.has(j) && own.has(name));
}

export function lineUp({ columns }: Encoding, results: readonly GroupResult[]): GroupedFits['coefficients'] {
  const byName = results.map(({ fit, shifted }) => {
    const comparable = new Map(fit.summary?.coefficients.map((one) => [one.name, one]));
    for (const name of shifted) comparable.delete(name);
    return comparable;
  });
  return columns.map(({ name }) => ({
    name,
    groups: results.map(({ fit }, i) => {
      const { estimate = null, se = null, lower = null, upper = null } = byName[i].get(name) ?? {};
      return { group: fit.group, estimate, se, lower, upper };
    }),
  }));
}

export function groupWarnings(by: string, whole: PreparedModel, results: readonly GroupResult[]): Warning[] {
  const warnings: Warning[] = [];
  const where = (some: readonly GroupResult[]): string => `where ${by} is ${listed(some.map(({ fit }) => fit.group))}`;
  const failed = results.filter(({ fit }) => fit.problem);
  if (failed.length > 0) {
    warnings.push({
      code: 'failed-groups',
      message: `There is no fit ${where(failed)}. Each of those groups says why.`,
    });
  }
  const moved = results.filter(({ shifted }) => shifted.length > 0);
  if (moved.length > 0) {
    const names = listed([...new Set(moved.flatMap(({ shifted }) => shifted))]);
    const cause = `A factor's reference level does not occur ${where(moved)}, which changes the meaning of ${names}`;
    const remedy = 'Use relevel() to choose a reference level that every group has.';
    warnings.push({ code: 'missing-reference', message: `${cause}, so those estimates are not lined up. ${remedy}` });
  }
  const calls = [...whole.outcome.constants, ...whole.encoding.constants].map(({ call }) => call);
  if (calls.length > 0) {
    const cause = `Each group works out ${listed(calls)} from its own rows, so the groups' scales differ.`;
    warnings.push({
      code: 'group-scales',
      message: `${cause} For one scale, write the numbers, as in I((x - 50) / 10).`,
    });
  }
  return warnings;
}
