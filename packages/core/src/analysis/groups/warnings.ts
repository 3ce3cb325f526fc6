import type { PreparedModel } from '../../formula/prepare.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import type { GroupResult } from './line-up.ts';

/** Past this many wordings of one kind of warning, the remaining groups are only named. */
const MOST_WORDINGS = 5;

/** The groups' own warnings under their own codes. Groups with the same words share one. */
function ownWarnings(by: string, results: readonly GroupResult[]): Warning[] {
  const kinds = new Map<Warning['code'], Map<string, string[]>>();
  for (const { fit } of results) {
    for (const { code, message } of fit.summary?.warnings ?? []) {
      const wordings = kinds.get(code) ?? new Map<string, string[]>();
      kinds.set(code, wordings.set(message, [...(wordings.get(message) ?? []), fit.group]));
    }
  }
  return [...kinds].flatMap(([code, wordings]) => {
    const messages = [...wordings]
      .slice(0, MOST_WORDINGS)
      .map(([message, groups]) => `Where ${by} is ${listed(groups)}: ${message}`);
    const others = [...new Set([...wordings.values()].slice(MOST_WORDINGS).flat())];
    if (others.length > 0) messages[MOST_WORDINGS - 1] += ` Likewise where ${by} is ${listed(others)}.`;
    return messages.map((message) => ({ code, message }));
  });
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
  warnings.push(...ownWarnings(by, results));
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
