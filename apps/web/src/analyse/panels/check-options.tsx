import type { CheckOptions, Fit } from '@expit/core';
import type { Dataset } from '@expit/view/jobs';
import type { ReactNode } from 'react';
import { useStore } from '../../shell/store.ts';
import { Segments, Select } from '../../ui/controls.tsx';
import type { OpenData } from '../data/dataset.ts';
import { OtherRows } from '../data/other-rows.tsx';
import { useFolding } from './folding.tsx';
import { useChoice } from './use-choice.ts';

const scorings = {
  fitted: 'As fitted',
  'cross-validated': 'Cross-validated',
  bootstrap: 'Bootstrap',
  'held-out': 'Another file',
};
type Scoring = keyof typeof scorings;

const RESAMPLES = [200, 50, 1000];

export interface CheckChoices {
  readonly options: Omit<CheckOptions, 'heldOut' | 'where' | 'threshold'>;
  /** The rows to score: undefined for the fit's own, and null until a file is chosen. */
  readonly heldOut: Dataset | null | undefined;
  readonly controls: ReactNode;
}

/** Which predictions are checked, as the Checks view chooses and Export repeats. */
export function useCheckChoices(data: OpenData, fit: Fit | null): CheckChoices {
  const predictors = fit?.encoding.predictors.map(({ name }) => name) ?? [];
  const [scoring, setScoring] = useChoice('scoring', Object.keys(scorings) as Scoring[]);
  const folding = useFolding(data, fit);
  const [bootstrap, setBootstrap] = useChoice('resamples', RESAMPLES);
  const [against, setAgainst] = useChoice('against', ['', ...predictors]);
  const heldOut = useStore(data.heldOut);
  const [isLeftOut, isResampled] = [scoring === 'cross-validated', scoring === 'bootstrap'];

  return {
    options: {
      loo: isLeftOut || undefined,
      folds: isLeftOut ? folding.options.folds : undefined,
      bootstrap: isResampled ? bootstrap : undefined,
      holdOut: isLeftOut || isResampled ? folding.options.holdOut : undefined,
      against: against || undefined,
    },
    heldOut: scoring === 'held-out' ? heldOut : undefined,
    controls: (
      <div className="toolbar">
        <Segments
          label="Predictions"
          options={Object.keys(scorings) as Scoring[]}
          nameOf={(one) => scorings[one]}
          value={scoring}
          onChange={setScoring}
        />
        {isLeftOut && folding.foldsControl}
        {isResampled && (
          <Select
            label="Resamples"
            options={RESAMPLES.toSorted((a, b) => a - b)}
            value={bootstrap}
            onChange={setBootstrap}
          />
        )}
        {(isLeftOut || isResampled) && folding.holdOutControl}
        {scoring === 'held-out' && <OtherRows data={data} rows={data.heldOut} label="Choose rows to score" />}
        {predictors.length > 0 && (
          <Select
            label="Residuals along"
            options={['', ...predictors]}
            nameOf={(name) => name || 'The prediction'}
            value={against}
            onChange={setAgainst}
          />
        )}
      </div>
    ),
  };
}
