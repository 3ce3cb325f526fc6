import type { Fit, LooOptions } from '@expit/core';
import { groupingsOf } from '@expit/view';
import type { ReactNode } from 'react';
import { Select } from '../../ui/controls.tsx';
import type { OpenData } from '../data/dataset.ts';
import { useChoice } from './use-choice.ts';

const FOLDS = [0, 5, 10];
const MOST_COLUMNS = 300;

export interface Folding {
  readonly options: Pick<LooOptions, 'folds' | 'holdOut'>;
  readonly foldsControl: ReactNode;
  readonly holdOutControl: ReactNode;
}

/** How rows are left out, which is one choice for Checks, Compare and Export. */
export function useFolding({ table }: OpenData, fit: Fit | null): Folding {
  const columns = table.columns.slice(0, MOST_COLUMNS).map(({ name }) => name);
  const wholes = [...new Set(['', ...groupingsOf(fit?.formula ?? ''), ...columns])];
  const [folds, setFolds] = useChoice('folds', FOLDS);
  const [holdOut, setHoldOut] = useChoice('hold-out', wholes);
  return {
    options: { folds: folds || undefined, holdOut: holdOut || undefined },
    foldsControl: (
      <Select
        label="Folds"
        options={FOLDS}
        nameOf={(count) => `${count || 'Automatic'}`}
        value={folds}
        onChange={setFolds}
      />
    ),
    holdOutControl: (
      <Select
        label="Hold out"
        options={wholes}
        nameOf={(name) => (name ? `Each ${name} whole` : 'Automatic')}
        value={holdOut}
        onChange={setHoldOut}
      />
    ),
  };
}
