import type { Fit } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import type { RunOptions } from '@expit/core/pool';
import { fixed, type Plot, plotCatalogue } from '@expit/report';
import { useJob } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Figure } from '../chart/figure.tsx';
import { Slider } from '../ui/controls.tsx';
import { JobView } from '../ui/job.tsx';
import { type Readout, Readouts } from '../ui/report.tsx';
import { pool } from '../work/pool.ts';
import { Try } from './parts.tsx';

const SDS = [0.02, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1, 1.5, 2];

/** A prior this narrow all but fixes the sd. Without one, the sd is learned. */
async function fitDistricts(run: RunOptions, sd?: number): Promise<Fit> {
  const { table } = await loadExample('contraception');
  const priorSd = sd && `normal(${sd}, ${sd / 50})`;
  return pool.run('fit', ['use ~ (1 | district)', table, priorSd ? { priorSd } : {}], run);
}

async function scoreOf(fit: Fit, run: RunOptions): Promise<Readout> {
  const { elpd } = await pool.run('loo', [fit, { maxRefits: 0 }], run);
  return { label: 'Leave-one-out', text: fixed(elpd, 0), detail: 'Nearer to zero is better' };
}

async function withSd(sd: number, run: RunOptions): Promise<[Plot, Readout]> {
  const fit = await fitDistricts(run, sd);
  const plot = plotCatalogue.pooling.draw(await pool.run('inspectGroups', [fit], run));
  const x = { ...plot.x, label: 'Women asked in the district' };
  const y = { ...plot.y, label: 'Log-odds, against a typical district' };
  return [{ ...plot, title: `60 districts, with an sd of ${sd}`, x, y }, await scoreOf(fit, run)];
}

async function withLearnedSd(run: RunOptions): Promise<Readout[]> {
  const fit = await fitDistricts(run);
  const { variation = [] } = await pool.runOwn('summary', [fit], run);
  const [{ estimate, lower, upper }] = variation;
  return [
    { label: 'Learned sd', text: fixed(estimate, 2), detail: `${fixed(lower, 2)} to ${fixed(upper, 2)}` },
    { ...(await scoreOf(fit, run)), label: 'Its leave-one-out' },
  ];
}

export function PoolingLesson(): ReactNode {
  const [step, setStep] = useState(SDS.indexOf(0.2));
  const sd = SDS[step];
  const assumed = useJob((run) => withSd(sd, run), [sd], { finish: true });
  const learned = useJob(withLearnedSd, []);
  return (
    <>
      <p>
        A survey in Bangladesh asked 1,934 women in 60 districts whether they used contraception. In one district it
        asked two, and both said yes. Is the share there 100%? Taking each district by itself is <b>no pooling</b>.
        Giving them all the same share is <b>complete pooling</b>. A multilevel model goes between: it takes the
        districts to be spread around a typical one, with some standard deviation (sd).
      </p>
      <div className="bench">
        <div className="card stack">
          <Slider
            label="The districts' sd"
            min={0}
            max={SDS.length - 1}
            step={1}
            value={step}
            text={`${sd}`}
            onChange={setStep}
          />
          <div className={assumed.isStale ? 'outdated' : ''} aria-busy={assumed.isStale}>
            <Readouts items={assumed.value && !assumed.problem ? [assumed.value[1]] : []} />
          </div>
        </div>
        <JobView job={{ ...assumed, isStale: false }}>{([plot]) => <Figure plot={plot} />}</JobView>
      </div>
      <Try>
        <li>Slide to the left, and every district is pulled to zero. That is complete pooling.</li>
        <li>Slide to the right, and each goes its own way. The small districts are the last to be let go.</li>
        <li>Find the sd with the best leave-one-out score. It is at neither end.</li>
      </Try>
      <h2>The data can choose</h2>
      <p>
        There is no need to search. Write <code>use ~ (1 | district)</code>, and the model learns the sd from how much
        more the districts differ than chance would make them. That is <b>partial pooling</b>: a district that has
        little to say borrows from the others.
      </p>
      <div className="card scores">
        <JobView job={learned}>{(items) => <Readouts items={items} />}</JobView>
      </div>
    </>
  );
}
