import { fitReport, pickBlocks, plotCatalogue } from '@expit/report';
import { keptWithFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments, Select } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

const arrangements = { 'group-effects': 'By effect', pooling: 'By size' };

/** How much the groups of a multilevel model differ, and each one's effect beside what its rows alone would say. */
export function GroupEffectsPanel({ result: { fit, summary } }: PanelProps): ReactNode {
  const names = (summary.variation ?? []).flatMap(({ kind, term, group }) =>
    kind === 'sd' ? `${term} | ${group}` : [],
  );
  const [name, setName] = useChoice('varying', names);
  const kinds = Object.keys(arrangements) as (keyof typeof arrangements)[];
  const [kind, setKind] = useChoice('arranged', kinds);
  const job = useJob(
    async (run) =>
      plotCatalogue[kind].draw(await keptWithFit(fit, 'groups', () => pool.run('inspectGroups', [fit], run)), name),
    [fit, name, kind],
  );
  return (
    <>
      <ReportCard report={pickBlocks(fitReport(summary), 'variation', 'variation-note')} />
      <JobView job={job}>
        {(plot) => (
          <Figure plot={plot} title="Each group's effect">
            <div className="toolbar">
              {names.length > 1 && <Select label="Coefficient" options={names} value={name} onChange={setName} />}
              <Segments
                label="Arranged"
                options={kinds}
                nameOf={(one) => arrangements[one]}
                value={kind}
                onChange={setKind}
              />
            </div>
          </Figure>
        )}
      </JobView>
    </>
  );
}
