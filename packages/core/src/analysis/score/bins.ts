import { sum } from '../../numeric/statistics.ts';
import type { Ranking } from './ranking.ts';
import type { Bin, CalibrationBin, ResidualBin } from './types.ts';

/** Where each bin starts, and where the last ends. A forecast goes whole to the bin that holds its middle trial. */
function binEdges({ yes, no }: Ranking, count: number): number[] {
  if (yes.length <= count) return [...yes.keys(), yes.length];
  const total = sum(yes) + sum(no);
  const edges: number[] = [];
  for (let i = 0, before = 0, current = -1; i < yes.length; before += yes[i] + no[i], i++) {
    const position = ((before + (yes[i] + no[i]) / 2) * count) / total;
    // One on a boundary goes towards the centre, so that swapping the event mirrors the bins.
    const bin = position < count / 2 ? Math.floor(position) : Math.ceil(position) - 1;
    if (bin !== current) edges.push(i);
    current = bin;
  }
  return [...edges, yes.length];
}

/** Up to `count` bins of about equally many trials, each with the variance that the forecasts give its events. */
function toBins(ranking: Ranking, count: number): (Bin & { variance: number })[] {
  const { probabilities, yes, no } = ranking;
  const edges = binEdges(ranking, count);
  return edges.slice(1).map((end, bin) => {
    let [trials, events, expected, variance] = [0, 0, 0, 0];
    for (let i = edges[bin]; i < end; i++) {
      const size = yes[i] + no[i];
      trials += size;
      events += yes[i];
      expected += size * probabilities[i];
      variance += size * probabilities[i] * (1 - probabilities[i]);
    }
    const [from, to] = [probabilities[edges[bin]], probabilities[end - 1]];
    return { from, to, predicted: expected / trials, trials, events, observed: events / trials, variance };
  });
}

/** With the score interval of Wilson (1927). `critical` is the interval's normal quantile. */
export function calibrationBins(ranking: Ranking, count: number, critical: number): CalibrationBin[] {
  const square = critical * critical;
  return toBins(ranking, count).map(({ variance: _variance, ...bin }) => {
    const { trials, events, observed } = bin;
    const centre = (events + square / 2) / (trials + square);
    const reach = (critical * Math.sqrt(events * (1 - observed) + square / 4)) / (trials + square);
    return { ...bin, lower: events === 0 ? 0 : centre - reach, upper: events === trials ? 1 : centre + reach };
  });
}

/** Gelman, Hill and Vehtari (2020), section 14.5. */
export function residualBins(ranking: Ranking, count: number, critical: number): ResidualBin[] {
  return toBins(ranking, count).map(({ variance, ...bin }) => {
    const residual = bin.observed - bin.predicted;
    const bound = (critical * Math.sqrt(variance)) / bin.trials;
    return { ...bin, residual, bound, isOutside: Math.abs(residual) > bound };
  });
}
