import { exp } from '../../numeric/elementary.ts';
import type { Random } from '../../numeric/random.ts';
import { mean, sum } from '../../numeric/statistics.ts';
import type { GroupChain } from './chain.ts';
import type { Conditional } from './conditional.ts';
import type { Expansion, ExpansionAverage } from './expansion.ts';
import { fitProposal, type Proposal, wideProposal } from './proposal.ts';

/** The pilot's stages, in sweeps. The expansion and the proposals are fitted again after each. */
const STAGES = [15, 25, 40, 80, 160];
/** The first stages only look for the variation, with a random walk. */
const SEARCH_STAGES = 2;
const STEP_COUNTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const GOOD_ACCEPTANCE = 0.75;
const GOOD_GROUP_ACCEPTANCE = 0.85;
/** An independent proposal is given memory while it is accepted less often than this. */
const LEAST_VARIATION_ACCEPTANCE = 0.35;
/** Terms move together up to this many standard deviations and correlations. */
const MOVED_TOGETHER = 3;
/** Thinning aims to leave each standard deviation and coefficient a draw's worth in this many. */
const WANTED_CORRELATION_TIME = 4;
const MAX_THINNING = 10;

interface VariationMove {
  readonly terms: readonly number[];
  proposal: Proposal;
}

/** How a sweep draws one conditional. With no `groupSteps`, its first factor turns with the rest. */
interface Moves {
  groupSteps: number;
  steps: number;
  readonly variation: readonly VariationMove[];
}

/** What a pilot run learned, and where it ended. Plain data, for chains on any thread. */
export interface Tuning {
  readonly expansion: Expansion;
  readonly moves: readonly Moves[];
  readonly thinning: number;
  readonly position: Float64Array;
  readonly free: readonly Float64Array[];
}

interface Acceptance {
  readonly groups: number;
  readonly rest: number;
  readonly variation: readonly number[];
}

export function sweep(chain: GroupChain, moves: readonly Moves[], random: Random): Acceptance[] {
  return chain.conditionals.map((conditional, k) => {
    const { groupSteps, steps, variation } = moves[k];
    chain.enter(conditional);
    return {
      groups: groupSteps > 0 ? chain.turnGroups(groupSteps, random) : 1,
      rest: chain.turn(groupSteps > 0 ? conditional.layout.starts[1] : 0, steps, random),
      variation: variation.map(({ terms, proposal }) => chain.vary(terms, proposal, random)),
    };
  });
}

/** The multiply-adds of a sweep, which is at least three passes for each conditional. */
export function sweepWork(chain: GroupChain, moves?: readonly Moves[]): number {
  const { passWork } = chain.joint.likelihood;
  return sum(
    chain.conditionals.map(({ normal }, k) => {
      const { groupSteps = 1, steps = 1, variation = [null] } = moves?.[k] ?? {};
      return (groupSteps + steps) * passWork + variation.length * (passWork + normal.factor.work);
    }),
  );
}

function firstMoves(chain: GroupChain, { terms }: Conditional): Moves {
  const sets: number[][] = [];
  let room = 0;
  for (const { index, block } of terms) {
    if (block.size > room) {
      sets.push([]);
      room = MOVED_TOGETHER;
    }
    sets[sets.length - 1].push(index);
    room -= block.size;
  }
  const variation = sets.map((set) => {
    const levels = Math.max(...set.map((index) => chain.joint.terms[index].factor.levels));
    return { terms: set, proposal: wideProposal(chain.freeValues(set), 1 / Math.sqrt(levels)) };
  });
  return { groupSteps: 2, steps: 2, variation };
}

/** Starts the chain at the mode of the effects and coefficients, for standard deviations of 1. */
function startAtMode(chain: GroupChain, average: ExpansionAverage, coefficients: Float64Array): void {
  const { terms, size, effectCount } = chain.joint;
  const position = new Float64Array(size);
  position.set(coefficients, effectCount);
  chain.start(
    position,
    terms.map(({ block, width }) => new Float64Array(block.size).fill(1, 0, width)),
  );
  for (let iteration = 0, gain = 1; iteration < 20 && gain > 0.1; iteration++) {
    average.add(chain.state.position, chain.state.rows);
    chain.expand(average.finish());
    gain = 0;
    for (const conditional of chain.conditionals) {
      chain.enter(conditional);
      gain += chain.climb();
    }
  }
}

/** The fewest steps whose acceptance over `length` turns reaches `wanted`, trying no more than `most`; or else 0. */
function fewestSteps(turn: (steps: number) => number, wanted: number, length: number, most = 32): number {
  const trial = (steps: number, count: number): number => mean(Array.from({ length: count }, () => turn(steps)));
  const suffices = (steps: number): boolean => trial(steps, length / 4) > wanted / 2 && trial(steps, length) >= wanted;
  return STEP_COUNTS.find((steps) => steps <= most && suffices(steps)) ?? 0;
}

function chooseSteps(chain: GroupChain, conditional: Conditional, moves: Moves, length: number, random: Random): void {
  chain.enter(conditional);
  const first = conditional.layout.starts[1];
  // Moving everything at once saves a pass, if one step is enough.
  const isEasy = fewestSteps((steps) => chain.turn(0, steps, random), GOOD_ACCEPTANCE, length, 1) > 0;
  const groupLength = conditional.layout.factors[0].levels > 100 ? 4 : length;
  moves.groupSteps = isEasy
    ? 0
    : fewestSteps((steps) => chain.turnGroups(steps, random), GOOD_GROUP_ACCEPTANCE, groupLength) || 32;
  moves.steps = isEasy ? 1 : fewestSteps((steps) => chain.turn(first, steps, random), GOOD_ACCEPTANCE, length) || 32;
}

/** Lengthens or shortens a proposal's steps towards a rate of acceptance (Robbins and Monro 1951). */
function adaptMemory(move: VariationMove, acceptance: number, rate: number): void {
  const { memory } = move.proposal;
  const step = Math.sqrt(1 - memory * memory) * exp(rate * (acceptance - LEAST_VARIATION_ACCEPTANCE));
  move.proposal = { ...move.proposal, memory: Math.sqrt(1 - Math.min(1, Math.max(1e-12, step * step))) };
}

/** The time of an autoregression with this series' correlation at lags 1 to 3, whichever is longest. */
function correlationTime(series: readonly number[]): number {
  const centre = mean(series);
  const product = (lag: number): number =>
    sum(series.slice(lag).map((value, i) => (value - centre) * (series[i] - centre)));
  const [first, second] = [1, 2].map((lag) => Math.max(0, product(lag) / product(0)));
  const ratio = Math.max(first, Math.sqrt(second));
  return (1 + ratio) / (1 - ratio);
}

/** Runs a pilot chain from a working position near the coefficients' mode. `effort` lengthens it and its steps. */
export function tune(
  chain: GroupChain,
  average: ExpansionAverage,
  coefficients: Float64Array,
  effort: number,
  random: Random,
  report: (fraction: number) => void,
): Tuning {
  startAtMode(chain, average, coefficients);
  const moves = chain.conditionals.map((conditional) => firstMoves(chain, conditional));
  const variationMoves = moves.flatMap(({ variation }) => variation);
  let expansion!: Expansion;
  let traces: number[][][] = [];
  let done = 0;
  for (const [stage, sweeps] of STAGES.entries()) {
    const isSearch = stage < SEARCH_STAGES;
    const draws: Float64Array[][] = [];
    for (let i = 0; i < effort * sweeps; i++) {
      report(done++ / (effort * sum(STAGES)));
      const accepted = sweep(chain, moves, random).flatMap(({ variation }) => variation);
      for (const [k, move] of variationMoves.entries()) adaptMemory(move, accepted[k], isSearch ? 1 : 0.15);
      if (isSearch && i < sweeps / 2) continue;
      average.add(chain.state.position, chain.state.rows);
      const { position } = chain.state;
      draws.push([
        ...variationMoves.map(({ terms }) => chain.freeValues(terms)),
        position.slice(chain.joint.effectCount),
      ]);
    }
    traces = draws[0].map((values, k) => Array.from(values, (_, j) => draws.map((draw) => draw[k][j])));
    expansion = average.finish();
    chain.expand(expansion);
    if (stage < SEARCH_STAGES - 1) continue;
    for (const [k, move] of variationMoves.entries()) {
      const { root, memory } = move.proposal;
      const step = root.values[0] * Math.sqrt(1 - memory * memory);
      move.proposal = { ...fitProposal(traces[k], step / 10), memory: isSearch ? 0 : memory };
    }
    const length = stage === STAGES.length - 1 ? 32 : 8;
    for (const [k, conditional] of chain.conditionals.entries())
      chooseSteps(chain, conditional, moves[k], length, random);
  }
  const time = Math.max(...traces.flat().map(correlationTime));
  return {
    expansion,
    moves: moves.map((one) => ({ ...one, groupSteps: effort * one.groupSteps, steps: effort * one.steps })),
    thinning: Math.min(MAX_THINNING, Math.ceil((effort * time) / WANTED_CORRELATION_TIME) || MAX_THINNING),
    position: chain.state.position.slice(),
    free: chain.variation.map(({ free }) => free.slice()),
  };
}
