import type { ColumnDescription, Description } from '@expit/core';
import { quoteName } from '@expit/core/internal';
import { columnValues, counted, descriptionReport, whole } from '@expit/report';
import {
  curvesOf,
  formulaParts,
  groupingsOf,
  predictorsOf,
  toggleCurve,
  toggleGrouping,
  toggleTerm,
  useJob,
  withOutcome,
} from '@expit/view';
import { useMemo, useState } from 'react';
import { layoutBlock } from '../../layout/report.ts';
import { BOLD, DIM, type Line, padEnd, padStart, paragraph, truncate, widest } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { modelCommand } from '../commands.ts';
import type { Session } from '../session.ts';
import { pointed, windowStart } from '../shell/lines.ts';
import { binding, pages, titled, upDown, type View, within } from '../view.ts';
import { resultOf } from './results.ts';

const BARS = '▁▂▃▄▅▆▇█';
const HISTOGRAM_WIDTH = 12;
const PAGE = 10;
const FOOT_LINES = 3;

function histogram({ histogram, levels = [] }: ColumnDescription): string {
  const counts = (histogram ?? levels.map(({ count }) => count)).slice(0, HISTOGRAM_WIDTH);
  const most = Math.max(...counts);
  const breadth = Math.min(3, Math.floor(HISTOGRAM_WIDTH / counts.length));
  return counts
    .map((count) => (count > 0 ? BARS[Math.ceil((BARS.length * count) / most) - 1] : ' ').repeat(breadth))
    .join('');
}

/** The letter beside each column: `y` for the outcome, `x` for a predictor, `~` for a curve and `g` for a grouping. */
function rolesIn(formula: string, names: readonly string[]): (name: string) => string {
  const [{ outcome }, predictors, groupings] = [
    formulaParts(formula),
    predictorsOf(formula, names),
    groupingsOf(formula),
  ];
  const curves = curvesOf(formula);
  return (name) =>
    quoteName(name) === outcome
      ? 'y'
      : groupings.includes(name)
        ? 'g'
        : curves.has(name)
          ? '~'
          : predictors.has(name)
            ? 'x'
            : ' ';
}

function layoutColumns(
  columns: readonly ColumnDescription[],
  chosen: number,
  roleOf: (name: string) => string,
  nameWidth: number,
): Line[] {
  const cells = (name: string, type: string, missing: string): string =>
    `${padEnd(truncate(name, nameWidth), nameWidth)}  ${padEnd(type, 11)} ${padStart(missing, 7)}  `;
  const rows = columns.map((column, i) => {
    const type = column.problem ? '! unusable' : column.isRowNames ? 'row names' : column.type;
    const line: Line = [
      { color: 'yellow', text: `${roleOf(column.name)} ` },
      { text: cells(visible(column.name), type, whole(column.missing)) },
      { color: 'cyan', text: padEnd(histogram(column), HISTOGRAM_WIDTH + 2) },
      { text: visible(columnValues(column)) },
    ];
    return pointed(line, i === chosen);
  });
  return [
    [{ ...BOLD, text: `    ${cells('Column', 'Type', 'Missing')}${padEnd('Histogram', HISTOGRAM_WIDTH + 2)}Values` }],
    ...rows,
  ];
}

/** The chosen column in full: what is wrong with it, or else all that fits of its values. */
function layoutDetail(column: ColumnDescription, width: number): Line[] {
  const [notice] = descriptionReport({ rowCount: 0, columns: [column] }).filter(({ kind }) => kind === 'verdict');
  return notice
    ? layoutBlock(notice, width)
    : paragraph(`${column.name}${column.label ? ` (${column.label})` : ''}: ${columnValues(column)}`, width).slice(
        0,
        FOOT_LINES,
      );
}

/** A column that is not yet a predictor comes in as a curve. */
const withCurve: typeof toggleTerm = (formula, name, names = []) =>
  toggleCurve(predictorsOf(formula, names).has(name) ? formula : toggleTerm(formula, name, names), name, names);

function sizeText(all: Description, kept: Description | null): string {
  const rows = counted(all.rowCount, 'row');
  return `${kept ? `${whole(kept.rowCount)} of ${rows} pass the filter` : rows}, ${counted(all.columns.length, 'column')}`;
}

export function useDataTab(session: Session, onFit: () => void): View {
  const { pool, data, draft } = session;
  const { where } = draft.options;
  const filtered = useJob(
    data && where ? (monitor) => pool.runOwn('describeRows', [data.table, where], monitor) : null,
    [data, where],
  );
  const [cursor, setCursor] = useState({ source: data?.source, row: 0 });
  const longestName = useMemo(() => widest(data?.table.columns.map(({ name }) => visible(name)) ?? []), [data]);
  if (!data?.table.columns.length) return { menu: titled('Data'), draw: () => [], bindings: [] };
  const kept = resultOf(filtered);
  const { columns } = kept ?? data.description;
  const chosen = cursor.source === data.source ? Math.min(cursor.row, columns.length - 1) : 0;
  const move = (step: number): void =>
    setCursor({ source: data.source, row: within(chosen + step, 0, columns.length - 1) });
  const names = columns.filter(({ isRowNames }) => !isRowNames).map(({ name }) => name);
  const pick = (change: typeof toggleTerm) => (): void =>
    session.revise({ formula: change(draft.formula, columns[chosen].name, names) });
  const hasOutcome = formulaParts(draft.formula).outcome !== '';
  const isFitted = session.current?.draft.formula === draft.formula;

  const draw = (width: number, height: number): Line[] => {
    const guide = hasOutcome
      ? 'Space adds or removes a predictor (x), ~ a curve and g a grouping. Enter fits.'
      : 'Choose the yes/no outcome with ↑↓ and press y, or press f to type a formula.';
    const advice = isFitted
      ? paragraph(data.example ? `${data.example.title}. ${data.example.credit}.` : '', width, DIM)
      : paragraph(guide, width, { color: 'yellow' });
    const foot = [[], ...layoutDetail(columns[chosen], width), ...advice];
    const room = Math.max(1, height - 1 - Math.max(foot.length, height > 10 ? FOOT_LINES + 1 : 0));
    const start = windowStart(chosen, columns.length, room);
    const list = layoutColumns(
      columns.slice(start, start + room),
      chosen - start,
      rolesIn(draft.formula, names),
      within(longestName, 6, width >> 2),
    );
    return [...list, ...foot].slice(0, height);
  };
  const fit = (): void => {
    onFit();
    void session.fit();
  };
  return {
    menu: titled(`${sizeText(data.description, kept)}${columns.length > PAGE ? ` (at ${whole(chosen + 1)})` : ''}`),
    draw,
    bindings: [
      upDown('column', move, 'Choose a column'),
      pages(undefined, (step) => move(PAGE * step), 'Ten columns at a time'),
      binding('y', 'outcome', pick(withOutcome), 'Make it the outcome'),
      {
        ...binding('Space', 'predictor', pick(toggleTerm), 'Add it as a predictor, or remove it'),
        keys: ['space', 'x'],
      },
      binding(
        'g',
        'groups',
        pick(toggleGrouping),
        'Give each of its values an intercept, partially pooled, or undo that',
      ),
      ...(columns[chosen].type === 'numeric'
        ? [binding('~', undefined, pick(withCurve), 'Let its effect be a smooth curve, or make it straight again')]
        : []),
      ...(hasOutcome ? [binding('Enter', undefined, fit, 'Fit the formula')] : []),
    ],
    choices: 'reading',
    commands: () => [modelCommand(session, 'describe', [], { where })],
  };
}
