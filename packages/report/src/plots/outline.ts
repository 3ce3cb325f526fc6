// The rows of a forest plot: each factor's levels under its name, with the reference among them.
import type { Encoding } from '@expit/core';
import { plainName } from '../results/common.ts';
import type { RowRole } from './plot.ts';

export interface OutlineRow {
  readonly label: string;
  readonly role: RowRole;
  /** The name of the estimate that it shows. A heading has none. */
  readonly name?: string;
}

export interface Section {
  readonly heading: string;
  /** Each with its label under the heading. A section of one row that has the heading's name needs no heading. */
  readonly rows: readonly { readonly name: string; readonly label: string }[];
}

/** A model's terms, and the names that its reference levels would have as coefficients. */
export function termSections({ columns, variables }: Encoding): { sections: Section[]; references: string[] } {
  const references: string[] = [];
  const names = new Set(columns.map(({ name }) => name));
  const sections = [...new Set(columns.map(({ term }) => term))].map((heading): Section => {
    const levels = variables.find(({ expression }) => expression === heading)?.levels;
    if (!levels) {
      const own = columns.filter(({ term }) => term === heading);
      return { heading, rows: own.map(({ name }) => ({ name, label: name })) };
    }
    const rows = levels.map((label) => ({ name: `${heading}[${label}]`, label }));
    if (!names.has(rows[0].name)) references.push(rows[0].name);
    return { heading, rows };
  });
  return { sections, references };
}

export const loneSection = (name: string): Section => ({ heading: name, rows: [{ name, label: name }] });

/** The sections of several models as one list of rows, matched by name. */
export function outlineOf(sections: readonly Section[]): OutlineRow[] {
  const merged = new Map<string, Map<string, string>>();
  for (const { heading, rows } of sections) {
    const labels = merged.get(heading) ?? new Map<string, string>();
    for (const { name, label } of rows) labels.set(name, label);
    if (labels.size > 0) merged.set(heading, labels);
  }
  return [...merged].flatMap(([heading, labels]): OutlineRow[] => {
    const rows = [...labels].map(([name, label]) => ({ name, label, role: 'member' as const }));
    const isAlone = rows.length === 1 && rows[0].label === rows[0].name;
    if (isAlone) return [{ ...rows[0], label: plainName(rows[0].label), role: 'single' }];
    return [{ label: plainName(heading), role: 'heading' }, ...rows];
  });
}
