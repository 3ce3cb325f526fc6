// Group effects beside their unpooled estimates.

import { ExpitError, type GroupInspection, type Model, type PooledGroup, type VaryingCoefficient } from '@expit/core';
import { numberColumns, plainTable, type ReportTable, textColumn } from '../document.ts';
import { coverage, decimalsFor, fixedCell, whole, wholeCell } from '../numbers.ts';
import { scaleName } from '../results/coefficients.ts';
import { limitTitles } from '../results/common.ts';
import { counted, joined } from '../words.ts';
import { intervals } from './intervals.ts';
import { axis, categoryAxis, extent, line, pluck, rule } from './parts.ts';
import type { Axis, Mark, Plot, PointsMark } from './plot.ts';

/** More groups than this are placed by rank, without their names. */
const MOST_NAMED = 60;
const MOST_DRAWN = 500;
/** An unpooled estimate this many times as far out as nine in ten, and as any pooled limit, would squeeze the others to a line. */
const FARTHEST = 4;

/**
 * The names of a model's coefficients that vary by group.
 * @example
 * varyingNames(fit('use ~ urban + (1 + urban | district)', contraception));
 * // ['(Intercept) | district', 'urban[yes] | district']
 */
export const varyingNames = ({ encoding }: Pick<Model, 'encoding'>): string[] =>
  encoding.groups.flatMap(({ group, columns }) => columns.map(({ name }) => `${name} | ${group}`));

/** By its whole name, or else the first of a grouping or of a column. */
function chooseVarying({ varying }: GroupInspection, asked = varying[0].name): VaryingCoefficient {
  const isAsked = (name: string): boolean => name.replaceAll(' ', '') === asked.replaceAll(' ', '');
  const found = (['name', 'group', 'term'] as const).flatMap((key) => varying.filter((one) => isAsked(one[key])))[0];
  if (found) return found;
  const names = joined(varying.map(({ name }) => `"${name}"`));
  throw new ExpitError('invalid-option', `"${asked}" does not vary by group. Choose from ${names}.`);
}

function poolingTable({ group, groups }: VaryingCoefficient, level: number): ReportTable {
  return plainTable(
    'values',
    [
      textColumn(group),
      ...numberColumns('Trials', 'Events', 'Effect', ...limitTitles(level), 'Unpooled', 'Unpooled SE'),
    ],
    groups.map(({ level: label, trials, events, estimate, se, lower, upper, unpooled }) => [
      label,
      ...[trials, events].map(wholeCell),
      ...[estimate, lower, upper].map((value) => fixedCell(value, decimalsFor(se))),
      ...[unpooled?.estimate, unpooled?.se].map((value) => fixedCell(value ?? null, decimalsFor(unpooled?.se ?? se))),
    ]),
  );
}

/** At most `MOST_DRAWN` of some sorted groups, evenly spaced and with both ends, each with its rank from 0. */
function thinned(sorted: readonly PooledGroup[]): (PooledGroup & { readonly rank: number })[] {
  const count = Math.min(sorted.length, MOST_DRAWN);
  return Array.from({ length: count }, (_, k) => {
    const rank = Math.round((k * (sorted.length - 1)) / (count - 1));
    return { ...sorted[rank], rank };
  });
}

type Placed = PooledGroup & { readonly at: number };
const POOLED = 'Partly pooled';

function ribbon(groups: readonly Placed[]): Mark[] {
  const x = pluck(groups, 'at');
  return [
    { kind: 'band', x, lower: pluck(groups, 'lower'), upper: pluck(groups, 'upper'), series: 0 },
    line(x, pluck(groups, 'estimate'), 0, POOLED),
  ];
}

/** What both plots have: the axis of effects, the marks for groups placed `at` values of the other, and small print. */
function layers(
  inspection: GroupInspection,
  { term, groups: all }: VaryingCoefficient,
  groups: readonly Placed[],
  along: 'x' | 'y',
  isCrowded = false,
): { effects: Axis; marks: Mark[]; remarks: string } {
  const limits = groups.flatMap(({ lower, upper }) => [lower, upper]);
  const alone = groups.flatMap(({ at, unpooled }) => (unpooled ? [{ at, value: unpooled.estimate }] : []));
  const sizes = alone.map(({ value }) => Math.abs(value)).sort((a, b) => a - b);
  const reach = FARTHEST * Math.max(sizes[Math.floor(0.9 * (sizes.length - 1))] ?? 0, ...limits.map(Math.abs));
  const near = alone.filter(({ value }) => Math.abs(value) <= reach);
  // An intercept's estimate from rows that are all alike lies infinitely far out.
  const alike = groups.filter(({ events, trials }) => term === '(Intercept)' && (events === 0 || events === trials));
  const far = [
    ...alone.filter(({ value }) => Math.abs(value) > reach),
    ...alike.map(({ at, events }) => ({ at, value: events === 0 ? -1 : 1 })),
  ];
  const edges = extent([[0], limits, pluck(near, 'value')], far.length > 0 ? 0.08 : 0);
  const effects = axis(`${term} minus the population's (${scaleName(inspection.link)})`, edges);
  const points = (some: typeof alone, series: number, label: string): PointsMark[] => {
    const [values, places] = [pluck(some, 'value'), pluck(some, 'at')];
    const [x, y] = along === 'x' ? [values, places] : [places, values];
    return some.length > 0
      ? [{ kind: 'points', x, y, series, label, ...(isCrowded && series === 1 && { dense: true }) }]
      : [];
  };
  const atEdges = far.map(({ at, value }) => ({ at, value: edges[+(value > 0)] }));
  const absent = groups.length - near.length - far.length;
  return {
    effects,
    marks: [
      rule(along, 0),
      ...(isCrowded ? ribbon(groups) : [intervals(along, effects, groups, 0, POOLED)]),
      ...points(near, 1, 'Unpooled'),
      ...points(atEdges, 2, 'Unpooled, off the scale'),
    ],
    remarks: [
      `${isCrowded ? 'The band joins' : 'Bars are'} ${coverage(inspection.level)} intervals. An unpooled estimate is from the group's rows alone.`,
      alike.length > 0 && 'Where they are all yes or all no, it is infinite.',
      absent > 0 && `There is none for ${counted(absent, 'group')}.`,
      groups.length < all.length && `${whole(groups.length)} of the ${whole(all.length)} groups are shown.`,
    ]
      .filter(Boolean)
      .join(' '),
  };
}

/**
 * Each group's effect in order, beside its unpooled estimate: by default for the first coefficient that varies.
 * @example
 * groupEffectsPlot(inspectGroups(fit('use ~ urban + (1 | district)', contraception)));
 */
export function groupEffectsPlot(inspection: GroupInspection, coefficient?: string): Plot {
  const chosen = chooseVarying(inspection, coefficient);
  const isNamed = chosen.groups.length <= MOST_NAMED;
  const sorted = chosen.groups.toSorted((a, b) => (isNamed ? -1 : 1) * (a.estimate - b.estimate));
  const groups = thinned(sorted).map((one) => ({ ...one, at: isNamed ? one.rank : one.rank + 1 }));
  const { effects, marks, remarks } = layers(inspection, chosen, groups, isNamed ? 'x' : 'y', !isNamed);
  return {
    title: `Group effects: ${chosen.name}`,
    note: remarks,
    ...(isNamed
      ? { x: effects, y: categoryAxis(chosen.group, pluck(groups, 'level')) }
      : { x: axis(`Rank of ${chosen.group}`, pluck(groups, 'at')), y: effects }),
    marks,
    table: poolingTable({ ...chosen, groups: sorted }, inspection.level),
  };
}

/**
 * The same against each group's size, which shows that small groups are pooled the most.
 * @example
 * poolingPlot(inspectGroups(fit('use ~ urban + (1 | district)', contraception)));
 */
export function poolingPlot(inspection: GroupInspection, coefficient?: string): Plot {
  const chosen = chooseVarying(inspection, coefficient);
  const sorted = chosen.groups.toSorted((a, b) => a.trials - b.trials);
  const groups = thinned(sorted).map((one) => ({ ...one, at: one.trials }));
  const { effects, marks, remarks } = layers(inspection, chosen, groups, 'y');
  // Groups of one size still need an axis with some width.
  const [least, most] = extent([groups.flatMap(({ trials }) => [Math.log(trials / 1.1), Math.log(trials * 1.1)])]);
  return {
    title: `Pooling of ${chosen.name}`,
    note: `The less a group's rows say, the further it is pulled toward zero. ${remarks}`,
    x: { label: `Size of ${chosen.group}`, domain: [Math.exp(least), Math.exp(most)], scale: 'log' },
    y: effects,
    marks,
    table: poolingTable({ ...chosen, groups: sorted }, inspection.level),
  };
}
