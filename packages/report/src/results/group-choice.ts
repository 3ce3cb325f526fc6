// Which groups a multilevel model's predictions are for.
import type { Predictions } from '@expit/core';
import type { Fact } from '../document.ts';
import { joined } from '../words.ts';

type Chosen = Pick<Predictions, 'groupings' | 'groups'>;

/** As in "a typical district". Null where rows keep their own groups, or the model has none. */
export function chosenGroup({ groupings, groups }: Chosen): string | null {
  return groupings.length > 0 && groups !== 'own' ? `a ${groups} ${joined(groupings)}` : null;
}

const MEANINGS = {
  typical: 'whose effect is zero',
  new: 'with the variation between groups in the intervals',
} as const;

export function groupChoiceFacts(chosen: Chosen): Fact[] {
  const { groupings, groups } = chosen;
  if (groupings.length === 0 || groups === 'own') return [];
  return [{ label: 'For', text: `${chosenGroup(chosen)}, ${MEANINGS[groups]}` }];
}
