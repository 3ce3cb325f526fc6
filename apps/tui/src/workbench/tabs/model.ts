import {
  type CoefficientScale,
  coefficientScales,
  fitReport,
  omitBlocks,
  pickBlocks,
  type Report,
} from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import { useMemo, useState } from 'react';
import { layoutBlock, layoutReport } from '../../layout/report.ts';
import type { Line } from '../../layout/text.ts';
import { modelCommand } from '../commands.ts';
import type { Session } from '../session.ts';
import { around, leftRight, titled, type View } from '../view.ts';
import { layoutNoModel, layoutPending, READABLE_WIDTH, resultOf, retrying } from './results.ts';

/** The table and its sentences first. The head of the screen has the formula, the event, the rows and one verdict. */
function rearranged(report: Report, width: number): Report {
  const verdicts = pickBlocks(report, 'verdict');
  const isSaid = verdicts.length === 1 && layoutBlock(verdicts[0], width).length === 1;
  const findings = omitBlocks(report, 'title', 'verdict', 'about');
  const facts = pickBlocks(report, 'about')
    .filter((block) => block.kind === 'facts')
    .map((block) => ({ ...block, facts: block.facts.filter(({ label }) => label !== 'Event' && label !== 'Rows') }));
  return [...(isSaid ? [] : verdicts), ...findings, ...facts];
}

export function useModelTab(session: Session, screenWidth: number): View {
  const { pool, current } = session;
  const [wanted, setScale] = useState<CoefficientScale>('linear');
  const job = useJob(current && ((monitor) => resultOfFit(pool, 'effects', current.fit, {}, monitor)), [current]);
  const effects = resultOf(job) ?? undefined;
  const link = current?.summary.link;
  const scales = (Object.keys(coefficientScales) as CoefficientScale[]).filter(
    (one) => one !== 'odds' || link === 'logit',
  );
  const scale = scales.includes(wanted) ? wanted : 'linear';
  const width = Math.min(screenWidth, READABLE_WIDTH);
  // A model can have a thousand coefficients, so it is not laid out again for every key.
  const lines = useMemo(
    () => current && layoutReport(rearranged(fitReport(current.summary, { effects, scale }), screenWidth), width),
    [current, effects, scale, screenWidth],
  );
  if (!current || !lines) return { menu: titled('Model'), draw: () => layoutNoModel(session, width), bindings: [] };
  const chosen = scales.indexOf(scale);
  const draw = (): readonly Line[] =>
    effects ? lines : [...(scale === 'linear' ? lines : []), ...layoutPending(job, width)];
  return {
    menu: {
      items: scales.map((one) => (one === 'linear' && link !== 'logit' ? 'Coefficients' : coefficientScales[one])),
      chosen,
    },
    draw,
    bindings: [
      leftRight(
        'scale',
        (step) => setScale(scales[around(chosen + step, scales.length)]),
        'Log-odds, odds ratios or probability effects',
      ),
      ...retrying(job),
    ],
    activity: { ...job, label: 'Finding the effects' },
    commands: () => [
      modelCommand(session, scale === 'probability' ? 'effects' : 'fit', [current.draft], {
        oddsRatios: scale === 'odds' || undefined,
      }),
    ],
  };
}
