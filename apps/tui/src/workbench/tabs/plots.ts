import { varyingNames } from '@expit/report';
import { useJob } from '@expit/view';
import { useMemo, useState } from 'react';
import { layoutPlot } from '../../layout/plot/plot.ts';
import { layoutTable } from '../../layout/table.ts';
import type { Line } from '../../layout/text.ts';
import type { Fitted, Session } from '../session.ts';
import { placeholder } from '../shell/lines.ts';
import { around, binding, leftRight, titled, upDown, type View } from '../view.ts';
import { type PlotKind, plotKinds } from './plot-kinds.ts';
import { layoutNoModel, layoutPending, resultOf, retrying, useWanted } from './results.ts';

/** The predictors, or the coefficients with the intercept last. */
function itemsOf({ fit, summary }: Fitted, { each }: PlotKind): string[] {
  if (each === 'varying') return varyingNames(fit);
  if (each !== 'coefficient') return each ? fit.encoding.predictors.map(({ name }) => name) : [];
  const names = summary.coefficients.map(({ name }) => name);
  return names[0] === '(Intercept)' ? [...names.slice(1), names[0]] : names;
}

export function usePlotsTab(session: Session, isShown: boolean, by: string, chooseGroups: () => void): View {
  const { data, current, models } = session;
  const [name, setName] = useState(plotKinds[0].name);
  const [wanted, setWanted] = useState({ predictor: '', coefficient: '', varying: '' });
  const [isTable, setTable] = useState(false);
  const kinds = plotKinds.filter(({ suits }) => current && suits(current.fit));
  const kind = kinds.find((one) => one.name === name) ?? kinds.at(0) ?? plotKinds[0];
  const { each } = kind;
  const noun = each === 'varying' ? 'term' : each;
  const items = current ? itemsOf(current, kind) : [];
  const item = items.find((one) => each && one === wanted[each]) ?? items.at(0);
  const subject = data && current && { ...session, data, current, item, by };
  const lacksGroups = kind.name === 'Groups' && !by;
  const isWanted = useWanted(isShown, current) && !lacksGroups;
  const job = useJob(subject && isWanted ? (monitor) => kind.plot(subject, monitor) : null, [
    current,
    models,
    kind,
    item,
    by,
    kind.choices && session.choices[kind.choices],
  ]);
  const plot = resultOf(job);
  const drawn = useMemo(() => new Map<string, Line[]>(), [plot, isTable]);
  if (!subject) return { menu: titled('Plots'), draw: (width) => layoutNoModel(session, width), bindings: [] };

  function draw(width: number, height: number): Line[] {
    if (lacksGroups)
      return placeholder('Press g to choose a column. The model is then fitted to each of its values apart.', width);
    if (!plot) return layoutPending(job, width);
    const size = `${width} ${height}`;
    const lines = drawn.get(size) ?? (isTable ? layoutTable(plot.table, width) : layoutPlot(plot, { width, height }));
    drawn.set(size, lines);
    return lines;
  }
  const chosen = kinds.indexOf(kind);
  const choose = (step: number): void =>
    setWanted({ ...wanted, [each ?? '']: items[around(items.indexOf(item ?? '') + step, items.length)] });
  return {
    menu: { items: kinds.map((one) => one.name), chosen },
    draw,
    bindings: [
      leftRight('plot', (step) => setName(kinds[around(chosen + step, kinds.length)].name), 'Choose a plot'),
      ...(items.length > 1 && !lacksGroups && !isTable ? [upDown(noun, choose, `Choose a ${noun}`)] : []),
      ...(kind.name === 'Groups' ? [binding('g', 'group by', chooseGroups, 'Choose the column to group by')] : []),
      ...retrying(job),
      binding(
        't',
        isTable ? 'back to the plot' : 'table',
        () => setTable(!isTable),
        'Show the numbers behind the plot, or the plot',
      ),
    ],
    choices: kind.choices,
    shown: plot ? { name: kind.name, plot } : undefined,
    activity: { ...job, label: 'Computing the plot' },
    commands: () =>
      lacksGroups ? [] : kind.commands(subject).map((command) => (isTable ? `${command} --table` : command)),
  };
}
