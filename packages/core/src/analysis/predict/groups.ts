// Which groups new rows are taken to be in.

import type { Model } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import type { EncodedRows } from '../../formula/terms/encode-rows.ts';
import { groupingsOf } from '../../formula/terms/group-terms.ts';
import { deriveSeed } from '../../numeric/random.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { TYPICAL_GROUP } from '../predictive/group-draws.ts';
import { NEW_GROUP } from './grid.ts';
import type { GroupChoice } from './options.ts';

/** A new group's index comes from its label, so that its draws do not depend on the other rows. */
function indexOfNew(label: string | null, known: number): number {
  const codes = Array.from(label ?? '', (letter) => letter.codePointAt(0) ?? 0);
  return known + (codes.reduce((hash, code) => deriveSeed(hash, code), 0) >>> 2);
}

/** A grouping, and the labels in new rows that it has not seen. */
interface Unseen {
  readonly group: string;
  readonly labels: readonly (string | null)[];
}

const isNamed = (label: string | null): label is string => label !== null && !label.split(':').includes(NEW_GROUP);

function newGroupWarnings(unseen: readonly Unseen[]): Warning[] {
  const messages = unseen.flatMap(({ group, labels }) => {
    const named = labels.filter(isNamed);
    const subject = named.length > 1 ? 'each is' : 'it is';
    return named.length > 0
      ? `The model has not seen ${group} ${listed(named)}, so ${subject} predicted as a new group.`
      : [];
  });
  const absent = unseen.filter(({ labels }) => !labels.every(isNamed)).map(({ group }) => group);
  if (absent.length > 0) {
    messages.push(
      `Rows that do not give their ${listed(absent)} are predicted for a new one, with the variation between groups in their intervals. For a typical one, set groups to typical.`,
    );
  }
  return messages.map((message) => ({ code: 'new-groups', message }));
}

/** The frame with its rows in their own groups, in new ones or in a typical one. */
export function chooseGroups(
  { encoding: { groups } }: Model,
  { frame, newGroups }: EncodedRows,
  choice: GroupChoice,
): { frame: Frame; warnings: Warning[] } {
  const variables = [...frame.variables];
  const all = groupingsOf(groups).map((term): Unseen => {
    const { group, levels, variable } = term;
    const unseen = newGroups[groups.indexOf(term)];
    const indices = [...levels, ...unseen].map((label, index) => {
      if (choice === 'typical') return TYPICAL_GROUP;
      return choice === 'own' && index < levels.length ? index : indexOfNew(label, levels.length);
    });
    variables[variable] = variables[variable].map((index) => indices[index]);
    return { group, labels: unseen };
  });
  return { frame: { ...frame, variables }, warnings: choice === 'own' ? newGroupWarnings(all) : [] };
}
