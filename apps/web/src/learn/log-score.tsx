import { simulate } from '@expit/core';
import type { RunOptions } from '@expit/core/pool';
import { fixed, optimismPlot, type Plot, whole } from '@expit/report';
import { useJob } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Figure } from '../chart/figure.tsx';
import { Button, Segments } from '../ui/controls.tsx';
import { JobView } from '../ui/job.tsx';
import { type Readout, Readouts } from '../ui/report.tsx';
import { pool } from '../work/pool.ts';
import { Try } from './parts.tsx';
import { fitVote } from './vote.ts';

const USELESS = 8;
const NEW_ROWS = 5000;
const truth = { intercept: 0, slopes: [2, ...new Array<number>(USELESS).fill(0)] };

async function voteScores(run: RunOptions): Promise<Readout[]> {
  const vote = await fitVote(run);
  const { logScore } = await pool.run('check', [vote], run);
  const { elpd, pLoo } = await pool.run('loo', [vote], run);
  return [
    { label: 'A coin flip', text: fixed(logScore.coinFlip, 1), detail: 'One half for everyone' },
    { label: 'Intercept only', text: fixed(logScore.interceptOnly, 1), detail: 'The overall share' },
    { label: 'With income', text: fixed(logScore.model, 1), detail: 'On the rows it was fitted to' },
    { label: 'Leave-one-out', text: fixed(elpd, 1), detail: `With income: lower by ${fixed(pLoo, 1)}` },
  ];
}

async function addNoise(n: number, seed: number, run: RunOptions): Promise<Plot> {
  const { data } = simulate({ ...truth, n, seed });
  const heldOut = simulate({ ...truth, n: NEW_ROWS, seed: 0 }).data;
  const scores = truth.slopes.map(async (_, k) => {
    const terms = Array.from({ length: k + 1 }, (_, j) => `x${j + 1}`);
    const fit = await pool.run('fit', [`y ~ ${terms.join(' + ')}`, data, { draws: 500 }], run);
    return {
      training: await pool.run('check', [fit], run),
      loo: await pool.run('check', [fit, { loo: true }], run),
      fresh: await pool.run('check', [fit, { heldOut }], run),
    };
  });
  return optimismPlot(await Promise.all(scores));
}

export function LogScoreLesson(): ReactNode {
  const [n, setN] = useState(100);
  const [seed, setSeed] = useState(1);
  const vote = useJob(voteScores, []);
  const noise = useJob((run) => addNoise(n, seed, run), [n, seed], { finish: true });

  return (
    <>
      <p>
        Take the probability that a model gave to what really happened, take its log, and add up over the rows. That is
        the <b>log score</b>: log-loss with its sign turned, so nearer to zero is better. Here it is for 1,179 voters in
        1992.
      </p>
      <div className="card scores">
        <JobView job={vote}>{(items) => <Readouts items={items} />}</JobView>
      </div>
      <h2>Why leave-one-out is lower</h2>
      <p>
        A fit leans a little towards every row that it has seen, so marking it on those rows flatters it.{' '}
        <b>Leave-one-out</b> predicts each row from all the others. It comes out lower by about one for each
        coefficient. To see why that matters, we give a model one real predictor and then feed it noise.
      </p>
      <div className="bench">
        <div className="card stack">
          <Segments label="Rows to fit" options={[50, 100, 300, 1000]} value={n} onChange={setN} />
          <Button onClick={() => setSeed(seed + 1)}>Draw new data</Button>
          <p className="note">
            The new rows are {whole(NEW_ROWS)} more from the same source, which no fit has seen. With real data you
            seldom have them.
          </p>
        </div>
        <JobView job={noise}>{(plot) => <Figure plot={plot} />}</JobView>
      </div>
      <Try>
        <li>On its own rows the model seems to gain from noise. On new rows it loses, and leave-one-out can tell.</li>
        <li>Draw new data. Leave-one-out is only an estimate: now and then noise fools it too.</li>
        <li>Fit 1,000 rows and watch the axis. Noise does less harm to each row as the data grow.</li>
      </Try>
    </>
  );
}
