import type { Check } from '@expit/core';
import { decisionPlot, rocPlot, thresholdSentence, thresholdTable } from '@expit/report';
import { type ReactNode, useEffect, useState } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { choose } from '../../shell/history.ts';
import { Slider } from '../../ui/controls.tsx';
import { TableView } from '../../ui/table.tsx';
import { useChosen } from './use-choice.ts';

/** Browsers refuse an address that changes many times a second, so it follows a slider once that rests. */
const REST_MS = 150;

/** What flagging rows from some probability up would do. The slider moves over thresholds that the check has measured. */
export function Decisions({ check }: { check: Check }): ReactNode {
  const { decisionCurve } = check;
  const chosen = useChosen('threshold');
  const [moved, setMoved] = useState<number>();
  // It starts in the middle of its range, which is no advice.
  const wanted = moved ?? (Number(chosen) || decisionCurve[decisionCurve.length >> 1].threshold);
  const distances = decisionCurve.map(({ threshold }) => Math.abs(threshold - wanted));
  const place = distances.indexOf(Math.min(...distances));
  const measures = decisionCurve[place];
  const shown = String(measures.threshold);

  useEffect(() => {
    if (moved === undefined && (chosen ?? shown) === shown) return;
    const timer = setTimeout(() => {
      choose('threshold', shown);
      setMoved(undefined);
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [moved, chosen, shown]);

  return (
    <div className="pair">
      <div className="card stack">
        <h2>Acting on it</h2>
        <Slider
          label="Threshold"
          min={0}
          max={decisionCurve.length - 1}
          step={1}
          value={place}
          text={shown}
          onChange={(index) => setMoved(decisionCurve[index].threshold)}
        />
        <p className="sentence">{thresholdSentence(measures)}</p>
        <p className="note">
          Choose it by how a missed event weighs against a false alarm. The data cannot tell you that.
        </p>
        <TableView table={thresholdTable(check, [measures])} />
      </div>
      <div className="stack">
        {check.auc !== null && <Figure plot={rocPlot(check, [measures])} title="ROC curve" />}
        <Figure plot={decisionPlot(check, [measures])} title="Decision curve" />
      </div>
    </div>
  );
}
