import type { Comparison, Fit } from '@expit/core';
import { comparisonPlot, comparisonReport, comparisonTable, omitBlocks, pickBlocks, type Report } from '@expit/report';
import { modelNames, useComparison } from '@expit/view';
import { useMemo } from 'react';
import { layoutChart } from '../../layout/plot/plot.ts';
import { layoutReport } from '../../layout/report.ts';
import { layoutTable } from '../../layout/table.ts';
import { DIM, type Line, paragraph } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { modelsCommands } from '../commands.ts';
import type { Fitted, Session } from '../session.ts';
import { pointed } from '../shell/lines.ts';
import { around, binding, titled, upDown, type View } from '../view.ts';
import { layoutNoModel, layoutPending, READABLE_WIDTH, resultOf, retrying, useWanted } from './results.ts';

/** The ranking, with an arrow at the model of that rank. */
function layoutRanking(comparison: Comparison, rank: number, width: number): Line[] {
  const table = comparisonTable(comparison);
  // A long name takes several lines, so the arrow is laid out as a column, and its row is then found by it.
  const columns = [{ title: '', kind: 'text' as const }, ...table.columns];
  const rows = table.rows.map(({ cells }, i) => ({ cells: [i === rank ? '>' : '', ...cells] }));
  return layoutTable({ ...table, columns, rows }, width + 1).map(([first, ...rest]) =>
    first ? pointed([{ ...first, text: first.text.slice(3) }, ...rest], first.text.startsWith('>')) : [],
  );
}

/** What follows the ranking: any warnings, the findings, and then the small print. */
function remarks(comparison: Comparison): Report {
  const report = omitBlocks(comparisonReport(comparison), 'title', 'ranking');
  return [...pickBlocks(report, 'verdict', 'finding'), ...omitBlocks(report, 'verdict', 'finding')];
}

export function useCompareTab(session: Session, isShown: boolean): View {
  const { pool, data, models, current } = session;
  const fits = useMemo(() => models.map(({ fit }) => fit), [models]);
  const job = useComparison(pool, data?.table ?? null, fits, current?.fit ?? null, useWanted(isShown, models));
  const comparison = resultOf(job);
  if (!current) return { menu: titled('Compare'), draw: (width) => layoutNoModel(session, width), bindings: [] };
  const modelOf = (fit: Fit): Fitted => models[fits.indexOf(fit)];
  const ranked = (comparison?.models.map(({ name }) => job.compared[name]) ?? Object.values(job.compared)).map(modelOf);
  const others = job.leftOut.map(modelOf);

  const draw = (screenWidth: number, height: number): Line[] => {
    const width = Math.min(screenWidth, READABLE_WIDTH);
    const names = modelNames(fits);
    const layoutNames = (some: readonly Fitted[]): Line[] =>
      some.map((model) => pointed([{ text: visible(names[models.indexOf(model)]) }], model === current));
    const unranked = [...new Set(job.leftOut.map(job.reasonFor))].flatMap((reason) => [
      [],
      ...paragraph(`Not ranked with these. ${reason}`, width, DIM),
      ...layoutNames(others.filter(({ fit }) => job.reasonFor(fit) === reason)),
    ]);
    if (!comparison) return [[], ...layoutNames(ranked), ...unranked, ...layoutPending(job, width)];
    const advice =
      ranked.length === 1
        ? [[], ...paragraph('Press f to fit another model, and it will be ranked here.', width, { color: 'yellow' })]
        : [];
    const lines = [
      ...layoutRanking(comparison, ranked.indexOf(current), width),
      ...unranked,
      ...advice,
      [],
      ...layoutReport(remarks(comparison), width),
    ];
    const chart = ranked.length > 1 ? [[], ...layoutChart(comparisonPlot(comparison), { width })] : [];
    return lines.length + chart.length <= height ? [...lines, ...chart] : lines;
  };
  const choose = (step: number): void => session.select(ranked[around(ranked.indexOf(current) + step, ranked.length)]);
  const nextSet = (): void =>
    session.select(others.find((model) => models.indexOf(model) > models.indexOf(current)) ?? others[0]);
  // A model alone is scored on all of its own rows, which is what is shown only if no model was refitted.
  const alone = comparison?.criterion === 'aic' ? 'fit' : 'loo';
  const drafts = ranked.map(({ draft }) => draft);
  const isEachWhole = ranked.every(({ fit }) => fit.n === comparison?.n);
  return {
    menu: titled(comparison ? 'Models, best first' : 'Models'),
    draw,
    bindings: [
      ...(ranked.length > 1 ? [upDown('model', choose, 'Choose the model that the other tabs show')] : []),
      ...(others.length > 0
        ? [binding('n', 'not ranked', nextSet, 'Go to a model that is not ranked with these')]
        : []),
      ...(models.length > 1 ? [binding('d', 'delete', () => session.forget(current), 'Take it off the list')] : []),
      ...retrying(job),
    ],
    shown: comparison ? { name: 'Comparison', report: comparisonReport(comparison) } : undefined,
    activity: { ...job, label: 'Comparing' },
    commands: () => modelsCommands(session, 'compare', isEachWhole ? alone : null, drafts),
  };
}
