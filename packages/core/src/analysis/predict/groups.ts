// Which groups new rows are taken to be in.

import { listed } from '../../fit/notices.ts';
import type { Model } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import type { EncodedRows } from '../../formula/terms/encode-rows.ts';
import { groupingsOf } from '../../formula/terms/group-terms.ts';
import { deriveSeed } from '../../numeric/random.ts';
import type { Warning } from '../../runtime/errors.ts';
import { TYPICAL_GROUP } from '../predictive/group-draws.ts';
import type { GroupChoice } from './options.ts';

/** A new group's index comes from its label, so that its draws do not depend on the other rows. */
function indexOfNew(label: string | null, known: number): number {
  const codes = Array.from(label ?? '', (letter) => letter.codePointAt(0) ?? 0);
  return known + (codes.reduce((hash, code) => deriveSeed(hash, code), 0) >>> 2);
}

function newGroupWarnings(group: string, labels: readonly (string | null)[]): Warning[] {
  if (labels.length === 0) return [];
  const message = labels.includes(null)
    ? `No ${group} is given, so the rows are predicted for a new one, with the variation between groups in their intervals. For a typical one, set groups to typical.`
    : `The model has not seen ${group} ${listed(labels as string[])}, so ${labels.length > 1 ? 'each is' : 'it is'} predicted as a new group.`;
  return [{ code: 'new-groups', message }];
}

/** The frame with its rows in their own groups, in new ones or in a typical one. */
export function chooseGroups(
  { encoding: { groups } }: Model,
  { frame, newGroups }: EncodedRows,
  choice: GroupChoice,
): { frame: Frame; warnings: Warning[] } {
  const variables = [...frame.variables];
  const warnings = groupingsOf(groups).flatMap((term) => {
    const { group, levels, variable } = term;
    const unseen = newGroups[groups.indexOf(term)];
    const indices = [...levels, ...unseen].map((label, index) => {
      if (choice === 'typical') return TYPICAL_GROUP;
      return choice === 'own' && index < levels.length ? index : indexOfNew(label, levels.length);
    });
    variables[variable] = variables[variable].map((index) => indices[index]);
    return choice === 'own' ? newGroupWarnings(group, unseen) : [];
  });
  return { frame: { ...frame, variables }, warnings };
}
