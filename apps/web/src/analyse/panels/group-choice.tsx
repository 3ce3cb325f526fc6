import type { Fit, Scenario } from '@expit/core';
import { quoteName } from '@expit/core/internal';
import { columnsIn } from '@expit/view';
import type { ReactNode } from 'react';
import { choose, place } from '../../shell/history.ts';
import { useStore } from '../../shell/store.ts';
import { Select } from '../../ui/controls.tsx';
import { useChoice } from './use-choice.ts';

const groupNames = { typical: 'A typical group', new: 'A new group', own: 'A chosen group' };
type GroupChoice = keyof typeof groupNames;

/** Past this many, a list of groups is of no use. */
const MOST_LEVELS = 5000;

/** The groupings' columns, with the labels that they had in the fit. */
function groupingColumns({ encoding }: Fit): Map<string, readonly string[]> {
  const factors = encoding.groups.flatMap((term) => term.factors);
  return new Map(
    factors.flatMap(({ expression, levels }) => {
      const [name] = columnsIn(expression);
      const isPredictor = encoding.predictors.some((one) => one.name === name);
      return quoteName(name) === expression && !isPredictor && levels.length <= MOST_LEVELS ? [[name, levels]] : [];
    }),
  );
}

export interface GroupChoices {
  /** Undefined for a model without group terms. */
  readonly groups: GroupChoice | undefined;
  /** The groups that were chosen, as part of a scenario. */
  readonly at: Scenario;
  readonly controls: ReactNode;
}

/** Which groups a multilevel model's probabilities are for. */
export function useGroupChoice(fit: Fit): GroupChoices {
  const columns = [...groupingColumns(fit)];
  const options: GroupChoice[] = columns.length > 0 ? ['typical', 'new', 'own'] : ['typical', 'new'];
  const [groups, setGroups] = useChoice('in', options);
  const { choices } = useStore(place).analysis;
  if (!fit.multilevel) return { groups: undefined, at: {}, controls: null };
  const chosen = (groups === 'own' ? columns : []).map(([name, levels]) => ({
    name,
    levels,
    level: levels.find((one) => one === choices[`in-${name}`]) ?? levels[0],
  }));
  return {
    groups,
    at: Object.fromEntries(chosen.map(({ name, level }) => [name, level])),
    controls: (
      <>
        <Select label="In" options={options} nameOf={(one) => groupNames[one]} value={groups} onChange={setGroups} />
        {chosen.map(({ name, levels, level }) => (
          <Select
            key={name}
            label={name}
            options={levels}
            value={level}
            onChange={(one) => choose(`in-${name}`, one)}
          />
        ))}
      </>
    ),
  };
}
